"""Jinja, without the overheads that every move's rendering would pay. Templates mean what they always do."""

import re
from collections.abc import Callable, MutableMapping
from functools import cache, cached_property
from typing import Any

from jinja2 import Environment, nodes
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.runtime import Macro
from jinja2.utils import missing
from markupsafe import Markup, escape

_NEEDS_ESCAPING = re.compile("[&<>'\"]").search


class _CompiledTemplates(BytecodeCache):
    """Compiling is slow, and gives the same code in every language."""

    def __init__(self) -> None:
        self._compiled: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._compiled.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key] = bucket.bytecode_to_string()


COMPILED = _CompiledTemplates()


class LeanMacro(Macro):
    def __call__(self, *args: Any, **kwargs: Any) -> str:
        """Most calls give their arguments in order, so there is nothing to sort out."""
        left_out = len(self.arguments) - len(args)
        if left_out < 0 or kwargs or self.caller or self.catch_kwargs or self.catch_varargs:
            return super().__call__(*args, **kwargs)
        return str.__new__(Markup, self._func(*args, *[missing] * left_out))


class _Generator(CodeGenerator):
    """Each method spares a call in Python for every one of its kind in a template."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline(f"from operator import call; from {__name__} import LeanMacro as Macro")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:  # noqa: N802
        """None of our functions asks for the context, and finding that out costs more than most of them do."""
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:  # noqa: N802
        """Jinja is asked only where there is no such attribute."""
        found, owner = self.temporary_identifier(), self.temporary_identifier()
        self.write(f"({found} if ({found} := getattr({owner} := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing else environment.getattr({owner}, {node.attr!r}))")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:  # noqa: N802
        """`{{ a if b }}` would make an Undefined, only to print it as nothing."""
        for printed in node.nodes:
            if isinstance(printed, nodes.CondExpr) and printed.expr2 is None:
                printed.expr2 = nodes.Const("", environment=self.environment)
        super().visit_Output(node, frame)

    def _import_common(self, node: nodes.Import | nodes.FromImport, frame: Frame) -> None:
        if node.with_context:
            super()._import_common(node, frame)
        else:
            self.write("environment.module(")
            self.visit(node.template, frame)
            self.write(")")

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: object) -> None:
        self.write("environment.printed(")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: object) -> None:
        self.write(")")


class LeanEnvironment(Environment):
    """It always escapes, and its `finalize` must leave text as it is."""

    code_generator_class = _Generator

    @cached_property
    def module(self) -> Callable[[str], TemplateModule]:
        """A template's macros, by its name."""
        return cache(lambda name: self.get_template(name).module)

    def printed(self, value: object) -> str:
        """Jinja's `escape` makes a copy of all that is printed, also of markup and of what needs no escaping."""
        if type(value) is Markup:
            return value
        if type(value) is int:
            return str(value)
        if type(value) is not str and self.finalize:
            value = self.finalize(value)
        return value if type(value) is str and not _NEEDS_ESCAPING(value) else escape(value)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each rendering copies them, which takes far longer from Jinja's ChainMap."""
        return {**self.globals, **(d or {})}
