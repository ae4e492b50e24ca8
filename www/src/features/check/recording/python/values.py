"""Turns a program's values into words, and describes each object when it is first seen.

Nothing here may run the program's own code. So objects are known by `id`, and never by `==`.
"""

from array import array
from collections import defaultdict, deque
from enum import Enum
from itertools import repeat
from operator import is_
from queue import Queue, SimpleQueue
from types import SimpleNamespace

from .log import ATOM, FILL, OBJECT, OPAQUE, RECORD_SORT, STRING, TUPLE_SORT
from .mirrors import (
    DefaultMapMirror,
    ListMirror,
    MapMirror,
    RecordMirror,
    SetMirror,
    SimpleQueueMirror,
    fields_of,
)
from .pristine import __builtins__

INTEGER_LIMIT = 1 << 29
# Python refuses to print an integer that is much longer.
PRINTABLE_BITS = 14_000
# What lies deeper is described later, so that a long chain needs no deep recursion.
DEPTH_LIMIT = 6

MIRRORS = {
    list: ListMirror,
    deque: ListMirror,
    bytearray: ListMirror,
    array: ListMirror,
    SimpleQueue: SimpleQueueMirror,
    set: SetMirror,
    defaultdict: DefaultMapMirror,
    dict: MapMirror,
}
PRINTABLE = (float, complex, bytes, range, bool, type(None))
ACCESSORS = {"__getitem__", "__setitem__", "__delitem__", "__len__", "__iter__", "__missing__"}


class Values:
    def __init__(self, log):
        self.log = log
        # By `id`. Both keep their objects alive, so that no `id` is used twice.
        self.mirrors = {}
        self.constants = {}
        # The words of objects that may equal an object with another word.
        self.ambiguous = {OPAQUE}
        self.strings, self.atoms, self.by_content, self.integer_tuples = {}, {}, {}, {}
        self.encoders = {}
        self.count = 0
        self.depth = 0
        self.postponed = []
        self.true, self.false = self.atom("True"), self.atom("False")

    def word(self, value):
        kind = type(value)
        if kind is int:
            if -INTEGER_LIMIT <= value < INTEGER_LIMIT:
                return value << 2
            return self.atom(repr(value)) if value.bit_length() < PRINTABLE_BITS else OPAQUE
        if kind is str:
            return self.strings.get(value) or self.new_string(value)
        if kind is bool:
            return self.true if value else self.false
        if kind is tuple:
            for item in value:
                if type(item) is not int:
                    return self.constant(value)
            return self.integer_tuples.get(value) or self.new_integer_tuple(value)
        if mirror := self.mirrors.get(id(value)):
            if not mirror.word:
                # It holds itself, so it needs its number before its content is known.
                mirror.word = self.new_object()
            return mirror.word
        if id(kind) not in self.encoders:
            self.encoders[id(kind)] = (self.encoder_for(kind), kind)
        return self.encoders[id(kind)][0](value)

    def words(self, items):
        count = len(items)
        self.log.reserve(count)
        if count > 4 and all(map(is_, items, repeat(items[0]))):
            return [self.word(items[0])] * count
        word = self.word
        return [word(item) for item in items]

    def new_string(self, text):
        word = self.strings[text] = self.log.add_text(text, STRING)
        return word

    def atom(self, text):
        if text not in self.atoms:
            self.atoms[text] = self.log.add_text(text, ATOM)
        return self.atoms[text]

    def new_object(self):
        self.count += 1
        return (self.count - 1) << 2 | OBJECT

    def new_integer_tuple(self, value):
        word = self.integer_tuples[value] = self.shared(TUPLE_SORT, self.words(value))
        return word

    def encoder_for(self, kind):
        """The function that gives the word of an instance of this class."""
        if issubclass(kind, Enum) and not issubclass(kind, (int, str)):
            return lambda member: self.atom(f"{kind.__name__}.{member._name_}")
        for base in PRINTABLE:
            if issubclass(kind, base):
                return lambda value: self.atom(base.__repr__(value))
        if issubclass(kind, int):
            return lambda value: self.word(int.__int__(value))
        if issubclass(kind, str):
            return lambda value: self.word(str.__str__(value))
        if issubclass(kind, (tuple, frozenset)) or is_frozen_dataclass(kind):
            return self.constant
        if issubclass(kind, Queue):
            return lambda queue: self.word(getattr(queue, "queue", None))
        own = {name for base in kind.__mro__ if is_programs(base) for name in vars(base)}
        if "__del__" in own:
            # A mirror would keep it alive.
            return lambda value: OPAQUE
        for base, mirror in MIRRORS.items():
            if issubclass(kind, base) and not own & ACCESSORS:
                return lambda value: self.watch(mirror(self, value))
        if is_programs(kind) and not issubclass(kind, type) or kind is SimpleNamespace:
            return self.record
        return lambda value: OPAQUE

    def record(self, value):
        word = self.watch(RecordMirror(self, value))
        if type(value).__eq__ is not object.__eq__:
            self.ambiguous.add(word)
        return word

    def watch(self, mirror):
        self.mirrors[id(mirror.target)] = mirror
        if self.depth < DEPTH_LIMIT:
            mirror.fill()
        else:
            mirror.word = self.new_object()
            self.postponed.append(mirror.fill)
        return mirror.word

    def constant(self, value):
        if known := self.constants.get(id(value)):
            return known[0]
        sort, items = content_of(value)
        if self.depth < DEPTH_LIMIT:
            word = self.nested(lambda: self.shared(sort, self.words(items)))
        else:
            word = self.new_object()
            self.ambiguous.add(word)
            self.postponed.append(lambda: self.write_fill(word, sort, self.words(items)))
        self.constants[id(value)] = (word, value)
        return word

    def shared(self, sort, words):
        """The one object that stands for all unchanging ones with this content."""
        content = (sort, *words)
        word = self.by_content.get(content)
        if not word:
            word = self.new_object()
            self.write_fill(word, sort, words)
            self.by_content[content] = word
            if not self.ambiguous.isdisjoint(words):
                self.ambiguous.add(word)
        return word

    def write_fill(self, word, sort, words):
        self.log.write([FILL, word >> 2, sort, len(words), *words])

    def nested(self, describe):
        """Runs `describe` one level deeper. The outermost level catches up on what was put off."""
        start = len(self.log.words)
        self.depth += 1
        try:
            result = describe()
            while self.depth == 1 and self.postponed:
                self.postponed.pop()()
            return result
        except BaseException:
            # What was written may mention an object that will now never be filled.
            self.log.close(start)
            raise
        finally:
            self.depth -= 1

    def release(self):
        self.mirrors.clear()
        self.constants.clear()
        self.encoders.clear()


def is_programs(kind):
    return kind.__module__ == "__main__"


def is_frozen_dataclass(kind):
    options = vars(kind).get("__dataclass_params__")
    return options is not None and options.frozen and options.eq


def content_of(constant):
    kind = type(constant)
    if issubclass(kind, tuple):
        return TUPLE_SORT, list(tuple.__iter__(constant))
    if issubclass(kind, frozenset):
        items = list(frozenset.__iter__(constant))
        if all(map(is_sortable, items)):
            items.sort(key=sorting_key)
        return TUPLE_SORT, items
    return RECORD_SORT, [part for field in fields_of(constant).items() for part in field]


def is_sortable(value):
    kind = type(value)
    return kind is int or kind is str or kind is tuple and all(map(is_sortable, value))


def sorting_key(value):
    """Keeps values of different types apart, since they cannot be compared."""
    kind = type(value)
    return kind.__name__, [*map(sorting_key, value)] if kind is tuple else value
