"""The analysis of a game, in the form that the page needs to walk the player through it."""

from itertools import accumulate
from typing import Literal, NotRequired, TypedDict

from lucas.api.features.coach.advice import GainsView, Step, describe_gains, describe_step
from lucas.api.features.coach.rewind import LosingMove, describe_findings
from lucas.api.view import card_id
from lucas.coach.analysis import GameAnalysis, Loss
from lucas.coach.gains import gains_of
from lucas.coach.moments import Moment, MomentKind
from lucas.coach.plans import carry_of
from lucas.coach.strengths import StrengthKind
from lucas.coach.themes import Finding, Theme
from lucas.rules.cards import Card
from lucas.rules.legality import play
from lucas.rules.moves import Line
from lucas.rules.position import Position
from lucas.solver.blocked import Spot


class LineView(TypedDict):
    """Each step is one move."""

    steps: list[Step]
    gains: GainsView


class FindingView(TypedDict):
    """`marked` has the id of the card that the theme is about, or those of its whole pile."""

    theme: Theme
    card: Card
    marked: list[int]


class MomentView(TypedDict):
    """Both lines start after `at` moves."""

    kind: MomentKind
    at: int
    played: LineView
    better: LineView
    finding: NotRequired[FindingView]


class LossView(TypedDict):
    """After `at` moves, the card can never get home.

    `which` says of which copy that is true. `copies` and `holders` have the ids of those on the
    table, and of the cards that lie on them. If it `staysCovered`, those can never all be moved.
    """

    at: int
    card: Card
    which: Literal["only", "both", "second"]
    isLowest: bool
    staysCovered: bool
    copies: list[int]
    holders: list[int]


class StrengthView(TypedDict):
    kind: StrengthKind
    done: int
    outOf: int


class Review(TypedDict):
    """`moments` is null until they are known. `share` is the progress, from 0 to 1."""

    findings: LosingMove
    moments: list[MomentView] | None
    # In the order of the game.
    losses: list[LossView]
    strengths: list[StrengthView]
    won: bool
    share: float


def describe_analysis(analysis: GameAnalysis, runs: bool) -> Review:
    moments = analysis.moments
    return {
        "findings": describe_findings(analysis.losing_move, runs),
        "moments": None if moments is None else list(map(_describe_moment, moments)),
        "losses": list(map(_describe_loss, analysis.losses)),
        "strengths": [
            {"kind": kind, "done": done, "outOf": out_of}
            for kind, done, out_of in analysis.report.strengths
        ],
        "won": analysis.is_won,
        "share": analysis.share,
    }


def _describe_moment(moment: Moment) -> MomentView:
    described: MomentView = {
        "kind": moment.kind,
        "at": moment.at,
        "played": _describe_line(moment.position, moment.played),
        "better": _describe_line(moment.position, moment.better),
    }
    if moment.finding:
        described["finding"] = _describe_finding(moment.position, moment.finding)
    return described


def _describe_line(position: Position, line: Line) -> LineView:
    positions = accumulate(line, play, initial=position)
    return {
        "steps": [
            describe_step(before, carry_of(before, (move,)))
            for move, before in zip(line, positions, strict=False)
        ],
        "gains": describe_gains(gains_of(position, line)),
    }


def _describe_finding(position: Position, finding: Finding) -> FindingView:
    theme, card = finding
    marked = [card_id(card)]
    if theme == "missed_space":
        pile = next(pile for pile in position.tableau if pile and pile[0] is card)
        marked = list(map(card_id, pile))
    return {"theme": theme, "card": card, "marked": marked}


def _describe_loss(loss: Loss) -> LossView:
    at, position, blocked = loss

    def ids(spots: tuple[Spot, ...]) -> list[int]:
        return [card_id(position.cards_at(place)[index]) for place, index in spots]

    has_twin = position.variant.decks > 1
    return {
        "at": at,
        "card": blocked.card,
        "which": "second" if blocked.count > 1 else "both" if has_twin else "only",
        "isLowest": blocked.is_lowest,
        "staysCovered": blocked.stays_covered,
        "copies": ids(blocked.copies),
        "holders": ids(blocked.holders),
    }
