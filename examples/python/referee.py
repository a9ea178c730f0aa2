"""A Renju referee for a bot in Python, from one child process.

Run it to see a game between two random players: python3 referee.py [RENJUD]
"""

import random
import subprocess
import sys
from collections.abc import Sequence
from typing import Self

Point = tuple[int, int]  # x and y, from 0 at the top left


class Referee:
    """Asks `renjud referee`, and reads each answer before it sends the next command."""

    def __init__(self, *flags: str, renjud: Sequence[str] = ("renjud",)) -> None:
        command = [*renjud, "referee", *flags]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()

    def new(self) -> None:
        """Clears the board."""
        self._ask("new")

    def play(self, point: Point) -> tuple[str, str]:
        """Returns ongoing, black_wins, white_wins, draw or illegal, and the reason if there is one."""
        status, _, reason = self._ask(f"play {point[0]},{point[1]}").partition(" ")
        return status, reason

    def undo(self) -> bool:
        """Takes the last move back, and returns whether there was one."""
        return self._ask("undo") == "ok"

    def forbidden(self) -> set[Point]:
        """Returns the points that Black may not play."""
        return {(i % 15, i // 15) for i, mark in enumerate(self._ask("forbidden")) if mark != "."}

    def _ask(self, command: str) -> str:
        assert self._process.stdin and self._process.stdout
        print(command, file=self._process.stdin, flush=True)
        answer: str = self._process.stdout.readline()
        if not answer:
            raise EOFError(f"renjud exited with status {self._process.wait()}")
        return answer.strip()


def main() -> None:
    """Plays at random, but takes a win and never fouls."""
    chance = random.Random(1)
    empty = {(x, y) for x in range(15) for y in range(15)}
    with Referee(renjud=sys.argv[1:] or ["renjud"]) as referee:

        def wins(point: Point) -> bool:
            status, _ = referee.play(point)
            referee.undo()
            return status.endswith("_wins")

        for ply in range(1, 226):
            choices = sorted(empty - referee.forbidden() if ply % 2 else empty)
            move = next(filter(wins, choices), None) or chance.choice(choices)
            empty.remove(move)
            status, reason = referee.play(move)
            if status != "ongoing":
                print(f"{status} by {reason} at move {ply}")
                return


if __name__ == "__main__":
    main()
