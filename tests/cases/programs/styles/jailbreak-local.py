import sys
from collections import deque

input = sys.stdin.readline


def bfs(sx, sy):
    visited = [[-1] * (w + 2) for _ in range(h + 2)]
    visited[sx][sy] = 0
    q = deque([(sx, sy)])
    while q:
        x, y = q.popleft()
        for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
            nx, ny = x + dx, y + dy
            if 0 <= nx < h + 2 and 0 <= ny < w + 2 and visited[nx][ny] == -1:
                if jail[nx][ny] == '#':
                    visited[nx][ny] = visited[x][y] + 1
                    q.append((nx, ny))
                elif jail[nx][ny] != '*':
                    visited[nx][ny] = visited[x][y]
                    q.appendleft((nx, ny))
    return visited


for _ in range(int(input())):
    h, w = map(int, input().split())
    jail = ['.' * (w + 2)] + ['.' + input().strip() + '.' for _ in range(h)] + ['.' * (w + 2)]
    people = [(i, j) for i in range(h + 2) for j in range(w + 2) if jail[i][j] == '$']
    one = bfs(*people[0])
    two = bfs(*people[1])
    out = bfs(0, 0)
    answer = sys.maxsize
    for i in range(h + 2):
        for j in range(w + 2):
            if jail[i][j] == '*' or out[i][j] == -1:
                continue
            total = one[i][j] + two[i][j] + out[i][j]
            if jail[i][j] == '#':
                total -= 2
            answer = min(answer, total)
    print(answer)
