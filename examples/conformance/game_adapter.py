"""Speaks the game protocol. Game stands in for your own move and undo code."""

import sys

from referee import LINES, is_forbidden


class Game:
    """A game in which a forbidden move is refused."""

    def __init__(self) -> None:
        self.board = [["."] * 15 for _ in range(15)]
        self.moves: list[tuple[int, int]] = []
        self.status = "ongoing"

    def play(self, x: int, y: int) -> bool:
        stone = "xo"[len(self.moves) % 2]
        if self.status != "ongoing" or (x, y) not in LINES or self.board[y][x] != ".":
            return False
        if stone == "x" and is_forbidden(self.board, x, y):
            return False
        self.board[y][x] = stone
        self.moves.append((x, y))
        lines = ["".join(self.board[j][i] for i, j in line if (i, j) in LINES) for line in LINES[x, y]]
        if any(stone * 5 in line for line in lines):
            self.status = "black_wins" if stone == "x" else "white_wins"
        elif len(self.moves) == 225:
            self.status = "draw"
        return True

    def undo(self) -> bool:
        if not self.moves:
            return False
        x, y = self.moves.pop()
        self.board[y][x], self.status = ".", "ongoing"
        return True


game = Game()
for command in sys.stdin:
    match command.replace(",", " ").split():
        case ["new"]:
            game, answer = Game(), "ok"
        case ["play", column, row]:
            answer = game.status if game.play(int(column), int(row)) else "illegal"
        case ["undo"]:
            answer = "ok" if game.undo() else "illegal"
        case _:
            answer = "unknown"
    print(answer, flush=True)
