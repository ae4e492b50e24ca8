from collections import deque


def doors_from(start, plan):
    opened = {start: 0}
    line = deque([start])
    while line:
        r, c = here = line.popleft()
        for there in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if there in opened or plan.get(there, "*") == "*":
                continue
            if plan[there] == "#":
                opened[there] = opened[here] + 1
                line.append(there)
            else:
                opened[there] = opened[here]
                line.appendleft(there)
    return opened


for _ in range(int(input())):
    h, w = map(int, input().split())
    plan = {(r, c): "." for r in range(-1, h + 1) for c in range(-1, w + 1)}
    for r in range(h):
        for c, tile in enumerate(input()):
            plan[r, c] = tile
    a, b = [doors_from(place, plan) for place in plan if plan[place] == "$"]
    outside = doors_from((-1, -1), plan)
    print(min(a[p] + b[p] + outside[p] - 2 * (plan[p] == "#") for p in outside))
