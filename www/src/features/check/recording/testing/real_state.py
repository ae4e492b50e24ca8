"""Describes a program's real variables, in the notation of `replay.ts`."""

import json
import queue
from array import array
from collections import deque
from enum import Enum


def show(value, outer=()):
    if any(value is it for it in outer):
        return "^"
    inner = lambda it: show(it, (*outer, value))
    pairs = lambda items: ",".join(sorted(f"{inner(key)}:{inner(it)}" for key, it in items))
    if isinstance(value, str):
        return f"'{value}'"
    if isinstance(value, Enum):
        return str(value)
    if value is None or isinstance(value, (int, float, complex, bytes, range)):
        return repr(value)
    if isinstance(value, queue.SimpleQueue):
        return inner([value.get() for _ in range(value.qsize())])
    if isinstance(value, queue.Queue):
        return inner(value.queue)
    if isinstance(value, (list, deque, bytearray, array)):
        return f"[{','.join(map(inner, value))}]"
    if isinstance(value, (tuple, frozenset)):
        return f"({','.join(map(inner, value if isinstance(value, tuple) else sorted(value)))})"
    if isinstance(value, set):
        return f"{{{','.join(sorted(map(inner, value)))}}}"
    if isinstance(value, dict):
        return f"{{{pairs(value.items())}}}"
    if type(value).__module__ != "__main__":
        return "?"
    names = getattr(value, "__slots__", None) or vars(value)
    return f"<{pairs((name, getattr(value, name)) for name in names if hasattr(value, name))}>"


def report(names):
    """Prints those that have something to show, as the last line of the output."""
    shown = {name: show(value) for name, value in names.items() if not name.startswith("__")}
    print(json.dumps({name: text for name, text in shown.items() if text != "?"}))
