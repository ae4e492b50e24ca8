import sys
from collections import deque

_, *rows = sys.stdin.read().strip().split("\n")
floor = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row) if ch != "#"}


def shortest():
    r, c = next(place for place, ch in floor.items() if ch == "0")
    start = (r, c, frozenset())
    moves = {start: 0}
    states = deque([start])
    while states:
        r, c, keys = state = states.popleft()
        if floor[r, c] == "1":
            return moves[state]
        for place in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            ch = floor.get(place)
            if ch is None or ch.isupper() and ch.lower() not in keys:
                continue
            after = (*place, keys | {ch} if ch.islower() else keys)
            if after not in moves:
                moves[after] = moves[state] + 1
                states.append(after)
    return -1


print(shortest())
