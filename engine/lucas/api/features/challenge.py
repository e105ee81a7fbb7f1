"""A result to beat, in a link. A friend's is kept with the player's progress."""

from typing import TypedDict

from lucas.api.features.storage import Storage
from lucas.api.session import Session
from lucas.api.view import OriginView, Result, describe_origin
from lucas.playing.origin import Origin


class Comparison(TypedDict):
    """The player's win on a link's deal, and the link's result unless that is the player's own."""

    origin: OriginView
    own: Result
    friend: Result | None


class Challenge:
    """The `beat` parameter of a link to this origin."""

    def __init__(self, session: Session, origin: Origin, text: str) -> None:
        # Imported late, like all that most visits never need.
        from lucas.stored.invitations import decode_rival

        self._session, self._origin = session, origin
        self._result = result = decode_rival(text, session.now) if origin.number else None
        games = Storage.of(session).library.ledgers[origin.start.variant.name].games()
        self._wins = [
            game for game in games if (game.number, game.outcome) == (origin.number, "won")
        ]
        self._own_wins = [
            win
            for win in self._wins
            if result and (win.moves, win.elapsed // 1000, win.helped) == result[1:]
        ]

    def comparison(self) -> Comparison | None:
        """None unless the deal has been won. The first win counts: later ones knew the stock."""
        if not (self._result and self._wins):
            return None
        win, (_, moves, seconds, helped) = (self._own_wins or self._wins)[0], self._result
        friend = Result(moves=moves, elapsed=seconds * 1000, helped=helped)
        return {
            "origin": describe_origin(self._origin),
            "own": {"moves": win.moves, "elapsed": win.elapsed, "helped": win.helped},
            "friend": None if self._own_wins else friend,
        }

    def accept(self) -> bool:
        """Keeps the result as the one to beat. False if it is unreadable, or no friend's."""
        from lucas.api.features.learn.progress import StoredProgress
        from lucas.puzzles.progress import Progress

        if self._result is None or self._own_wins:
            return False
        key = f"{self._origin.start.variant.name}/{self._origin.number}"
        StoredProgress.of(self._session).merge(Progress(rivals={key: self._result}))
        return True
