"""Records a run of a Python program, in the form that `../format.ts` describes.

    program = Instrumented(source, "main.py")
    recorder = Recorder(program, steps=1_000_000, size=32 << 20, seconds=5)
    recorder.start()
    try:
        exec(program.code, {"__name__": "__main__"})
    finally:
        recorder.stop()
        recorder.remove_hooks()
"""

import ast
import builtins
import json
import os
import sys
import warnings

from .hooks import flow_hooks, get_limit, object_hooks, set_limit
from .instrument import hook_name, instrument
from .log import Log
from .pristine import __builtins__
from .values import Values

FOLDER = os.path.dirname(__file__) + os.sep
# Only the end of a traceback is shown, and looking into a million frames would take seconds.
FRAMES_INSPECTED = 100


class Instrumented:
    def __init__(self, source, filename):
        # Compiling the program as it stands has given its warnings already.
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, filename)
            self.names = instrument(tree)
            self.code = compile(tree, filename, "exec", dont_inherit=True)


class Recorder:
    """Records one run."""

    def __init__(self, program, steps, size, seconds):
        self.program = program
        self.log = Log(steps, size, seconds)
        self.values = Values(self.log)
        self.hooks = {}
        self.recursion_limit = get_limit()

    @property
    def is_cut(self):
        return self.log.cut is not None

    def start(self):
        hooks, sys.setrecursionlimit, sys.getrecursionlimit = flow_hooks(self.log, self.values)
        sys.setrecursionlimit(self.recursion_limit)
        hooks |= object_hooks(self.values.mirrors)
        self.hooks = {hook_name(name): hook for name, hook in hooks.items()}
        vars(builtins).update(self.hooks)

    def stop(self):
        """Ends the log. The hooks stay, since freeing a generator may still run its lines."""
        self.log.close(len(self.log.words))
        sys.setrecursionlimit, sys.getrecursionlimit = set_limit, get_limit
        set_limit(self.recursion_limit)
        self.values.release()

    def remove_hooks(self):
        for name in self.hooks:
            vars(builtins).pop(name, None)

    def words(self):
        return self.log.packed()

    def tables(self):
        """All of the recording but its words, in JSON."""
        names = self.program.names
        tables = {"scopes": names.scopes, "variables": names.variables}
        return json.dumps({**tables, "texts": self.log.texts, "cut": self.log.cut})

    @staticmethod
    def hide_frames(error):
        """Takes the recorder's frames out of an error's traceback, and out of its causes'."""
        errors, seen = [error], set()
        while errors:
            error = errors.pop()
            if error is not None and id(error) not in seen:
                seen.add(id(error))
                error.__traceback__ = without_hooks(error)
                errors += [error.__cause__, error.__context__]


def without_hooks(error):
    links, link = [], error.__traceback__
    while link:
        links.append(link)
        link = link.tb_next
    kept = links[:-FRAMES_INSPECTED]
    for link in links[-FRAMES_INSPECTED:]:
        code = link.tb_frame.f_code
        if not code.co_filename.startswith(FOLDER):
            kept.append(link)
        elif code.co_name == "enter" and kept and isinstance(error, RecursionError):
            # Python itself would have refused the call before the function had a frame.
            kept.pop()
    for link, following in zip(kept, [*kept[1:], None]):
        # Setting a link walks all that follows it, which is slow in a deep recursion.
        if link.tb_next is not following:
            link.tb_next = following
    return kept[0] if kept else None
