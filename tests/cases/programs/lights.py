n, m, *numbers = map(int, open(0).read().split())
switches = {}
for i in range(0, 4 * m, 4):
    x, y, a, b = numbers[i : i + 4]
    switches.setdefault((x, y), []).append((a, b))


def around(x, y):
    return (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)


lit, visited, queue = {(1, 1)}, {(1, 1)}, [(1, 1)]
done = set()
for room in queue:
    done.add(room)
    for target in switches.get(room, []):
        if target not in lit:
            lit.add(target)
            if any(beside in done for beside in around(*target)):
                visited.add(target)
                queue.append(target)
    for beside in around(*room):
        if beside in lit and beside not in visited:
            visited.add(beside)
            queue.append(beside)
print(len(lit))
exit()
