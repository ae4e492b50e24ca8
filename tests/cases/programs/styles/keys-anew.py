from collections import deque
from sys import stdin

t = int(stdin.readline())
while t > 0:
    t -= 1
    n, m = map(int, stdin.readline().split())
    arr = [['.'] * (m + 2)]
    for _ in range(n):
        arr.append(['.'] + list(stdin.readline().strip()) + ['.'])
    arr.append(['.'] * (m + 2))
    key = set(stdin.readline().strip())

    result = 0
    c = [[0] * (m + 2) for _ in range(n + 2)]
    c[0][0] = 1
    queue = deque([[0, 0]])
    while queue:
        y, x = queue.popleft()
        if arr[y][x] == '$':
            result += 1
            arr[y][x] = '.'
        elif arr[y][x].islower() and arr[y][x] not in key:
            key.add(arr[y][x])
            # a new key: start again from here
            c = [[0] * (m + 2) for _ in range(n + 2)]
            c[y][x] = 1
            queue = deque()
        for a, b in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            ny, nx = y + a, x + b
            if 0 <= ny < n + 2 and 0 <= nx < m + 2 and c[ny][nx] == 0 and arr[ny][nx] != '*':
                if arr[ny][nx].isupper() and arr[ny][nx].lower() not in key:
                    continue
                c[ny][nx] = 1
                queue.append([ny, nx])
    print(result)
