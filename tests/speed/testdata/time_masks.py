"""Reads boards, and for each round prints the masks a second of legal_masks and of bans written in Python."""

import runpy
import sys
import time

from masks import legal_masks

is_forbidden = runpy.run_path("../../examples/conformance/referee.py")["is_forbidden"]
texts = sys.stdin.read().split()
stones = "".join(texts).encode().translate(bytes.maketrans(b".xo", b"\0\1\2"))
calls = [stones[i : i + 256 * 225] for i in range(0, len(stones), 256 * 225)]
few = [[list(text[y : y + 15]) for y in range(0, 225, 15)] for text in texts[:256]]

for _ in range(int(sys.argv[1])):
    began = time.perf_counter()
    quick = [legal_masks(call) for call in calls * 5]
    between = time.perf_counter()
    slow = bytes(b[y][x] == "." and not is_forbidden(b, x, y) for b in few for y in range(15) for x in range(15))
    assert slow == quick[0]
    print(5 * len(texts) / (between - began), len(few) / (time.perf_counter() - between))
