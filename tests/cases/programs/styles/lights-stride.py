from collections import deque

W = 102
n, m, *rest = map(int, open(0).read().split())
link = {}
for i in range(m):
    x, y, a, b = rest[4 * i:4 * i + 4]
    link.setdefault(x * W + y, []).append(a * W + b)

lamp = [0] * (W * W)
touch = [0] * (W * W)  # next to a room that was entered
went = [0] * (W * W)
lamp[W + 1] = went[W + 1] = 1
Q = deque([W + 1])
while Q:
    u = Q.popleft()
    for v in link.get(u, ()):
        lamp[v] = 1
        if touch[v] and not went[v]:
            went[v] = 1
            Q.append(v)
    for v in u - W, u + W, u - 1, u + 1:
        touch[v] = 1
        if lamp[v] and not went[v]:
            went[v] = 1
            Q.append(v)
print(sum(lamp))
