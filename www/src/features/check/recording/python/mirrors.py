"""A mirror keeps the log in step with one object that can change.

The instrumented program stores into the mirror in place of the object: `row[x] = 1` becomes
`items(row)[x] = 1`. The mirror makes the same store and logs it, so every form of assignment keeps
its order of evaluation. A mirror's `METHODS` likewise call a method, and log what it did.
"""

from array import array
from itertools import chain, compress, count
from operator import is_not
from types import MemberDescriptorType

from .log import DROP, LIST_SORT, MAP_SORT, PUT, RECORD_SORT, SET_SORT, SPLICE
from .pristine import __builtins__

MISSING = object()


class Mirror:
    __slots__ = ("values", "target", "word", "size", "heap")

    def __init__(self, values, target):
        self.values, self.target, self.word = values, target, None

    def fill(self):
        self.values.nested(self.describe)

    def describe(self):
        values = self.values
        words = values.words(self.content())
        self.word = self.word or values.new_object()
        values.write_fill(self.word, self.SORT, words)

    def put(self, key, word):
        self.values.log.write((PUT, self.word >> 2, key, word))

    def drop(self, key):
        word = self.values.word(key)
        if word in self.values.ambiguous:
            self.fill()
        else:
            self.values.log.write((DROP, self.word >> 2, word))

    def anything(self, method, /, *args, **named):
        try:
            return method(*args, **named)
        finally:
            self.fill()

    def discard(self, method, /, *args, **named):
        before = len(self.target)
        result = method(*args, **named)
        if len(self.target) < before:
            self.drop(args[0])
        return result


class ListMirror(Mirror):
    """`size` is the length that the log knows, and `heap` a copy that `heaps.py` keeps."""

    __slots__ = ()
    SORT = LIST_SORT

    def content(self):
        self.size, self.heap = self.length(), None
        return self.target

    def length(self):
        return len(self.target)

    def splice(self, start, removed, items=()):
        self.size += len(items) - removed
        self.heap = None
        if self.size != self.length():
            # A bounded deque has lost an item, or a library has changed the list unseen.
            return self.fill()
        values = self.values
        words = [values.word(items[0])] if len(items) == 1 else items and values.words(items)
        values.log.write((SPLICE, self.word >> 2, start, removed, len(items), *words))

    def part(self, start, stop):
        target = self.target
        return [target[index] for index in range(start, stop)]

    def __getitem__(self, index):
        return self.target[index]

    def __setitem__(self, index, value):
        target = self.target
        before = len(target)
        target[index] = value
        if before == self.size and (type(index) is int or type(index) is bool):
            self.heap = None
            # It is read back, since an array converts what it is given.
            word = self.values.word(target[index])
            self.values.log.write((PUT, self.word >> 2, index % before << 2, word))
        else:
            self.replaced(index, before)

    def __delitem__(self, index):
        before = len(self.target)
        del self.target[index]
        if type(index) is int:
            self.splice(index % before, 1)
        else:
            self.replaced(index, before)

    def replaced(self, span, before):
        if type(span) is not slice or not all(map(is_bound, (span.start, span.stop))) or span.step:
            return self.fill()
        start, stop, _ = span.indices(before)
        removed = max(0, stop - start)
        self.splice(start, removed, self.part(start, start + removed + len(self.target) - before))

    def append(self, method, /, *args, **named):
        method(*args, **named)
        self.splice(self.size, 0, (self.target[-1],) if len(self.target) else args)

    def append_left(self, method, /, *args, **named):
        method(*args, **named)
        self.splice(0, 0, args)

    def extend(self, method, /, *args, **named):
        before = len(self.target)
        try:
            return method(*args, **named)
        finally:
            if before != self.size or len(self.target) == getattr(self.target, "maxlen", None):
                self.fill()
            elif len(self.target) != before:
                self.values.log.reserve(len(self.target) - before)
                self.splice(before, 0, self.part(before, len(self.target)))

    def pop(self, method, /, *args, **named):
        item = method(*args, **named)
        index = args[0] if args else -1
        if type(index) is int:
            self.splice(index % (len(self.target) + 1), 1)
        else:
            self.fill()
        return item

    def pop_left(self, method, /, *args, **named):
        item = method(*args, **named)
        self.splice(0, 1)
        return item

    def insert(self, method, /, *args, **named):
        method(*args, **named)
        if type(args[0]) is not int:
            return self.fill()
        start = slice(args[0], None).indices(len(self.target) - 1)[0]
        self.splice(start, 0, (self.target[start],))

    def search(self, method, /, *args, **named):
        """For a method that finds its own place to add or remove one item, by comparing."""
        target = self.target
        if issubclass(type(target), array):
            # Its items have no identity.
            return self.anything(method, *args, **named)
        before = list(target)
        method(*args, **named)
        changes = compress(count(), map(is_not, before, target))
        start = next(changes, min(len(before), len(target)))
        if len(target) < len(before):
            self.splice(start, 1)
        else:
            self.splice(start, 0, (target[start],))

    def clear(self, method, /, *args, **named):
        method(*args, **named)
        self.splice(0, self.size)

    METHODS = {
        **dict.fromkeys(("sort", "reverse", "rotate", "extendleft", "__imul__"), Mirror.anything),
        **dict.fromkeys(("__init__", "__setitem__", "__delitem__", "byteswap"), Mirror.anything),
        **dict.fromkeys(("extend", "__iadd__", "fromlist", "frombytes"), extend),
        "append": append,
        "appendleft": append_left,
        "pop": pop,
        "popleft": pop_left,
        "insert": insert,
        "remove": search,
        "clear": clear,
    }


def is_bound(index):
    return index is None or type(index) is int


class SimpleQueueMirror(ListMirror):
    __slots__ = ()

    def length(self):
        return self.target.qsize()

    def content(self):
        """It cannot be looked into, so its items go round once."""
        queue = super().content()
        items = [queue.get_nowait() for _ in range(self.size)]
        for item in items:
            queue.put(item)
        return items

    def enqueue(self, method, /, *args, **named):
        method(*args, **named)
        self.splice(self.size, 0, args[:1] or (named["item"],))

    METHODS = {
        **dict.fromkeys(("put", "put_nowait"), enqueue),
        **dict.fromkeys(("get", "get_nowait"), ListMirror.pop_left),
    }


class SetMirror(Mirror):
    __slots__ = ()
    SORT = SET_SORT

    def content(self):
        return list(self.target)

    def add(self, method, /, *args, **named):
        before = len(self.target)
        method(*args, **named)
        word = self.values.word(args[0])
        if len(self.target) > before or word not in self.values.ambiguous:
            self.put(word, 0)

    def pop(self, method, /, *args, **named):
        item = method(*args, **named)
        self.drop(item)
        return item

    def update(self, method, /, *args, **named):
        if len(args) != 1:
            return self.anything(method, *args, **named)
        source = added = args[0]
        if type(source) not in (set, frozenset, list, tuple, dict, str):
            if method.__name__ != "update" or issubclass(type(source), (set, frozenset, dict)):
                return self.anything(method, source, **named)
            # An iterator can be read only once, so its items are noted as they pass.
            added = []
            source = map(lambda item: added.append(item) or item, source)
        try:
            result = method(source, **named)
        except BaseException:
            self.fill()
            raise
        words = self.values.words(list(added))
        if self.values.ambiguous.isdisjoint(words):
            for word in words:
                self.put(word, 0)
        else:
            self.fill()
        return result

    METHODS = {
        **dict.fromkeys(("__init__", "__isub__", "__iand__", "__ixor__"), Mirror.anything),
        **dict.fromkeys(("clear", "difference_update", "intersection_update"), Mirror.anything),
        "symmetric_difference_update": Mirror.anything,
        **dict.fromkeys(("discard", "remove"), Mirror.discard),
        **dict.fromkeys(("update", "__ior__"), update),
        "add": add,
        "pop": pop,
    }


class MapMirror(Mirror):
    __slots__ = ()
    SORT = MAP_SORT

    def content(self):
        return list(chain.from_iterable(dict.items(self.target)))

    def stored(self, key, value, is_new):
        values = self.values
        word = values.word(key)
        if is_new or word not in values.ambiguous:
            self.put(word, values.word(value))
        else:
            self.fill()

    def __getitem__(self, key):
        return self.target[key]

    def __setitem__(self, key, value):
        before = len(self.target)
        self.target[key] = value
        self.stored(key, value, len(self.target) > before)

    def __delitem__(self, key):
        self.discard(self.target.__delitem__, key)

    def set_default(self, method, /, *args, **named):
        before = len(self.target)
        value = method(*args, **named)
        if len(self.target) > before:
            self.stored(args[0] if args else named["key"], value, True)
        return value

    def pop_item(self, method, /, *args, **named):
        item = method(*args, **named)
        self.drop(item[0])
        return item

    def update(self, method, /, *args, **named):
        # A `Counter` has an `update` with another meaning.
        if named or [*map(type, args)] != [dict] or type(self.target).update is not dict.update:
            return self.anything(method, *args, **named)
        result = method(*args)
        for key, value in args[0].items():
            self.stored(key, value, False)
        return result

    METHODS = {
        **dict.fromkeys(("clear", "__init__", "__setitem__", "__delitem__"), Mirror.anything),
        **dict.fromkeys(("subtract", "__iadd__", "__isub__", "__iand__"), Mirror.anything),
        **dict.fromkeys(("update", "__ior__"), update),
        "setdefault": set_default,
        "pop": Mirror.discard,
        "popitem": pop_item,
    }


class DefaultMapMirror(MapMirror):
    """Reading a `defaultdict` may add a key."""

    __slots__ = ()

    def __getitem__(self, key):
        before = len(self.target)
        value = self.target[key]
        if len(self.target) > before:
            self.stored(key, value, True)
        return value


class RecordMirror(Mirror):
    __slots__ = ()
    SORT = RECORD_SORT
    METHODS = dict.fromkeys(("__setattr__", "__delattr__"), Mirror.anything)

    def content(self):
        return list(chain.from_iterable(fields_of(self.target).items()))

    def stored(self, name):
        """A property has no field of its name. Its setter has logged what it did."""
        value = dictionary_of(self.target).get(name, MISSING)
        if value is MISSING:
            value = fields_of(self.target).get(name, MISSING)
        if value is not MISSING:
            self.put(self.values.word(name), self.values.word(value))


def dictionary_of(instance):
    try:
        return object.__getattribute__(instance, "__dict__")
    except AttributeError:
        return {}


def fields_of(instance):
    """What an instance holds in its slots and its dictionary. No property is read."""
    fields = {}
    for base in type(instance).__mro__:
        for name, slot in vars(base).items() if "__slots__" in vars(base) else ():
            if type(slot) is MemberDescriptorType:
                try:
                    fields[name] = slot.__get__(instance)
                except AttributeError:
                    pass
    return fields | dictionary_of(instance)
