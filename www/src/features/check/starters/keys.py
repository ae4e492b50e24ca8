from collections import deque

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

for _ in range(int(input())):
    h, w = map(int, input().split())
    # A ring of floor around the building
    rows = ["." + input() + "." for _ in range(h)]
    h, w = h + 2, w + 2
    grid = ["." * w] + rows + ["." * w]
    keys = set(input())
    visited = [[False] * w for _ in range(h)]
    visited[0][0] = True
    queue = deque([(0, 0)])
    count = 0
    while queue:
        r, c = queue.popleft()
        if grid[r][c] == "$":
            count += 1
        elif grid[r][c].islower():
            keys.add(grid[r][c])
        for dr, dc in DIRS:
            y, x = r + dr, c + dc
            if not (0 <= y < h and 0 <= x < w):
                continue
            t = grid[y][x]
            if t == "*" or visited[y][x]:
                continue
            visited[y][x] = True
            if t.isupper() and t.lower() not in keys:
                continue
            queue.append((y, x))
    print(count)
