"""Writes the files that are generated from the commands: ``python -m lucas.tools.page_types``.

They are the engine's index of commands, the page's table of them, and the page's types.
"""

import json
import pkgutil
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from lucas.api import features
from lucas.api.commands import DECLARED, Command
from lucas.api.protocol import Contributor, Envelope, Refusal
from lucas.api.view import CardView, GameView

ROOT = Path(__file__).parents[3]

_NOTICE = "Generated from engine/lucas/api by `python -m lucas.tools.page_types`."
_PRIMITIVES = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
# What `Api` and `Scheduler` add to the fields that the features declare.
_MESSAGES = """export type Update = UpdateFields & { view: View; jobs: string[] };

export type Reply = Update & { error?: Refusal; started?: string };

export type JobEvent = Update & { job: string; progress?: object; result?: object };
"""


class _Declarations:
    """TypeScript declarations, by name."""

    def __init__(self) -> None:
        self.text_of: dict[str, str] = {}
        self._type_named: dict[str, object] = {}

    def typescript(self, kind: Any) -> str:
        """The TypeScript for a Python type. Any TypedDict in it gets a declaration."""
        origin, arguments = get_origin(kind), get_args(kind)
        if is_typeddict(kind):
            return self._declare(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin is None:
            return "unknown" if kind is object else _PRIMITIVES[kind]
        if origin is tuple and arguments[-1] is Ellipsis:
            origin, arguments = list, arguments[:1]
        parts = [self.typescript(argument) for argument in arguments]
        if origin in (Union, UnionType):
            return " | ".join(parts)
        template = {list: "Array<{}>", tuple: "[{}]", dict: "Record<{}>"}[origin]
        return template.format(", ".join(parts))

    def add_alias(self, name: str, kind: object) -> None:
        self.text_of[name] = f"export type {name} = {self.typescript(kind)};\n"

    def add_object(self, name: str, fields: Mapping[str, object]) -> None:
        lines = (f"  {key}: {self.typescript(kind)};\n" for key, kind in fields.items())
        self.text_of[name] = f"export type {name} = {{\n{''.join(lines)}}};\n"

    def _declare(self, kind: Any) -> str:
        # The suffix only tells it from the engine's own type, which the page never sees.
        name: str = kind.__name__.removesuffix("View")
        if self._type_named.setdefault(name, kind) is not kind:
            raise TypeError(f"two types in the protocol are called {name}")
        if name not in self.text_of:
            self.add_object(name, _fields_of(kind))
        return name


def generated_files() -> dict[Path, str]:
    for module in pkgutil.walk_packages(features.__path__, f"{features.__name__}."):
        import_module(module.name)
    commands = dict(sorted(DECLARED.items()))
    return {
        ROOT / "engine/lucas/api/command_index.py": _command_index(commands),
        ROOT / "web/js/engine/commands.js": _command_table(commands),
        ROOT / "web/js/engine/protocol.d.ts": _types(commands),
    }


def _command_index(commands: dict[str, Command]) -> str:
    rows = []
    for name, command in commands.items():
        module = command.handler.__module__.removeprefix(f"{features.__name__}.")
        rows.append(f'    "{name}": ("{module}", "{" ".join(command.modes)}"),\n')
    heading = f'"""Each command\'s module, and the modes that accept it.\n\n{_NOTICE}\n"""\n'
    return f"{heading}\nCOMMANDS = {{\n{''.join(rows)}}}\n"


def _command_table(commands: dict[str, Command]) -> str:
    flags = {
        "MOVES_CARDS": "moves_cards",
        "REPLACES_CARDS": "replaces_cards",
        "KEEPS_STATE": "keeps_state",
    }
    lines = [f"// {_NOTICE}\n// `command` in commands.py there says what each list means.\n\n"]
    for constant, flag in flags.items():
        names = [name for name, command in commands.items() if getattr(command, flag)]
        lines.append(f"export const {constant} = {json.dumps(names)};\n")
    needs = {name: command.needs for name, command in commands.items() if command.needs}
    lines.append("\n/** @type {Record<string, string[]>} */\n")
    return "".join([*lines, f"export const NEEDS = {json.dumps(needs)};\n"])


def _types(commands: dict[str, Command]) -> str:
    declarations = _Declarations()
    for message in (Envelope, Refusal):
        declarations.typescript(message)
    declarations.add_alias("CardView", CardView)
    # A view from before the engine is up has only the game's own fields.
    view = _fields_of(GameView)
    for key, kind in _contributed("view_fields").items():
        if key.rstrip("?") not in view:
            view[key.rstrip("?") + "?"] = kind
    declarations.add_object("View", view)
    declarations.add_object("UpdateFields", _contributed("update_fields"))
    hints = {name: get_type_hints(command.handler) for name, command in commands.items()}
    reserved = {"view", "jobs", *(key.rstrip("?") for key in _contributed("update_fields"))}
    for name, hint in hints.items():
        if clashes := reserved & get_type_hints(hint["return"]).keys():
            raise TypeError(f"the answer to {name} has fields that every reply has: {clashes}")
    jobs = {name: command.job for name, command in commands.items() if command.job}
    declarations.add_object("Requests", {name: hint["request"] for name, hint in hints.items()})
    declarations.add_object("Answers", {name: hint["return"] for name, hint in hints.items()})
    declarations.add_object("Progress", {name: job.progress for name, job in jobs.items()})
    declarations.add_object("Results", {name: job.result for name, job in jobs.items()})
    texts = (text for _, text in sorted(declarations.text_of.items()))
    return "\n".join([f"// {_NOTICE}\n", _MESSAGES, *texts])


def _fields_of(kind: Any) -> dict[str, object]:
    """The fields of a TypedDict. The name of an optional one ends in a question mark."""
    fields = get_type_hints(kind).items()
    return {key + "?" * (key in kind.__optional_keys__): value for key, value in fields}


def _contributed(method: str) -> dict[str, object]:
    """The fields that all the modes and features return from this method."""
    fields: dict[str, object] = {}
    for contributor in _subclasses(Contributor):
        if method in vars(contributor):
            fields |= _fields_of(get_type_hints(getattr(contributor, method))["return"])
    return dict(sorted(fields.items()))


def _subclasses(base: type[Contributor]) -> Iterator[type[Contributor]]:
    for subclass in base.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)


def main() -> None:
    for path, text in generated_files().items():
        path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
