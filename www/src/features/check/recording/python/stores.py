"""Stand-ins for the object of an attribute store, and for the target of `+=` and its like."""

import operator
from functools import partial

from .mirrors import ListMirror, MapMirror, RecordMirror, SetMirror, fields_of
from .pristine import __builtins__

# The operators that change a container in place, by the name of their node in `ast`.
IN_PLACE = {
    "Add": "__iadd__",
    "Sub": "__isub__",
    "Mult": "__imul__",
    "BitOr": "__ior__",
    "BitAnd": "__iand__",
    "BitXor": "__ixor__",
}
CONTAINERS = (ListMirror, SetMirror, MapMirror)

read_slot, write_slot = object.__getattribute__, object.__setattr__


def operate(mirror, name, operand):
    """Applies an in-place operator to a mirrored container."""
    operation = partial(getattr(operator, name), mirror.target)
    operation.__name__ = name
    handler = mirror.METHODS.get(name)
    return handler(mirror, operation, operand) if handler else operation(operand)


class Operand:
    """Stands for a container between its being read and its being changed in place."""

    def __init__(self, mirror):
        self.mirror = mirror


for name in IN_PLACE.values():
    setattr(Operand, name, lambda self, other, name=name: operate(self.mirror, name, other))


def operand_for(mirrors, value):
    mirror = mirrors.get(id(value))
    return Operand(mirror) if isinstance(mirror, CONTAINERS) else value


class UpdatedItems:
    """Stands for `table` in `table[key] += more`, where the item may be a container."""

    __slots__ = ("mirrors", "table")

    def __init__(self, mirrors, table):
        self.mirrors, self.table = mirrors, table

    def __getitem__(self, key):
        return operand_for(self.mirrors, self.table[key])

    def __setitem__(self, key, value):
        self.table[key] = value


class Attributes:
    """Stands for `owner` in `owner.name = value`, `owner.name += more` and `del owner.name`."""

    __slots__ = ("parts",)

    def __init__(self, mirrors, owner, is_in_place=False):
        write_slot(self, "parts", (mirrors, owner, is_in_place))

    def __getattribute__(self, name):
        mirrors, owner, is_in_place = read_slot(self, "parts")
        value = getattr(owner, name)
        return operand_for(mirrors, value) if is_in_place else value

    def __setattr__(self, name, value):
        mirrors, owner, _ = read_slot(self, "parts")
        setattr(owner, name, value)
        if type(mirror := mirrors.get(id(owner))) is RecordMirror:
            mirror.stored(name)

    def __delattr__(self, name):
        mirrors, owner, _ = read_slot(self, "parts")
        mirror = mirrors.get(id(owner))
        is_field = type(mirror) is RecordMirror and name in fields_of(owner)
        delattr(owner, name)
        if is_field and name not in fields_of(owner):
            mirror.drop(name)
