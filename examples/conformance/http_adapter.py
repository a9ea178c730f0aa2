import json
import sys
from urllib.request import urlopen

moves: list[str] = []
for line in sys.stdin:
    answer = "unknown"
    if line == "new\n":
        moves, answer = [], "ok"
    elif line.startswith("play "):
        request = {"position": {"moves": moves}, "move": line.split()[1]}  # in your API's form
        verdict = json.load(urlopen(sys.argv[1], json.dumps(request).encode()))
        answer = verdict["status"] if verdict["applied"] else "illegal"
        moves += [verdict["move"]] if verdict["applied"] else []
    print(answer, flush=True)
