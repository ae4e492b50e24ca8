from collections import deque


def search(grid, keys, found):
    """Collects until it picks up a key, and tells whether it did."""
    h, w = len(grid), len(grid[0])
    seen = set()
    for start in [(r, c) for r in range(h) for c in range(w) if r in (0, h - 1) or c in (0, w - 1)]:
        queue = deque()

        def offer(r, c):
            if 0 <= r < h and 0 <= c < w and (r, c) not in seen and grid[r][c] != "*":
                if not grid[r][c].isupper() or grid[r][c].lower() in keys:
                    seen.add((r, c))
                    queue.append((r, c))

        offer(*start)
        while queue:
            r, c = queue.popleft()
            if grid[r][c] == "$":
                found.append((r, c))
            elif grid[r][c].islower() and grid[r][c] not in keys:
                keys.add(grid[r][c])
                grid[r][c] = "."
                return True
            for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
                offer(r + dr, c + dc)
    return False


for _ in range(int(input())):
    h, w = map(int, input().split())
    grid = [list(input()) for _ in range(h)]
    keys, found = set(input()), []
    while search(grid, keys, found):
        pass
    print(len(set(found)))
