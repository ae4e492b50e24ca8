import sys
from collections import deque

input = sys.stdin.readline


def solve():
    h, w = map(int, input().split())
    grid = [["."] * (w + 2)]
    grid += [list("." + input().strip() + ".") for _ in range(h)]
    grid += [["."] * (w + 2)]
    keys = set(input().strip())
    starts = [(0, 0)]
    seen = set(starts)
    queue = deque(starts)
    waiting = {}
    documents = 0
    while queue:
        r, c = queue.popleft()
        tile = grid[r][c]
        if tile == "$":
            documents += 1
        elif tile.islower():
            keys.add(tile)
            queue.extend(waiting.pop(tile, []))
        for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= y < h + 2 and 0 <= x < w + 2 and grid[y][x] != "*" and (y, x) not in seen:
                seen.add((y, x))
                if grid[y][x].isupper() and grid[y][x].lower() not in keys:
                    waiting.setdefault(grid[y][x].lower(), []).append((y, x))
                else:
                    queue.append((y, x))
    return documents


if __name__ == "__main__":
    for _ in range(int(input())):
        print(solve())
