from collections import deque
from sys import stdin


def doors_from(start, grid, w):
    doors = [-1] * len(grid)
    doors[start] = 0
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for cell in (here + 1, here - 1, here + w, here - w):
            if doors[cell] < 0 and grid[cell] != "*":
                if grid[cell] == "#":
                    doors[cell] = doors[here] + 1
                    queue.append(cell)
                else:
                    doors[cell] = doors[here]
                    queue.appendleft(cell)
    return doors


for _ in range(int(stdin.readline())):
    h, w = map(int, stdin.readline().split())
    rows = ["." * w] + [stdin.readline().strip() for _ in range(h)] + ["." * w]
    w += 4
    grid = "*" * w + "".join("*." + row + ".*" for row in rows) + "*" * w
    corner = w + 1
    out, one, two = (doors_from(at, grid, w) for at in (corner, grid.find("$"), grid.rfind("$")))
    totals = [
        out[i] + one[i] + two[i] - (2 if tile == "#" else 0)
        for i, tile in enumerate(grid)
        if tile != "*" and out[i] >= 0
    ]
    print(min(totals))
