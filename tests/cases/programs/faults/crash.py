n, m = map(int, input().split())
rooms = [[0] * n for _ in range(n)]
for _ in range(m):
    x, y, a, b = map(int, input().split())
    rooms[a][b] = 1
print(rooms[n][n])
