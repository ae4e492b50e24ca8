from collections import deque

n, m = map(int, input().split())
buttons = [[[] for _ in range(n)] for _ in range(n)]
for _ in range(m):
    x, y, a, b = [int(v) - 1 for v in input().split()]
    buttons[x][y].append((a, b))


def near(r, c):
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= nr < n and 0 <= nc < n:
            yield nr, nc


room = [[0] * n for _ in range(n)]  # 0 dark, 1 lit, 2 visited
room[0][0] = 2
que = deque([(0, 0)])
while que:
    r, c = que.popleft()
    for a, b in buttons[r][c]:
        if room[a][b] == 0:
            room[a][b] = 1
            if 2 in [room[i][j] for i, j in near(a, b)]:
                room[a][b] = 2
                que.append((a, b))
    for nr, nc in near(r, c):
        if room[nr][nc] == 1:
            room[nr][nc] = 2
            que.append((nr, nc))
print(sum(v > 0 for row in room for v in row))
