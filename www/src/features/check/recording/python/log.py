"""Writes the words and texts that `../format.ts` describes, and keeps them within their limits."""

from struct import pack
from time import monotonic

from .pristine import __builtins__

LINE, ENTER, LEAVE, SET, FILL, PUT, DROP, SPLICE = range(8)
LIST_SORT, TUPLE_SORT, SET_SORT, MAP_SORT, RECORD_SORT = range(5)
INTEGER, OBJECT, STRING, ATOM = range(4)
OPAQUE = -1

STEPS_PER_CLOCK_READING = 256
# Lines, calls and variables are written before the room is checked, so a few words are held back.
SPARE_WORDS = 64
WORDS_PER_PACKING = 1 << 16


class Cut(KeyboardInterrupt):
    """Ends a program at a limit. If the program catches it, its next line raises another."""


class Log:
    def __init__(self, steps, size, seconds):
        # An event is added in one operation, so that an interrupt cannot leave half of it.
        self.words = []
        self.texts = []
        self.room = size // 4 - SPARE_WORDS
        self.steps_left = steps
        self.deadline = monotonic() + seconds
        self.cut = None
        self.end = None

    def write(self, event):
        if len(self.words) + len(event) > self.room:
            self.stop_at("bytes")
        self.words += event

    def reserve(self, count):
        """Cuts the log before any work is spent on more words than it has room for."""
        if len(self.words) + count > self.room:
            self.stop_at("bytes")

    def add_text(self, text, tag):
        self.room -= (len(text) + 3) // 4
        self.reserve(0)
        self.texts.append(text)
        return (len(self.texts) - 1) << 2 | tag

    def grant_steps(self):
        """How many lines may run before this has to be asked again."""
        self.reserve(0)
        if not self.steps_left:
            self.stop_at("steps")
        if monotonic() > self.deadline:
            self.stop_at("time")
        granted = min(self.steps_left, STEPS_PER_CLOCK_READING)
        self.steps_left -= granted
        return granted

    def stop_at(self, limit):
        self.cut = self.cut or limit
        self.close(len(self.words))
        self.room = -1
        raise Cut

    def close(self, end):
        """Nothing from this word on is part of the recording."""
        self.end = end if self.end is None else min(end, self.end)

    def packed(self):
        del self.words[self.end :]
        starts = range(0, len(self.words), WORDS_PER_PACKING)
        parts = (self.words[start : start + WORDS_PER_PACKING] for start in starts)
        return b"".join(pack(f"<{len(part)}i", *part) for part in parts)
