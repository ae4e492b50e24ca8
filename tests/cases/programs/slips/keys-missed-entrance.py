import sys
from collections import deque

input = sys.stdin.readline

for _ in range(int(input())):
    h, w = map(int, input().split())
    board = [input().strip() for _ in range(h)]
    keys = set(input().strip())
    visited = [[False] * w for _ in range(h)]
    entrances = []
    for i in range(h):
        for j in range(w):
            if (i in (0, h - 1) or j in (0, w - 1)) and board[i][j] == '.':
                entrances.append((i, j))
                visited[i][j] = True

    q = deque(entrances)
    doors = {}
    count = 0
    while q:
        x, y = q.popleft()
        if board[x][y] == '$':
            count += 1
        elif board[x][y].islower():
            keys.add(board[x][y])
            q.extend(doors.pop(board[x][y], []))
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= nx < h and 0 <= ny < w and board[nx][ny] != '*' and not visited[nx][ny]:
                visited[nx][ny] = True
                if board[nx][ny].isupper() and board[nx][ny].lower() not in keys:
                    doors.setdefault(board[nx][ny].lower(), []).append((nx, ny))
                else:
                    q.append((nx, ny))
    print(count)
