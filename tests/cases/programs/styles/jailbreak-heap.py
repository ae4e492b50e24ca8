import heapq

INF = int(1e9)


def dijkstra(start):
    cost = [[INF] * C for _ in range(R)]
    cost[start[0]][start[1]] = 0
    pq = [(0, start[0], start[1])]
    while pq:
        d, r, c = heapq.heappop(pq)
        if d > cost[r][c]:
            continue
        for nr, nc in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
            if nr in (-1, R) or nc in (-1, C) or field[nr][nc] == "*":
                continue
            nd = d + (field[nr][nc] == "#")
            if nd < cost[nr][nc]:
                cost[nr][nc] = nd
                heapq.heappush(pq, (nd, nr, nc))
    return cost


def main():
    global R, C, field
    for _ in range(int(input())):
        R, C = (int(v) + 2 for v in input().split())
        field = ["." * C, *("." + input() + "." for _ in range(R - 2)), "." * C]
        places = [(r, c) for r in range(R) for c in range(C)]
        starts = [(0, 0)] + [(r, c) for r, c in places if field[r][c] == "$"]
        tables = [dijkstra(start) for start in starts]
        print(min(sum(t[r][c] for t in tables) - 2 * (field[r][c] == "#") for r, c in places))


main()
