from collections import deque


def search(x, y):
    dist = [[0] * W for _ in range(H)]
    visited = [[False] * W for _ in range(H)]
    visited[y][x] = True
    queue = deque([(x, y)])
    while queue:
        x, y = queue.popleft()
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if nx < 0 or nx >= W or ny < 0 or ny >= H or visited[ny][nx] or prison[ny][nx] == "*":
                continue
            visited[ny][nx] = True
            if prison[ny][nx] == "#":
                dist[ny][nx] = dist[y][x] + 1
                queue.append((nx, ny))
            else:
                dist[ny][nx] = dist[y][x]
                queue.appendleft((nx, ny))
    return dist, visited


for case in range(int(input())):
    h, w = map(int, input().split())
    H, W = h + 2, w + 2
    prison = [["."] * W for _ in range(H)]
    for y in range(1, h + 1):
        prison[y][1:-1] = input().strip()
    p1, p2 = [(x, y) for y in range(H) for x in range(W) if prison[y][x] == "$"]
    d0, reached = search(0, 0)
    d1, _ = search(*p1)
    d2, _ = search(*p2)
    sums = []
    for y in range(H):
        for x in range(W):
            if reached[y][x]:
                sums.append(d0[y][x] + d1[y][x] + d2[y][x] - (2 if prison[y][x] == "#" else 0))
    print(min(sums))
