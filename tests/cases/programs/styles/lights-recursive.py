import sys

sys.setrecursionlimit(10**5)
read = sys.stdin.readline


def dfs(r, c):
    vis[r][c] = True
    for a, b in adj[r][c]:
        on[a][b] = 1
        if not vis[a][b] and (vis[a - 1][b] or vis[a + 1][b] or vis[a][b - 1] or vis[a][b + 1]):
            dfs(a, b)
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if on[nr][nc] and not vis[nr][nc]:
            dfs(nr, nc)


n, m = map(int, read().split())
adj = [[[] for _ in range(n + 1)] for _ in range(n + 1)]
for _ in range(m):
    x, y, a, b = map(int, read().split())
    adj[x][y].append((a, b))
on = [[0] * (n + 2) for _ in range(n + 2)]
vis = [[False] * (n + 2) for _ in range(n + 2)]
on[1][1] = 1
dfs(1, 1)
print(sum(map(sum, on)))
