DIRS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

n, m = map(int, input().split())
switches = {}
for _ in range(m):
    r, c, y, x = map(int, input().split())
    switches.setdefault((r, c), []).append((y, x))

# Rooms count from 1
lit = [[False] * (n + 2) for _ in range(n + 2)]
visited = [[False] * (n + 2) for _ in range(n + 2)]
lit[1][1] = True
visited[1][1] = True
stack = [(1, 1)]
count = 1
while stack:
    r, c = stack.pop()
    for y, x in switches.get((r, c), []):
        if not lit[y][x]:
            lit[y][x] = True
            count += 1
    for dr, dc in DIRS:
        y, x = r + dr, c + dc
        if lit[y][x] and not visited[y][x]:
            visited[y][x] = True
            stack.append((y, x))
print(count)
