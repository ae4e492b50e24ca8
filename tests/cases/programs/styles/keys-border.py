from collections import deque


def enter(r, c):
    global answer
    cell = building[r][c]
    if cell == '*' or check[r][c]:
        return
    if 'A' <= cell <= 'Z' and cell.lower() not in have:
        locked.append((r, c))
        return
    check[r][c] = 1
    dq.append((r, c))
    if cell == '$':
        answer += 1
    elif 'a' <= cell <= 'z' and cell not in have:
        have.append(cell)
        for dr, dc in locked:
            if building[dr][dc] == cell.upper():
                enter(dr, dc)


T = int(input())
for tc in range(T):
    H, W = map(int, input().split())
    building = [list(input()) for _ in range(H)]
    have = list(input())
    check = [[0] * W for _ in range(H)]
    dq = deque()
    locked = []
    answer = 0
    for i in range(H):
        for j in range(W):
            if i == 0 or j == 0 or i == H - 1 or j == W - 1:
                enter(i, j)
    while dq:
        r, c = dq.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < H and 0 <= nc < W:
                enter(nr, nc)
    print(answer)
