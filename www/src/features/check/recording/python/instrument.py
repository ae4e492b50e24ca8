"""Adds calls of the hooks to a program's tree. Every node keeps its place in the source."""

import ast
import builtins

from .calls import CHANGING_NAMES
from .log import LINE
from .scopes import FUNCTIONS, Block, Names, bound_by, names_in, parameters_of
from .stores import IN_PLACE

# Annotations may be kept as text, and a pattern can hold no call.
UNTOUCHED_FIELDS = {"annotation", "returns", "type_params", "pattern"}


def hook_name(name):
    """No program can spell this name, so none can shadow it."""
    return f"<hook of the recorder: {name}>"


def hook(name, place, *args):
    nodes = [arg if isinstance(arg, ast.AST) else ast.Constant(arg) for arg in args]
    return ast.copy_location(ast.Call(ast.Name(hook_name(name), ast.Load()), nodes, []), place)


def statement(expression):
    return ast.copy_location(ast.Expr(expression), expression)


def instrument(tree):
    """Changes the tree, and gives its `Names`."""
    instrumenter = Instrumenter(tree)
    ast.fix_missing_locations(instrumenter.generic_visit(tree))
    return instrumenter.names


class Instrumenter(ast.NodeTransformer):
    def __init__(self, tree):
        self.names = Names()
        self.block = Block(self.names, tree)
        self.loop = None
        self.is_in_lambda = False
        nodes = list(ast.walk(tree))
        bound = {name for node in nodes for name in bound_by(node)}
        bound.update(node.arg for node in nodes if isinstance(node, ast.arg))
        attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
        self.harmless_functions = vars(builtins).keys() - bound - CHANGING_NAMES
        # An attribute that the program sets may be another name for `queue.append`.
        stored = {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
        self.suspect_methods = CHANGING_NAMES | stored
        self.has_defaultdict = any(map(mentions_defaultdict, nodes))

    def generic_visit(self, node):
        for field, value in ast.iter_fields(node):
            if field in UNTOUCHED_FIELDS:
                continue
            if isinstance(value, list):
                setattr(node, field, self.visit_all(value))
            elif isinstance(value, ast.AST):
                setattr(node, field, self.visit(value))
        return node

    def visit_all(self, nodes):
        result = []
        for node in nodes:
            if isinstance(node, ast.stmt) and is_step(node):
                result.append(statement(self.line(node)))
            visited = self.visit(node) if isinstance(node, ast.AST) else node
            result += visited if isinstance(visited, list) else [visited]
        return result

    def line(self, node, name="line"):
        return hook(name, node, (LINE, node.lineno, self.block.scope))

    def assignments(self, names, place):
        return [
            statement(hook("assign", place, self.block.variable(it), ast.Name(it, ast.Load())))
            for it in names
            if not (it.startswith("__") and it.endswith("__"))
        ]

    def visit_definition(self, node):
        body, node.body = node.body, []
        self.generic_visit(node)
        node.body = body
        outer = self.block
        self.block = Block(self.names, node, outer)
        is_function = isinstance(node, FUNCTIONS)
        parameters = self.assignments(parameters_of(node), node) if is_function else []
        start = 0 if ast.get_docstring(node, clean=False) is None else 1
        rest = parameters + self.visit_all(body[start:])
        if is_function and not self.block.is_suspendable:
            leave = statement(hook("leave", node))
            guarded = ast.Try(rest or [ast.Pass()], [], [], [leave])
            enter = statement(hook("enter", node, self.block.scope))
            rest = [enter, ast.copy_location(guarded, node)]
        node.body = body[:start] + rest
        self.block = outer
        return node

    visit_FunctionDef = visit_AsyncFunctionDef = visit_ClassDef = visit_definition

    def visit_Lambda(self, node):
        node.args = self.visit(node.args)
        outer, self.is_in_lambda = self.is_in_lambda, True
        node.body = self.visit(node.body)
        self.is_in_lambda = outer
        return node

    def visit_loop_bodies(self, node):
        outer, self.loop = self.loop, node
        node.body = self.visit_all(node.body)
        self.loop = outer
        node.orelse = self.visit_all(node.orelse)

    def visit_While(self, node):
        test = ast.BoolOp(ast.Or(), [self.line(node), self.visit(node.test)])
        node.test = ast.copy_location(test, node.test)
        self.visit_loop_bodies(node)
        return node

    def visit_For(self, node):
        node.target, node.iter = self.visit(node.target), self.visit(node.iter)
        targets = self.assignments(names_in(node.target), node)
        self.visit_loop_bodies(node)
        resume, advance = statement(self.line(node, "resume")), statement(self.line(node))
        node.body = [resume, *targets, *node.body, advance]
        return node

    visit_AsyncFor = visit_For

    def visit_Continue(self, node):
        return node if isinstance(self.loop, ast.While) else [statement(self.line(self.loop)), node]

    def visit_Assign(self, node):
        names = [name for target in node.targets for name in names_in(target)]
        return [self.generic_visit(node), *self.assignments(names, node)]

    def visit_AnnAssign(self, node):
        if not node.value:
            return node
        return [self.generic_visit(node), *self.assignments(names_in(node.target), node)]

    def visit_AugAssign(self, node):
        target, method = node.target, IN_PLACE.get(type(node.op).__name__)
        is_number = isinstance(node.value, ast.Constant) and type(node.value.value) is int
        is_in_place = method is not None and (not is_number or isinstance(node.op, ast.Mult))
        node.value = self.visit(node.value)
        if isinstance(target, ast.Subscript):
            self.generic_visit(target)
            target.value = hook("updated_items" if is_in_place else "items", target, target.value)
            return node
        if isinstance(target, ast.Attribute):
            target.value = hook("attributes", target, self.visit(target.value), is_in_place)
            return node
        if is_in_place:
            old = ast.copy_location(ast.Name(target.id, ast.Load()), target)
            logged = ast.Assign([target], hook("operate", node, old, method, node.value))
            choice = ast.If(hook("is_container", node, old), [logged], [node])
            node = ast.copy_location(choice, node)
        return [node, *self.assignments([target.id], node)]

    def visit_NamedExpr(self, node):
        self.generic_visit(node)
        if self.is_in_lambda:
            return node
        return hook("assign_inline", node, self.block.variable(node.target.id), node)

    def visit_With(self, node):
        names = [name for item in node.items for name in names_in(item.optional_vars)]
        self.generic_visit(node).body[:0] = self.assignments(names, node)
        return node

    visit_AsyncWith = visit_With

    def visit_ExceptHandler(self, node):
        self.generic_visit(node).body[:0] = self.assignments(bound_by(node), node)
        return node

    def visit_match_case(self, node):
        captures = self.assignments(names_in(node.pattern), node.pattern)
        self.generic_visit(node)
        if node.guard:
            # The names stay bound even if the guard fails. Each hook gives `None`.
            test = ast.BoolOp(ast.Or(), [*(it.value for it in captures), node.guard])
            node.guard = ast.copy_location(test, node.guard) if captures else node.guard
        else:
            node.body[:0] = captures
        return node

    def visit_Subscript(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("items", node, node.value)
        elif self.has_defaultdict:
            node.value = hook("defaulted", node, node.value)
        return node

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("attributes", node, node.value)
        return node

    def visit_Call(self, node):
        self.generic_visit(node)
        match node.func:
            case ast.Name(id="map") if node.args and not isinstance(node.args[0], ast.Starred):
                node.args[0] = hook("call", node, node.args[0])
                return node
            case ast.Name(id=name) if name in self.harmless_functions:
                return node
            case ast.Attribute(attr=name) if name not in self.suspect_methods:
                return node
            case ast.Attribute(end_lineno=last) if last != node.lineno:
                # Python blames a method's call on the line of the method's name.
                node.lineno = last
                node.col_offset = max(0, node.func.end_col_offset - len(node.func.attr))
        node.func = hook("call", node, node.func)
        return node


def is_step(node):
    """Whether a line is logged before this statement. A `while` logs one in its test."""
    match node:
        case ast.Expr(value=ast.Constant(value=str())):
            return False
        case ast.Import() | ast.ImportFrom() | ast.Global() | ast.Nonlocal() | ast.While():
            return False
    return not isinstance(node, (*FUNCTIONS, ast.ClassDef))


def mentions_defaultdict(node):
    return any(getattr(node, field, None) == "defaultdict" for field in ("id", "attr", "name"))
