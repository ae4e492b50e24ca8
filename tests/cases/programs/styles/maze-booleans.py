import sys
from collections import deque

input = sys.stdin.readline
dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]


def bfs(sr, sc):
    visited = [[[False] * 64 for _ in range(M)] for _ in range(N)]
    visited[sr][sc][0] = True
    q = deque([(sr, sc, 0, 0)])
    while q:
        r, c, key, cnt = q.popleft()
        if maze[r][c] == '1':
            return cnt
        for i in range(4):
            nr, nc = r + dr[i], c + dc[i]
            if not (0 <= nr < N and 0 <= nc < M) or maze[nr][nc] == '#':
                continue
            ch = maze[nr][nc]
            nkey = key
            if ch in 'abcdef':
                nkey |= 1 << (ord(ch) - ord('a'))
            if ch in 'ABCDEF' and not key & (1 << (ord(ch) - ord('A'))):
                continue
            if not visited[nr][nc][nkey]:
                visited[nr][nc][nkey] = True
                q.append((nr, nc, nkey, cnt + 1))
    return -1


N, M = map(int, input().split())
maze = [list(input().rstrip()) for _ in range(N)]
for i in range(N):
    for j in range(M):
        if maze[i][j] == '0':
            print(bfs(i, j))
