from collections import deque

n, m = map(int, input().split())
graph = [input() for _ in range(n)]
visited = [[False] * m for _ in range(n)]
q = deque()
for i in range(n):
    for j in range(m):
        if graph[i][j] == '0':
            q.append((i, j, '', 0))
            visited[i][j] = True

answer = -1
while q:
    x, y, keys, cnt = q.popleft()
    if graph[x][y] == '1':
        answer = cnt
        break
    if graph[x][y].islower():
        keys += graph[x][y]
    for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        if 0 <= nx < n and 0 <= ny < m and not visited[nx][ny] and graph[nx][ny] != '#':
            if graph[nx][ny].isupper() and graph[nx][ny].lower() not in keys:
                continue
            visited[nx][ny] = True
            q.append((nx, ny, keys, cnt + 1))
print(answer)
