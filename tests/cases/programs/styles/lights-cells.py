from collections import deque


class Room:
    def __init__(self, r, c):
        self.r, self.c = r, c
        self.lit = False
        self.seen = False
        self.switches = []


def neighbours(room):
    places = [(room.r - 1, room.c), (room.r + 1, room.c), (room.r, room.c - 1), (room.r, room.c + 1)]
    return [cells[r][c] for r, c in places if 0 <= r < size and 0 <= c < size]


size, count = map(int, input().split())
cells = [[Room(r, c) for c in range(size)] for r in range(size)]
for _ in range(count):
    x, y, a, b = map(int, input().split())
    cells[x - 1][y - 1].switches.append(cells[a - 1][b - 1])

start = cells[0][0]
start.lit = start.seen = True
pending = deque([start])
while pending:
    here = pending.popleft()
    for target in here.switches:
        target.lit = True
    for other in here.switches + neighbours(here):
        if other.lit and not other.seen and any(n.seen for n in neighbours(other)):
            other.seen = True
            pending.append(other)
print(sum(room.lit for row in cells for room in row))
