from collections import deque


def steal(tiles, width, height, bag):
    been = [[False] * height for _ in range(width)]  # been[x][y]
    been[0][0] = True
    todo = deque([(0, 0)])
    shut = []
    loot = 0
    while todo:
        x, y = todo.popleft()
        tile = tiles[y][x]
        if tile.isupper() and tile.lower() not in bag:
            shut.append((x, y))
            continue
        if tile.islower():
            bag += tile
            todo.extend(shut)
            shut.clear()
        loot += tile == "$"
        for tx, ty in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if 0 <= tx < width and 0 <= ty < height and tiles[ty][tx] != "*" and not been[tx][ty]:
                been[tx][ty] = True
                todo.append((tx, ty))
    return loot


for _ in range(int(input())):
    h, w = map(int, input().split())
    rows = [""] + [input() for _ in range(h)] + [""]
    print(steal([row.center(w + 2, ".") for row in rows], w + 2, h + 2, input()))
