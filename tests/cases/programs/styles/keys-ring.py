import sys
from collections import deque

input = sys.stdin.readline
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs():
    visited = [[False] * (w + 2) for _ in range(h + 2)]
    doors = [[] for _ in range(26)]
    q = deque([(0, 0)])
    visited[0][0] = True
    cnt = 0
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if nx < 0 or ny < 0 or nx >= h + 2 or ny >= w + 2:
                continue
            if visited[nx][ny] or board[nx][ny] == '*':
                continue
            visited[nx][ny] = True
            ch = board[nx][ny]
            if ch.isupper() and ch.lower() not in keys:
                doors[ord(ch) - 65].append((nx, ny))
                continue
            if ch.islower() and ch not in keys:
                keys.add(ch)
                q.extend(doors[ord(ch) - 97])
            if ch == '$':
                cnt += 1
            q.append((nx, ny))
    return cnt


for _ in range(int(input())):
    h, w = map(int, input().split())
    board = ['.' * (w + 2)] + ['.' + input().rstrip() + '.' for _ in range(h)] + ['.' * (w + 2)]
    keys = set(input().rstrip())
    print(bfs())
