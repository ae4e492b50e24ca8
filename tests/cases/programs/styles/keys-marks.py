import sys
from collections import defaultdict

data = iter(sys.stdin.read().split())
for _ in range(int(next(data))):
    h, w = int(next(data)), int(next(data))
    graph = [list('.' * (w + 2))]
    graph += [list('.' + next(data) + '.') for _ in range(h)]
    graph += [list('.' * (w + 2))]
    opened = set(next(data).upper())
    later = defaultdict(list)
    stolen = 0
    stack = [(0, 0)]
    while stack:
        i, j = stack.pop()
        if not (0 <= i <= h + 1 and 0 <= j <= w + 1):
            continue
        now = graph[i][j]
        if now == '*':
            continue
        if now.isupper() and now not in opened:
            later[now].append((i, j))
            continue
        graph[i][j] = '*'  # been here
        if now == '$':
            stolen += 1
        if now.islower():
            opened.add(now.upper())
            stack += later.pop(now.upper(), [])
        stack += [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]
    print(stolen)
