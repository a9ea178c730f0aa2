"""A small engine for Gomocup's protocol. Put your own search in `choose`.

Try it: renjud match "python3 mybot.py" "python3 mybot.py" --openings standard
"""

import sys

from masks import POINTS, legal_masks

BLACK, WHITE = 1, 2


def choose(board: bytearray, me: int, has_bans: bool) -> int:
    """Returns the allowed point that makes the longest row, or blocks one."""
    empty = [point for point in range(POINTS) if not board[point]]
    mask = legal_masks(board) if has_bans and me == BLACK else b"\1" * POINTS

    def worth(point: int) -> tuple[int, int, int]:
        rows = max(2 * longest_row(board, point, me) + 1, 2 * longest_row(board, point, BLACK + WHITE - me))
        return mask[point], rows, -abs(point % 15 - 7) - abs(point // 15 - 7)

    return max(empty, key=worth)


def longest_row(board: bytearray, point: int, color: int) -> int:
    """Returns how many stones of a colour, up to four, the point would join in one line."""

    def run(dx: int, dy: int) -> int:
        x, y, stones = point % 15 + dx, point // 15 + dy, 0
        while 0 <= x < 15 and 0 <= y < 15 and board[15 * y + x] == color:
            x, y, stones = x + dx, y + dy, stones + 1
        return stones

    return min(4, max(run(dx, dy) + run(-dx, -dy) for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]))


def point_of(text: str) -> int:
    x, y, *_ = map(int, text.split(","))
    return 15 * y + x


def main() -> None:
    moves: list[int] = []  # in the order of play, as Renju's managers send them
    has_bans = True

    def move() -> str:
        board = bytearray(POINTS)
        for ply, point in enumerate(moves):
            board[point] = BLACK + ply % 2
        moves.append(choose(board, BLACK + len(moves) % 2, has_bans))
        return f"{moves[-1] % 15},{moves[-1] // 15}"

    lines = (line.strip().upper() for line in sys.stdin)
    for line in lines:
        match line.split():
            case ["START", "15"] | ["RESTART"]:
                moves.clear()
                print("OK", flush=True)
            case ["BEGIN"]:
                print(move(), flush=True)
            case ["TURN", point]:
                moves.append(point_of(point))
                print(move(), flush=True)
            case ["BOARD"]:
                moves[:] = map(point_of, iter(lambda: next(lines), "DONE"))
                print(move(), flush=True)
            case ["INFO", "RULE", rule]:
                has_bans = int(rule) & 4 != 0
            case ["INFO", *_] | []:
                pass
            case ["END"]:
                return
            case _:
                print("UNKNOWN", line, flush=True)


if __name__ == "__main__":
    main()
