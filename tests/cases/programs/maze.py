import sys
from collections import deque

h, w = map(int, sys.stdin.readline().split())
grid = [sys.stdin.readline().strip() for _ in range(h)]


def solve():
    start = next((r, c) for r in range(h) for c in range(w) if grid[r][c] == "0")
    seen = {(*start, 0)}
    queue = deque([(*start, 0, 0)])
    while queue:
        r, c, held, moves = queue.popleft()
        if grid[r][c] == "1":
            return moves
        for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if not (0 <= y < h and 0 <= x < w) or grid[y][x] == "#":
                continue
            tile, keys = grid[y][x], held
            if tile.isupper() and not keys >> (ord(tile) - 65) & 1:
                continue
            if tile.islower():
                keys |= 1 << (ord(tile) - 97)
            if (y, x, keys) not in seen:
                seen.add((y, x, keys))
                queue.append((y, x, keys, moves + 1))
    return -1


print(solve())
