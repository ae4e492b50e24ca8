import sys

sys.setrecursionlimit(10**4)


def walk(depth):
    return walk(depth + 1)


walk(0)
