"""A module that imports this name keeps its built-ins, whatever a program does to the real ones."""

import builtins

__builtins__ = dict(vars(builtins))
