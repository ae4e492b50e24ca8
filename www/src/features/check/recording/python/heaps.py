"""Logs a push or a pop of a heap in as many events as the heap has levels.

The one `splice` holds the very item that comes or goes, at the end of the list. The `put` events
that follow a push, or precede a pop, move items to where they belong.
"""

from .pristine import __builtins__


def push(mirror, method, /, *args, **named):
    heap, known = mirror.target, copy_of(mirror)
    mutate(mirror, method, args, named)
    if len(known) + 1 != len(heap):
        return mirror.fill()
    # The item has risen from the end, to the highest place that has changed.
    path = [len(known)]
    while path[-1]:
        path.append((path[-1] - 1) // 2)
    changed = [at for at in path[1:] if heap[at] is not known[at]]
    item = heap[changed[-1] if changed else -1]
    mirror.splice(len(known), 0, (item,))
    known.append(item)
    for at in path:
        move(mirror, known, at, heap[at])
    mirror.heap = known


def pop(mirror, method, /, *args, **named):
    heap, known = mirror.target, copy_of(mirror)
    item = mutate(mirror, method, args, named)
    size = len(heap)
    if len(known) != size + 1:
        mirror.fill()
        return item
    at = 0
    while at < size:
        move(mirror, known, at, heap[at])
        # Each place was taken by one of its children. Of equal ones, `heapq` takes the right.
        right = 2 * at + 2
        at = right if right < size and known[right] is heap[at] else right - 1
    move(mirror, known, size, item)
    mirror.splice(size, 1)
    known.pop()
    mirror.heap = known
    return item


def copy_of(mirror):
    """The heap as the log knows it. The copy lasts until the list is changed in another way."""
    if mirror.size != len(mirror.target):
        mirror.fill()
    return mirror.heap or list(mirror.target)


def mutate(mirror, method, args, named):
    try:
        return method(*args, **named)
    except Exception:
        # Items that cannot be compared leave the heap half changed.
        mirror.fill()
        raise


def move(mirror, known, at, item):
    if known[at] is not item:
        known[at] = item
        mirror.put(at << 2, mirror.values.word(item))
