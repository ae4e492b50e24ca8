from collections import deque

height, width = map(int, input().split())
tiles = list(zip(*[input().strip() for _ in range(height)]))  # tiles[x][y]
steps = [[[-1] * 64 for y in range(height)] for x in range(width)]


def escape():
    todo = deque((x, y, 0) for x in range(width) for y in range(height) if tiles[x][y] == "0")
    steps[todo[0][0]][todo[0][1]][0] = 0
    while todo:
        x, y, ring = todo.popleft()
        for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            tx, ty, held = x + dx, y + dy, ring
            if tx not in range(width) or ty not in range(height):
                continue
            tile = tiles[tx][ty]
            if tile == "#" or tile.isupper() and not ring >> "ABCDEF".index(tile) & 1:
                continue
            if tile.islower():
                held |= 1 << "abcdef".index(tile)
            if steps[tx][ty][held] == -1:
                steps[tx][ty][held] = steps[x][y][ring] + 1
                if tile == "1":
                    return steps[tx][ty][held]
                todo.append((tx, ty, held))
    return -1


print(escape())
