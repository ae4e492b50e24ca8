from collections import deque


class Solver:
    MOVES = ((0, 1), (1, 0), (0, -1), (-1, 0))

    def __init__(self):
        h, w = map(int, input().split())
        self.height, self.width = h + 2, w + 2
        edge = "." * self.width
        self.plan = [edge] + [f".{input()}." for _ in range(h)] + [edge]
        self.keys = set(input()) - {"0"}
        self.visited = [[False] * self.width for _ in range(self.height)]
        self.queue = deque([(0, 0)])
        self.blocked = {}
        self.documents = 0

    def step(self, row, col):
        if not (0 <= row < self.height and 0 <= col < self.width) or self.visited[row][col]:
            return
        tile = self.plan[row][col]
        if tile == "*":
            return
        if tile.isupper() and tile.lower() not in self.keys:
            self.blocked.setdefault(tile.lower(), []).append((row, col))
            return
        self.visited[row][col] = True
        if tile == "$":
            self.documents += 1
        elif tile.islower():
            self.keys.add(tile)
            self.queue.extend(self.blocked.pop(tile, []))
        for dr, dc in self.MOVES:
            self.queue.append((row + dr, col + dc))

    def run(self):
        while self.queue:
            self.step(*self.queue.popleft())
        return self.documents


if __name__ == "__main__":
    for _ in range(int(input())):
        print(Solver().run())
