"""Serves the input in any file that a program reads, and collects the files that it writes."""

import gc
import io
import os
import sys
from contextlib import suppress

NOT_THE_PROGRAMS = ("/dev/", "/lib/", "/proc/")


class NamedFiles:
    def __init__(self):
        self.text = None
        # Every way to open a file passes here, just before it is opened.
        sys.addaudithook(self.notice)

    def start(self, text):
        self.text, self.read, self.written = text, {}, {}

    def notice(self, event, details):
        if event != "open" or self.text is None or isinstance(details[0], int):
            return
        name, flags = os.fsdecode(details[0]), details[2]
        path = os.path.abspath(name)
        is_written = flags & (os.O_WRONLY | os.O_CREAT)
        if path.startswith(NOT_THE_PROGRAMS) or not is_written and os.path.exists(path):
            return
        os.makedirs(os.path.dirname(path), exist_ok=True)
        (self.written if is_written else self.read)[path] = os.path.normpath(name)
        if not is_written:
            text, self.text = self.text, None
            with open(path, "w") as file:
                file.write(text)
            self.text = text

    def stop(self):
        self.text = None

    def flush(self):
        """Many programs never close their file, and garbage collection may lose its buffer."""
        for thing in gc.get_objects() if self.written else []:
            if type(thing) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
                with suppress(Exception):
                    thing.flush()

    def collect(self, limit):
        """Removes the run's files, and tells what they were."""
        written = []
        for path, name in (self.read | self.written).items():
            if os.path.isfile(path):
                if path in self.written:
                    with open(path, errors="replace") as file:
                        written.append({"name": name, "text": file.read(limit + 1)})
                os.remove(path)
        return {"read": list(self.read.values()), "written": written}
