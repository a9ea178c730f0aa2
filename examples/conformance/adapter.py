import sys

from referee import is_forbidden  # your own code goes here

for line in sys.stdin:
    board = [list(line[y * 15 : y * 15 + 15]) for y in range(15)]
    marks = [
        "F" if board[y][x] == "." and is_forbidden(board, x, y) else "."
        for y in range(15)
        for x in range(15)
    ]
    print("".join(marks), flush=True)
