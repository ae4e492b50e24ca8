import sys


def solve(read):
    h, w = map(int, read().split())
    s = '.' * (w + 2) + ''.join('.' + read().strip() + '.' for _ in range(h)) + '.' * (w + 2)
    h, w = h + 2, w + 2
    mask = 0
    for k in read().strip():
        if k != '0':
            mask |= 1 << ord(k) - 97
    used = bytearray(h * w)
    used[0] = 1
    wait = [[] for _ in range(26)]
    todo = [0]
    total = 0
    for p in todo:
        r, c = divmod(p, w)
        total += s[p] == '$'
        if s[p].islower():
            k = ord(s[p]) - 97
            mask |= 1 << k
            todo += wait[k]
            wait[k] = []
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            np = nr * w + nc
            if 0 <= nr < h and 0 <= nc < w and not used[np] and s[np] != '*':
                used[np] = 1
                if s[np].isupper() and not mask >> ord(s[np]) - 65 & 1:
                    wait[ord(s[np]) - 65].append(np)
                else:
                    todo.append(np)
    return total


for _ in range(int(sys.stdin.readline())):
    sys.stdout.write(f"{solve(sys.stdin.readline)}\n")
