"""Runs one submitted program many times in one interpreter, each time as if in a new process."""

import ast
import atexit
import builtins
import errno
import functools
import gc
import importlib
import json
import linecache
import os
import sys
import threading
import traceback
import types
from contextlib import suppress

from named_files import NamedFiles

SOURCE = "main.py"
INPUT = "/tmp/input"
FRAMES_SHOWN = 12
RECURSION_LIMIT = 1000

# A program may close any of its three descriptors, so each run gets them anew.
OUTPUTS = {1: os.dup(1), 2: os.dup(2)}
os.remove("/dev/stdin")
os.symlink(INPUT, "/dev/stdin")

# What some judges have beside the standard library.
PACKAGES = {"numpy", "scipy", "numba", "networkx", "sympy", "sortedcontainers", "__pypy__"}
# The modules that have less here than on Linux.
REDUCED = {"os", "posix", "resource", "signal", "time", "mmap", "select"}
NOT_SUPPORTED = {errno.ENOSYS, errno.ENOTSUP, errno.ENODEV}


class Lack(RuntimeError):
    """The program needs something that the page does not have."""


def run_at_once(thread):
    """There are no threads here. Programs mostly start one only to get a deeper stack."""
    if sys._getframe(1).f_code.co_filename != SOURCE:
        raise Lack("threads")
    thread.run()


threading.Thread.start = run_at_once
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0

# Programs call `resource.setrlimit` for a deeper stack. Here it does nothing.
resource = sys.modules["resource"] = types.ModuleType("resource")
vars(resource).update(
    RLIM_INFINITY=-1, RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, error=OSError
)
resource.getrlimit = lambda which: (-1, -1)
resource.setrlimit = lambda which, limits: None


def cache_written_in_python():
    """The pure-Python `lru_cache`: recursion through the C one overflows the browser's stack."""
    native, sys.modules["_functools"] = sys.modules["_functools"], None
    del sys.modules["functools"]
    plain = importlib.import_module("functools")
    sys.modules.update(functools=functools, _functools=native)
    return plain._lru_cache_wrapper


functools._lru_cache_wrapper = cache_written_in_python()

abrupt_exits = []


def exit_abruptly(status):
    """`os._exit` that spares the interpreter. Nothing written or flushed after it counts."""
    abrupt_exits.append(SystemExit(status))
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for number in OUTPUTS:
        os.dup2(nowhere, number)
    if nowhere not in OUTPUTS:
        os.close(nowhere)
    raise SystemExit(status)


os._exit = exit_abruptly

named_files = NamedFiles()


class Program:
    def __init__(self, source):
        self.source, self.error = source, ""
        linecache.cache[SOURCE] = (len(source), None, source.splitlines(True), SOURCE)
        try:
            tree = ast.parse(source, SOURCE)
            self.code = compile(tree, SOURCE, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            self.error = "".join(traceback.format_exception_only(error))
            return
        self.clean = [(vars(module), dict(vars(module))) for module in imported_by(tree)]
        # Freezing what exists now lets the collection after each run scan only that run's objects.
        gc.collect()
        gc.freeze()

    @functools.cached_property
    def instrumented(self):
        from recorder import Instrumented

        try:
            program = Instrumented(self.source, SOURCE)
        except (SyntaxError, RecursionError):
            # The hooks nest the code a little deeper, which may be more than Python allows.
            return None
        gc.collect()
        gc.freeze()
        return program

    def recorder(self, steps, size, seconds):
        """What `run` needs to record one run, or None if this program cannot be recorded."""
        from recorder import Recorder

        return self.instrumented and Recorder(self.instrumented, steps, size, seconds)

    def run(self, text, output_limit, stop_clock, recorder=None):
        """Returns JSON: whether the program exited with 0, its files, and what the page lacked."""
        streams = open_streams(text)
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__, sys.argv = SOURCE, [SOURCE]
        atexit._clear()
        abrupt_exits.clear()
        named_files.start(text)
        lack, is_shallow = None, False
        try:
            try:
                if recorder:
                    recorder.start()
                exec(recorder.program.code if recorder else self.code, vars(main))
                failure = None
            finally:
                if not abrupt_exits and not (recorder and recorder.is_cut):
                    atexit._run_exitfuncs()
                stop_clock()
                named_files.stop()
                if recorder:
                    recorder.stop()
                sys.setrecursionlimit(RECURSION_LIMIT)
        except BaseException as error:
            if recorder:
                recorder.hide_frames(error)
            lack, is_shallow = lack_behind(error), is_deepened_by_cache(error)
            failure = describe(error)
        if abrupt_exits:
            failure = describe(abrupt_exits[0])
        for stream in (sys.stdout, sys.stderr, *streams[1:]):
            with suppress(Exception):
                stream.flush()
        named_files.flush()
        # An `open(0)` that outlived its run would close the input of a later one.
        vars(main).clear()
        if recorder:
            # Freeing a generator may still run its lines, and they need the hooks.
            gc.collect()
            recorder.remove_hooks()
        for names, clean in self.clean:
            for name in names.keys() - clean.keys():
                del names[name]
            names.update(clean)
        del streams
        gc.collect()
        if failure:
            os.write(OUTPUTS[2], failure.encode(errors="replace"))
        files = named_files.collect(output_limit)
        lack = {"feature": lack} if lack else "room" if is_shallow else None
        return json.dumps({"isClean": failure is None, "lack": lack, **files})


def is_deepened_by_cache(error):
    """Whether a recursion may have hit its limit only because a cached call counts twice here."""
    frames = traceback.walk_tb(error.__traceback__) if isinstance(error, RecursionError) else []
    return any(frame.f_globals.get("__name__") == "functools" for frame, _ in frames)


def lack_behind(error):
    """What the page lacks, if that is why the program ended in this error."""
    if isinstance(error, Lack):
        return str(error)
    if isinstance(error, ModuleNotFoundError):
        is_known = error.name in sys.stdlib_module_names or error.name in PACKAGES
        return error.name if is_known else None
    if isinstance(error, ImportError) and error.name in REDUCED:
        return f"{error.name}.{error.name_from}"
    if isinstance(error, AttributeError) and isinstance(error.obj, types.ModuleType):
        return f"{error.obj.__name__}.{error.name}" if error.obj.__name__ in REDUCED else None
    link = error.__traceback__
    while link.tb_next:
        link = link.tb_next
    module = link.tb_frame.f_globals.get("__name__", "").split(".")[0]
    if module in ("asyncio", "pyodide"):
        return "asyncio"
    if isinstance(error, OSError) and error.errno in NOT_SUPPORTED:
        return "a system call" if module == "__main__" else module
    return "threads" if "can't start new thread" in str(error) else None


def imported_by(tree):
    """The modules whose names a program can easily change, loaded once for all its runs."""
    names = {"builtins", "sys"}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    modules = []
    for name in names:
        with suppress(Exception):
            modules.append(importlib.import_module(name))
    return modules


def open_streams(text):
    with builtins.open(INPUT, "w") as file:
        file.write(text)
    descriptor = os.open(INPUT, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    for number, original in OUTPUTS.items():
        os.dup2(original, number)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", buffering=8192, closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", closefd=False)
    return sys.stdin, sys.stdout, sys.stderr


def describe(error):
    """The text that Python would end with, or None for a clean exit."""
    if isinstance(error, SystemExit):
        return None if error.code in (None, 0) else f"SystemExit: {error.code}"
    links, link = [], error.__traceback__
    while link := link.tb_next:
        links.append(link)
    shown = next(iter(links[-FRAMES_SHOWN:]), None)
    if isinstance(error, KeyboardInterrupt):
        # The time limit raised this, not the program, so show only where it was stopped.
        text = "".join(traceback.format_tb(shown))
    else:
        text = "".join(traceback.format_exception(type(error), error, shown))
    # Left to itself, a deep traceback is freed by a recursion that overflows the browser's stack.
    error.__traceback__ = shown = None
    while links:
        links.pop().tb_next = None
    return text


Program
