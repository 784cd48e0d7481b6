"""Jinja, without the overheads that every move's rendering would pay. Templates mean what they always do."""

import re
from collections.abc import Callable, MutableMapping
from functools import partial
from types import FunctionType, MethodType
from typing import Any

from jinja2 import Environment, nodes
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from markupsafe import Markup, escape

_NEEDS_ESCAPING = re.compile("[&<>'\"]")
_PLAIN_CALLABLES = frozenset({FunctionType, MethodType, partial})


class _CompiledTemplates(BytecodeCache):
    """Compiling is slow, and gives the same code in every language."""

    def __init__(self) -> None:
        self._compiled: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._compiled.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key] = bucket.bytecode_to_string()


COMPILED = _CompiledTemplates()


def escape_if_needed(value: object) -> str:
    """Jinja's `escape` makes a copy of all that is printed, also of markup and of what needs no escaping."""
    if type(value) is Markup or (type(value) is str and not _NEEDS_ESCAPING.search(value)):
        return value
    return escape(value)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape_if_needed as escape")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:  # noqa: N802
        """`{{ a if b }}` would make an Undefined, only to print it as nothing."""
        for printed in node.nodes:
            if isinstance(printed, nodes.CondExpr) and printed.expr2 is None:
                printed.expr2 = nodes.Const("", environment=self.environment)
        super().visit_Output(node, frame)


class _Context(Context):
    def call(
        self, callee: Callable[..., Any], /, *args: Any, _loop_vars: Any = None, _block_vars: Any = None, **kwargs: Any
    ) -> Any:
        """None of our functions asks for the context, and finding that out costs more than most of them do."""
        if type(callee) in _PLAIN_CALLABLES:
            return callee(*args, **kwargs)
        return super().call(callee, *args, _loop_vars=_loop_vars, _block_vars=_block_vars, **kwargs)


class LeanEnvironment(Environment):
    code_generator_class = _Generator
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each rendering copies them, which takes far longer from Jinja's ChainMap."""
        return {**self.globals, **(d or {})}
