"""Numbers a program's functions and variables, and tells which function a name belongs to."""

import ast

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Names:
    """The tables `scopes` and `variables` of a recording."""

    def __init__(self):
        self.scopes = [{"name": "<module>", "parent": 0}]
        self.numbers = {}

    def add_scope(self, name, parent):
        self.scopes.append({"name": name, "parent": parent})
        return len(self.scopes) - 1

    def variable(self, name, scope):
        return self.numbers.setdefault((name, scope), len(self.numbers))

    @property
    def variables(self):
        return [{"name": name, "scope": scope} for name, scope in self.numbers]


class Block:
    """The body of the module, a function or a class. A class is part of the scope around it."""

    def __init__(self, names, node, parent=None):
        self.names, self.node, self.parent = names, node, parent
        self.scope = parent.scope if parent else 0
        self.bound, self.globals, self.nonlocals = set(), set(), set()
        self.is_suspendable = isinstance(node, ast.AsyncFunctionDef)
        if isinstance(node, FUNCTIONS):
            self.scope = names.add_scope(node.name, self.scope)
            self.bound.update(parameters_of(node))
        for inner in own_nodes(node.body):
            self.bound.update(bound_by(inner))
            if isinstance(inner, ast.Global):
                self.globals.update(inner.names)
            elif isinstance(inner, ast.Nonlocal):
                self.nonlocals.update(inner.names)
            elif isinstance(inner, (ast.Yield, ast.YieldFrom)):
                self.is_suspendable = True

    def variable(self, name):
        """The number of the variable that an assignment to this name binds here."""
        if name in self.globals:
            return self.names.variable(name, 0)
        if name in self.nonlocals:
            owner = self.parent
            while owner.parent and not (isinstance(owner.node, FUNCTIONS) and name in owner.bound):
                owner = owner.parent
            return owner.variable(name)
        if isinstance(self.node, ast.ClassDef):
            name = f"{self.node.name}.{name}"
        return self.names.variable(name, self.scope)


def parameters_of(function):
    given = function.args
    every = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
    return [parameter.arg for parameter in every if parameter]


def own_nodes(nodes):
    """In source order, without what is inside a function, a class or a comprehension's target."""
    for node in nodes:
        yield node
        if isinstance(node, ast.comprehension):
            yield from own_nodes([node.iter, *node.ifs])
        elif not isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Lambda)):
            yield from own_nodes(ast.iter_child_nodes(node))


def bound_by(node):
    """The names that this node binds by itself."""
    match node:
        case ast.Name(ctx=ast.Store()):
            return [node.id]
        case ast.MatchMapping(rest=str()):
            return [node.rest]
        case ast.alias():
            return [(node.asname or node.name).partition(".")[0]]
        case ast.MatchAs() | ast.MatchStar() | ast.ExceptHandler() | ast.ClassDef():
            return [node.name] if node.name else []
    return [node.name] if isinstance(node, FUNCTIONS) else []


def names_in(target):
    """The names that a target of an assignment, or a pattern, binds."""
    match target:
        case ast.Name():
            return [target.id]
        case ast.Starred():
            return names_in(target.value)
        case ast.Tuple() | ast.List():
            return [name for part in target.elts for name in names_in(part)]
        case ast.pattern():
            return list(dict.fromkeys(n for part in own_nodes([target]) for n in bound_by(part)))
    return []
