from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
dist = [[[0] * m for _ in range(n)] for _ in range(1 << 6)]  # 0 is "not seen", so the start is 1
queue = deque()
for y in range(n):
    if '0' in board[y]:
        x = board[y].index('0')
        dist[0][y][x] = 1
        queue.append((0, y, x))

while queue:
    bit, y, x = queue.popleft()
    if board[y][x] == '1':
        print(dist[bit][y][x] - 1)
        break
    for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if ny < 0 or ny >= n or nx < 0 or nx >= m:
            continue
        cur = board[ny][nx]
        if cur == '#':
            continue
        if cur.isupper() and bit & 1 << ord(cur) - 65 == 0:
            continue
        nbit = bit | 1 << ord(cur) - 97 if cur.islower() else bit
        if dist[nbit][ny][nx] == 0:
            dist[nbit][ny][nx] = dist[bit][y][x] + 1
            queue.append((nbit, ny, nx))
else:
    print(-1)
