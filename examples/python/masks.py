"""Where Black may play in Renju, for many boards at once. It needs `renjud` on the PATH, and nothing else."""

import os
import subprocess
import threading
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing_extensions import Buffer

POINTS = 225
_LINE = POINTS + 1
_AS_TEXT = b".xo".ljust(256, b"?")
_IS_EMPTY = b"\1".ljust(256, b"\0")

_lock = threading.Lock()
_child: "subprocess.Popen[bytes] | None" = None


def legal_masks(boards: "Buffer") -> bytes:
    """Takes N×225 bytes, with 0 for empty, 1 for Black and 2 for White, and returns N×225 with 1 where Black may play.

    Any buffer of bytes will do, such as a NumPy array of int8. It may be called from several threads, and after a fork.
    """
    view = memoryview(boards)
    if view.itemsize != 1:
        raise TypeError(f"a point must be one byte, not {view.itemsize}: use int8")
    stones = view.tobytes()
    if len(stones) % POINTS:
        raise ValueError(f"{len(stones)} bytes are not a whole number of boards of {POINTS}")
    text = stones.translate(_AS_TEXT)
    if (at := text.find(b"?")) >= 0:
        raise ValueError(f"point {at % POINTS} of board {at // POINTS} is not 0, 1 or 2")

    marks = _ask(b"\n".join([text[i : i + POINTS] for i in range(0, len(text) + 1, POINTS)]))
    masks = bytearray(stones.translate(_IS_EMPTY))
    for ban in b"346":
        at = -1
        while (at := marks.find(ban, at + 1)) >= 0:
            masks[at - at // _LINE] = 0
    return bytes(masks)


def _ask(lines: bytes) -> bytearray:
    """Returns what `renjud forbidden` says to the lines, which is as long as they are."""
    global _child
    with _lock:
        # It is put back only once every answer is read, so an interrupted call leaves none for the next.
        child, _child = _child or _start(), None
        assert child.stdin and child.stdout
        marks, sent = bytearray(), 0
        try:
            # Write what the pipe has room for, and read the answers to that. So neither side waits for ever.
            while sent < len(lines):
                sent += child.stdin.write(memoryview(lines)[sent:]) or 0
                while missing := sent - sent % _LINE - len(marks):
                    if not (answers := child.stdout.read(missing)):
                        raise EOFError(f"renjud exited with status {child.wait()}")
                    marks += answers
        except BaseException:
            with child:
                child.kill()
            raise
        _child = child
        return marks


def _start() -> "subprocess.Popen[bytes]":
    # In a session of its own, it outlives a Ctrl-C that the caller catches. It exits when its input ends.
    pipe = subprocess.PIPE
    child = subprocess.Popen(["renjud", "forbidden"], stdin=pipe, stdout=pipe, bufsize=0, start_new_session=True)
    assert child.stdin
    os.set_blocking(child.stdin.fileno(), False)
    return child


def _forget_the_parents_child() -> None:
    global _lock, _child
    _lock, _child = threading.Lock(), None


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_the_parents_child)
