"""Tells which calls change a mirrored object, by the function called and not by its name."""

import bisect
import heapq
import operator
import random
from collections import Counter
from functools import partial
from queue import LifoQueue, PriorityQueue, Queue, SimpleQueue
from types import (
    BuiltinFunctionType,
    MethodDescriptorType,
    MethodType,
    MethodWrapperType,
    WrapperDescriptorType,
)

from . import heaps
from .mirrors import ListMirror, MapMirror, Mirror, RecordMirror, SetMirror, SimpleQueueMirror
from .pristine import __builtins__

# The functions that change their first argument.
FUNCTIONS = {
    heapq.heappush: heaps.push,
    heapq.heappop: heaps.pop,
    bisect.insort_left: ListMirror.search,
    bisect.insort_right: ListMirror.search,
    **dict.fromkeys((heapq.heapify, heapq.heapreplace, heapq.heappushpop), Mirror.anything),
    **{getattr(heapq, name): Mirror.anything for name in heapq.__all__ if name.endswith("_max")},
    **dict.fromkeys((setattr, delattr, operator.setitem, operator.delitem), Mirror.anything),
}
PUTS, GETS = (Queue.put, Queue.put_nowait), (Queue.get, Queue.get_nowait)
COUNTER_METHODS = (Counter.update, Counter.subtract)
SHUFFLE = random.Random.shuffle
# Some methods that are written in C have a type of their own, which `types` does not name.
OtherBuiltinType = type(SimpleQueue().get)

# A method with another name is called as it stands, which is faster.
CHANGING_NAMES = {
    *(name for it in (ListMirror, SimpleQueueMirror, SetMirror) for name in it.METHODS),
    *MapMirror.METHODS,
    *RecordMirror.METHODS,
    *(function.__name__ for function in FUNCTIONS),
    "insort",
    "shuffle",
}


def call_hook(mirrors):
    """Makes the hook that is given a function about to be called, and gives what to call."""

    def on_argument(handler, function, /, *args, **named):
        mirror = mirrors.get(id(args[0])) if args else None
        if not mirror:
            return function(*args, **named)
        return handler(mirror, function, *args, **named)

    def unbound(method, /, *args, **named):
        if not args or not issubclass(type(args[0]), method.__objclass__):
            return method(*args, **named)
        return call(method.__get__(args[0]))(*args[1:], **named)

    def written_in_python(method):
        owner, function = method.__self__, method.__func__
        if function is SHUFFLE:
            return partial(on_argument, Mirror.anything, method)
        if function in COUNTER_METHODS and id(owner) in mirrors:
            return partial(Mirror.anything, mirrors[id(owner)], method)
        if (function in PUTS or function in GETS) and id(owner.queue) in mirrors:
            return partial(queue_handler(owner, function in PUTS), mirrors[id(owner.queue)], method)
        return method

    def call(function):
        kind = type(function)
        if kind is BuiltinFunctionType or kind is MethodWrapperType or kind is OtherBuiltinType:
            if mirror := mirrors.get(id(function.__self__)):
                handler = mirror.METHODS.get(function.__name__)
                return partial(handler, mirror, function) if handler else function
            if handler := FUNCTIONS.get(function):
                return partial(on_argument, handler, function)
        elif kind is MethodType:
            return written_in_python(function)
        elif kind is MethodDescriptorType or kind is WrapperDescriptorType:
            return partial(unbound, function)
        return function

    return call


def queue_handler(queue, is_put):
    """A `Queue` is shown as the list or the deque inside it."""
    if issubclass(type(queue), PriorityQueue):
        return heaps.push if is_put else heaps.pop
    if is_put:
        return ListMirror.append
    return pop_last if issubclass(type(queue), LifoQueue) else ListMirror.pop_left


def pop_last(mirror, method, /, *args, **named):
    return mirror.pop(partial(method, *args, **named))
