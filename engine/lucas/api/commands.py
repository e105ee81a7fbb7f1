"""Declaring a command, and finding it again by name."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from lucas.api.command_index import COMMANDS
from lucas.api.modes import ALL_MODES, ModeName
from lucas.api.scheduler import JobKind

if TYPE_CHECKING:
    from lucas.api.session import Session

# The page's types are generated from a handler's annotations for `request` and for its result.
Handler = Callable[["Session", Any], Mapping[str, object]]
_Handler = TypeVar("_Handler", bound=Handler)

# What the page sends of its storage with a request:
# - "summaries": every summary that is new to the engine; "batch": some of those;
# - "named": the saves of the games or rows in the request's `game`, `games` or `loaded`;
# - "open": the saves of open games; "dailies": those of dailies that are not won.
Need = Literal["summaries", "batch", "named", "open", "dailies"]


class Command(NamedTuple):
    handler: Handler
    modes: tuple[ModeName, ...]
    needs: tuple[Need, ...]
    job: JobKind | None
    keeps_state: bool
    moves_cards: bool
    replaces_cards: bool


# The commands of the modules imported so far.
DECLARED: dict[str, Command] = {}


def command(
    name: str,
    modes: tuple[ModeName, ...] = ALL_MODES,
    *,
    needs: tuple[Need, ...] = (),
    job: JobKind | None = None,
    keeps_state: bool = False,
    moves_cards: bool = False,
    replaces_cards: bool = False,
) -> Callable[[_Handler], _Handler]:
    """Makes a function the handler of a command. Run `lucas.tools.page_types` afterwards.

    `modes`: the command is refused in any other.
    `needs`: what the page sends of its storage. A move needs nothing, and so never waits.
    `job`: the background work that it may start, whose result the page can wait for.
    `keeps_state`: like a job, it leaves something in the engine that a new worker would lack.
    `moves_cards`: it acts on the cards on screen, so the page drops it if those have changed.
    `replaces_cards`: it lays out other cards, so the page takes no tap while it is waiting.
    """

    def declare(handler: _Handler) -> _Handler:
        DECLARED[name] = Command(
            handler, modes, needs, job, keeps_state or bool(job), moves_cards, replaces_cards
        )
        return handler

    return declare


def find_command(name: str) -> Command:
    """Imports the command's module on first use, so that the first move waits for few modules."""
    if name not in DECLARED:
        import_module(f"lucas.api.features.{COMMANDS[name][0]}")
    return DECLARED[name]
