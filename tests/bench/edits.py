"""Every small edit that `breaks` may make to a Python file."""

import ast
from copy import copy
from typing import NamedTuple

SWAPS = {ast.Lt: ast.LtE, ast.Gt: ast.GtE, ast.And: ast.Or, ast.Add: ast.Sub}
SWAPS |= {after: before for before, after in SWAPS.items()}
WORDING = {"say", "say_as", "say_n"}


class Edit(NamedTuple):
    node: ast.AST
    replacement: str

    def applied_to(self, source):
        lines, node = source.encode().splitlines(keepends=True), self.node  # Columns count bytes.
        before = b"".join(lines[: node.lineno - 1]) + lines[node.lineno - 1][: node.col_offset]
        after = lines[node.end_lineno - 1][node.end_col_offset :] + b"".join(lines[node.end_lineno :])
        return before.decode() + self.replacement + after.decode()

    def __str__(self):
        return f"{ast.unparse(self.node)}  ->  {self.replacement}"


def edits_in(node):
    if isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Call) and ast.unparse(node.func) in WORDING):
        return
    for changed in replacements(node):
        text = ast.unparse(changed)
        yield Edit(node, f"({text})" if isinstance(changed, ast.expr) else text)
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns", "pattern"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from edits_in(child)


def replacements(node):
    match node:
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                if type(op) in SWAPS:
                    yield but(node, ops=[*ops[:at], SWAPS[type(op)](), *ops[at + 1 :]])
        case ast.BoolOp(op=op) | ast.BinOp(op=op) | ast.AugAssign(op=op) if type(op) in SWAPS:
            yield but(node, op=SWAPS[type(op)]())
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            yield operand
        case ast.Constant(value=number) if type(number) in (int, float):
            yield ast.Constant(number + 1)
    if can_be_dropped(node):
        yield ast.Pass()


def can_be_dropped(node):
    """Not the binding of a name: without it the next line fails, which any test would notice."""
    match node:
        case ast.Expr(value=ast.Constant()):
            return False
        case ast.Assign(targets=[ast.Attribute() | ast.Subscript()]):
            return True
    return isinstance(node, ast.Expr | ast.AugAssign | ast.Delete | ast.Continue | ast.Break)


def but(node, **fields):
    changed = copy(node)
    vars(changed).update(fields)
    return changed
