from collections import deque

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

def bfs(r, c):
    dist = [[-1] * w for _ in range(h)]
    dist[r][c] = 0
    queue = deque([(r, c)])
    while queue:
        r, c = queue.popleft()
        for dr, dc in DIRS:
            y, x = r + dr, c + dc
            if not (0 <= y < h and 0 <= x < w):
                continue
            if grid[y][x] != "*" and dist[y][x] < 0:
                door = grid[y][x] == "#"
                dist[y][x] = dist[r][c] + door
                queue.append((y, x))
    return dist

for _ in range(int(input())):
    h, w = map(int, input().split())
    rows = ["." + input() + "." for _ in range(h)]
    h, w = h + 2, w + 2
    grid = ["." * w] + rows + ["." * w]
    cells = [divmod(i, w) for i in range(h * w)]
    men = [(r, c) for r, c in cells if grid[r][c] == "$"]
    tables = [bfs(r, c) for r, c in [(0, 0)] + men]
    best = 10**9
    for r, c in cells:
        if tables[0][r][c] >= 0:
            total = sum(t[r][c] for t in tables)
            if grid[r][c] == "#":
                total -= 2
            best = min(best, total)
    print(best)
