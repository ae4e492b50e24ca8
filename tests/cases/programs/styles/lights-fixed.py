import sys
from collections import deque

input = sys.stdin.readline
N, M = map(int, input().split())
switch = {}
for _ in range(M):
    x, y, a, b = map(int, input().split())
    switch.setdefault((x, y), []).append((a, b))

light = [[False] * 102 for _ in range(102)]
visited = [[False] * 102 for _ in range(102)]
D = [(-1, 0), (1, 0), (0, -1), (0, 1)]
light[1][1] = visited[1][1] = True
q = deque([(1, 1)])
ans = 1
while q:
    x, y = q.popleft()
    for a, b in switch.get((x, y), []):
        if not light[a][b]:
            light[a][b] = True
            ans += 1
            if any(visited[a + dx][b + dy] for dx, dy in D):
                visited[a][b] = True
                q.append((a, b))
    for dx, dy in D:
        nx, ny = x + dx, y + dy
        if light[nx][ny] and not visited[nx][ny]:
            visited[nx][ny] = True
            q.append((nx, ny))
print(ans)
