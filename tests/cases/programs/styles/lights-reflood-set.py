import sys
from collections import defaultdict, deque


def flood():
    seen = {(1, 1)}
    frontier = deque(seen)
    while frontier:
        x, y = frontier.popleft()
        bright.update(wires[x, y])
        for room in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if room in bright and room not in seen:
                seen.add(room)
                frontier.append(room)


wires = defaultdict(list)
for line in sys.stdin.readlines()[1:]:
    if line.strip():
        x, y, a, b = map(int, line.split())
        wires[x, y].append((a, b))

bright = {(1, 1)}
before = 0
while before != len(bright):
    before = len(bright)
    flood()
print(len(bright))
