"""Writes the protocol's types for the page: ``python -m lucas.tools.page_types [FILE]``."""

import json
import pkgutil
import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from lucas.api import protocol
from lucas.api.commands import HANDLERS, handler_of

PAGE_TYPES = Path(__file__).parents[3] / "web/js/engine/protocol.d.ts"

_HEADING = "// Written from engine/lucas/api/protocol by `python -m lucas.tools.page_types`.\n"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class _Declarations:
    def __init__(self) -> None:
        self.text_of: dict[str, str] = {}
        self._shape_named: dict[str, object] = {}

    def typescript(self, kind: Any) -> str:
        origin, arguments = get_origin(kind), get_args(kind)
        if is_typeddict(kind):
            return self._declare(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin is None:
            return "unknown" if kind is object else _PLAIN[kind]
        if origin is tuple and arguments[-1] is Ellipsis:
            origin, arguments = list, arguments[:1]
        parts = [self.typescript(argument) for argument in arguments]
        if origin in (Union, UnionType):
            return " | ".join(parts)
        return {list: "Array<{}>", tuple: "[{}]", dict: "Record<{}>"}[origin].format(
            ", ".join(parts)
        )

    def add_alias(self, name: str, kind: object) -> None:
        self.text_of[name] = f"export type {name} = {self.typescript(kind)};\n"

    def add_object(self, name: str, fields: Mapping[str, object]) -> None:
        lines = (f"  {key}: {self.typescript(kind)};\n" for key, kind in fields.items())
        self.text_of[name] = f"export type {name} = {{\n{''.join(lines)}}};\n"

    def _declare(self, shape: Any) -> str:
        name: str = shape.__name__
        optional: frozenset[str] = shape.__optional_keys__
        if self._shape_named.setdefault(name, shape) is not shape:
            raise TypeError(f"two shapes in the protocol are called {name}")
        if name not in self.text_of:
            fields = get_type_hints(shape).items()
            self.add_object(name, {key + "?" * (key in optional): kind for key, kind in fields})
        return name


def page_types() -> str:
    declarations = _Declarations()
    jobs: dict[str, tuple[object, object]] = {}
    for module in pkgutil.iter_modules(protocol.__path__, f"{protocol.__name__}."):
        members = vars(import_module(module.name))
        jobs |= members.get("JOBS", {})
        for name, member in members.items():
            if is_typeddict(member):
                declarations.typescript(member)
            elif get_origin(member) in (Literal, Union, UnionType):
                declarations.add_alias(name, member)
    hints = {command: get_type_hints(handler_of(command)) for command in sorted(HANDLERS)}
    declarations.add_object("Requests", {name: hint["request"] for name, hint in hints.items()})
    declarations.add_object("Answers", {name: hint["return"] for name, hint in hints.items()})
    declarations.add_object("Progress", {name: jobs[name][0] for name in sorted(jobs)})
    declarations.add_object("Results", {name: jobs[name][1] for name in sorted(jobs)})
    return "\n".join([_HEADING, *(text for _, text in sorted(declarations.text_of.items()))])


def main() -> None:
    path = Path(sys.argv[1]) if sys.argv[1:] else PAGE_TYPES
    path.write_text(page_types(), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
