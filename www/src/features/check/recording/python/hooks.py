"""The functions that an instrumented program calls. They run at every step, so they do little."""

import sys
from functools import partial
from operator import index

from .calls import call_hook
from .log import ENTER, LEAVE, SET
from .mirrors import DefaultMapMirror, ListMirror, MapMirror
from .pristine import __builtins__
from .stores import CONTAINERS, Attributes, UpdatedItems, operate
from .values import INTEGER_LIMIT

# More frames than the hooks ever need.
HEADROOM = 100
SUBSCRIPTED = {ListMirror, MapMirror, DefaultMapMirror}

get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit


def flow_hooks(log, values):
    """For lines, calls of the program's functions, and variables."""
    words, word = log.words, values.word
    steps_granted = 0
    last_line = None
    recursion_limit = get_limit()

    def line(event):
        nonlocal steps_granted, last_line
        if not steps_granted or len(words) > log.room:
            steps_granted = log.grant_steps()
        steps_granted -= 1
        last_line = event
        words.extend(event)

    def resume(event):
        """Goes back to a loop's header, if advancing it ran other lines."""
        if last_line != event:
            line(event)

    def enter(scope):
        # The real limit leaves room for the hooks, so the program's own is enforced here. Python
        # refuses a limit that the stack has reached, which tests the depth in constant time.
        try:
            set_limit(recursion_limit + 2)
            is_too_deep = False
        except RecursionError:
            is_too_deep = True
        if is_too_deep:
            raise RecursionError("maximum recursion depth exceeded")
        set_limit(recursion_limit + HEADROOM)
        words.extend((ENTER, scope))

    def leave():
        nonlocal last_line
        last_line = None
        # Without room it is left to the next line to cut, so that a crash stays a crash.
        if len(words) <= log.room:
            words.append(LEAVE)

    def assign(variable, value):
        if type(value) is int and -INTEGER_LIMIT <= value < INTEGER_LIMIT:
            words.extend((SET, variable, value << 2))
        else:
            words.extend((SET, variable, word(value)))

    def assign_inline(variable, value):
        log.write((SET, variable, word(value)))
        return value

    def setrecursionlimit(limit):
        nonlocal recursion_limit
        set_limit(limit)
        recursion_limit = min(index(limit), (1 << 31) - 1 - HEADROOM)
        set_limit(recursion_limit + HEADROOM)

    def getrecursionlimit():
        return recursion_limit

    hooks = (line, resume, enter, leave, assign, assign_inline)
    return {hook.__name__: hook for hook in hooks}, setrecursionlimit, getrecursionlimit


def object_hooks(mirrors):
    """For whatever may change an object. One that is not yet in the log needs no attention."""

    def items(table):
        mirror = mirrors.get(id(table))
        return mirror if type(mirror) in SUBSCRIPTED else table

    def defaulted(table):
        mirror = mirrors.get(id(table))
        return mirror if type(mirror) is DefaultMapMirror else table

    def is_container(value):
        return id(value) in mirrors and isinstance(mirrors[id(value)], CONTAINERS)

    return {
        "items": items,
        "defaulted": defaulted,
        "is_container": is_container,
        "updated_items": lambda table: UpdatedItems(mirrors, items(table)),
        "operate": lambda value, name, operand: operate(mirrors[id(value)], name, operand),
        "attributes": partial(Attributes, mirrors),
        "call": call_hook(mirrors),
    }
