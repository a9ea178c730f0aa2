"""A small Renju referee, standing in for the one that you want to test.

A board is 15 lists of 15 of ".xo", read as board[y][x] from the top left.
"""

Board = list[list[str]]

DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]
CENTRE = 5

# For each point and direction, the points from five before it to five after it.
LINES = {
    (x, y): [[(x + n * dx, y + n * dy) for n in range(-5, 6)] for dx, dy in DIRECTIONS]
    for x in range(15)
    for y in range(15)
}
_shapes: dict[str, tuple[int, int, list[int]]] = {}


def is_forbidden(board: Board, x: int, y: int) -> bool:
    """Whether Black may not play on the empty point x, y."""
    return judge(board, x, y) == "forbidden"


def judge(board: Board, x: int, y: int) -> str:
    """Returns "five", "forbidden" or "legal" for a black stone on x, y."""
    board[y][x] = "x"
    try:
        lengths, fours, threes = [], 0, []
        for points in LINES[x, y]:
            line = "".join([board[j][i] if 0 <= i < 15 and 0 <= j < 15 else "o" for i, j in points])
            if line not in _shapes:
                _shapes[line] = shapes(line)
            length, line_fours, extensions = _shapes[line]
            lengths.append(length)
            fours += line_fours
            if extensions:
                threes.append([points[n] for n in extensions])
        if 5 in lengths:
            return "five"
        if max(lengths) > 5 or fours > 1:
            return "forbidden"
        if len(threes) < 2:
            return "legal"
        sound = sum(any(judge(board, *point) == "legal" for point in three) for three in threes)
        return "forbidden" if sound > 1 else "legal"
    finally:
        board[y][x] = "."


def shapes(line: str) -> tuple[int, int, list[int]]:
    """The centre stone's row length, its number of fours, and where its three extends."""
    length, ends = row(line)
    if is_open_four(line):
        return length, 1, []
    return length, completions(line), [n for n in ends if is_open_four(play(line, n))]


def row(line: str) -> tuple[int, list[int]]:
    """The length of the unbroken row through the centre, and the empty places at its ends."""
    low = len(line[:CENTRE].rstrip("x")) - 1
    high = len(line) - len(line[CENTRE:].lstrip("x"))
    return high - low - 1, [n for n in (low, high) if 0 <= n < len(line) and line[n] == "."]


def play(line: str, n: int) -> str:
    return line[:n] + "x" + line[n + 1 :]


def completions(line: str) -> int:
    return sum(row(play(line, n))[0] == 5 for n in row(line)[1])


def is_open_four(line: str) -> bool:
    return row(line)[0] == 4 and completions(line) == 2
