"""Looking at a game's lines again, and playing on from them."""

from lucas.api.session import Session
from lucas.api.storage import game_named
from lucas.errors import LucasError
from lucas.playing.attempt import Attempt, open_attempt
from lucas.playing.facts import Facts, Run
from lucas.playing.move_letters import encode_history


def copy_to_review(session: Session, name: str | None, line: int | None) -> Attempt:
    """The game with this id, or else the player's own. To review an unwon game is help.

    `line` counts among the game's lines. Without one, a game from the records shows its win.
    """
    facts = game_named(session, name) if name else session.attempt.facts
    runs = [run for _, run in facts.lines()]
    if line is None:
        winning = facts.first_win.history if name and facts.first_win else ""
        line = next(index for index, run in enumerate(runs) if run.history.startswith(winning))
    if not 0 <= line < len(runs):
        raise LucasError("no_such_game")
    shown = open_attempt(_with_help(session, facts))
    shown.show(runs[line])
    return shown


def take_up(session: Session, shown: Attempt) -> None:
    """Goes on from the point on show, in the game itself if `shown` is a copy."""
    run = Run(encode_history(shown.game.steps), shown.game.cursor, shown.elapsed)
    held = session.library.held.get(shown.id)
    if shown.id == session.attempt.id:
        session.switch_to(session.attempt, run)
    else:
        session.switch_to(open_attempt(held) if held else shown, run)
    session.note_help(session.attempt)


def _with_help(session: Session, facts: Facts) -> Facts:
    if facts.first_win or facts.helped is not None:
        return facts
    return session.keep(facts._replace(helped=facts.moment(session.now)))
