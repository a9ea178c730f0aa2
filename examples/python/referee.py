"""A Renju referee for a bot in Python, from one child process.

Run it to see a game between two random players: python3 referee.py [RENJUD]
"""

import os
import random
import subprocess
import sys
import threading
from collections.abc import Sequence
from typing import Self

Point = tuple[int, int]  # x and y, from 0 at the top left


class Referee:
    """Follows one game, through `renjud referee`. A search is far quicker on its own board, with masks.py."""

    def __init__(self, *flags: str, renjud: Sequence[str] = ("renjud",)) -> None:
        command = [*renjud, "referee", *flags]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._owner, self._lock = os.getpid(), threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if os.getpid() == self._owner:
            with self._process:
                self._process.kill()  # it would wait for a forked process to close its copy of the pipe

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
        if os.getpid() != self._owner:
            raise RuntimeError("this Referee belongs to the process that made it: make another after a fork")
        with self._lock:
            print(command, file=self._process.stdin, flush=True)
            answer: str = self._process.stdout.readline()
        if not answer:
            raise EOFError(f"renjud exited with status {self._process.wait()}")
        return answer.strip()


def main() -> None:
    """Plays at random, but never fouls."""
    chance = random.Random(1)
    empty = {(x, y) for x in range(15) for y in range(15)}
    with Referee(renjud=sys.argv[1:] or ["renjud"]) as referee:
        for ply in range(1, 226):
            choices = sorted(empty - referee.forbidden() if ply % 2 else empty)
            move = chance.choice(choices)
            empty.remove(move)
            status, reason = referee.play(move)
            if status != "ongoing":
                print(f"{status} by {reason} at move {ply}")
                return


if __name__ == "__main__":
    main()
