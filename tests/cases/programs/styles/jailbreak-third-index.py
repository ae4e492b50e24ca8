from collections import deque
import sys

lines = sys.stdin.read().splitlines()
pos = 1
for _ in range(int(lines[0])):
    n, m = map(int, lines[pos].split())
    a = ['.' * (m + 2)] + ['.' + s + '.' for s in lines[pos + 1:pos + 1 + n]] + ['.' * (m + 2)]
    pos += n + 1
    n += 2
    m += 2
    src = [(0, 0)] + [(i, j) for i in range(n) for j in range(m) if a[i][j] == '$']
    d = [[[-1] * 3 for _ in range(m)] for _ in range(n)]
    for k, (i, j) in enumerate(src):
        d[i][j][k] = 0
        dq = deque([(i, j)])
        while dq:
            i, j = dq.popleft()
            for ni, nj in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                if 0 <= ni < n and 0 <= nj < m and a[ni][nj] != '*' and d[ni][nj][k] < 0:
                    if a[ni][nj] == '#':
                        d[ni][nj][k] = d[i][j][k] + 1
                        dq.append((ni, nj))
                    else:
                        d[ni][nj][k] = d[i][j][k]
                        dq.appendleft((ni, nj))
    best = n * m
    for i in range(n):
        for j in range(m):
            if -1 not in d[i][j]:
                best = min(best, sum(d[i][j]) - (2 if a[i][j] == '#' else 0))
    print(best)
