from collections import deque

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

h, w = map(int, input().split())
grid = [input() for _ in range(h)]
r, c = divmod("".join(grid).index("0"), w)

dist = [[-1] * w for _ in range(h)]
dist[r][c] = 0
queue = deque([(r, c, "")])
answer = -1
while queue:
    r, c, keys = queue.popleft()
    if grid[r][c] == "1":
        answer = dist[r][c]
        break
    if grid[r][c].islower():
        keys += grid[r][c]
    for dr, dc in DIRS:
        y, x = r + dr, c + dc
        if not (0 <= y < h and 0 <= x < w):
            continue
        t = grid[y][x]
        if t == "#" or dist[y][x] >= 0:
            continue
        if t.isupper() and t.lower() not in keys:
            continue
        dist[y][x] = dist[r][c] + 1
        queue.append((y, x, keys))
print(answer)
