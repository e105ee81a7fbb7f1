"""``lucas puzzle``: shows a numbered puzzle, or a date's."""

import argparse
import json

from lucas.cli.display import show_position
from lucas.puzzles.collection import daily_puzzle, find_puzzle, grade_of_puzzle
from lucas.puzzles.goals import Goal, encode_goal
from lucas.rules.notation import encode_position
from lucas.rules.typed_values import parse_typed_date
from lucas.stored.invitations import decode_puzzle_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("number", nargs="?", metavar="N", help="from 1, or a date (default: today)")
    which.add_argument("--daily", metavar="DATE", help="that date's puzzle")
    parser.add_argument("--json", action="store_true", help="print it as JSON, with its solution")


def run(args: argparse.Namespace) -> int:
    if args.number is None:
        number = daily_puzzle(parse_typed_date(args.daily or "today"))
    else:
        number, _ = decode_puzzle_name(args.number, today=None)
    puzzle, grade = find_puzzle(number), grade_of_puzzle(number)
    if args.json:
        described = {
            "number": number,
            "position": encode_position(puzzle.position()),
            "goal": encode_goal(puzzle.goal),
            "solution": puzzle.solution,
            "par": len(puzzle.solution),
            "grade": grade,
            "themes": puzzle.themes,
        }
        print(json.dumps(described))
    else:
        print(show_position(f"Puzzle {number}, {grade}", puzzle.position()))
        print(f"\n{_in_words(puzzle.goal)}. Par is {len(puzzle.solution)} moves.")
    return 0


def _in_words(goal: Goal) -> str:
    if goal.kind == "home":
        return f"Get {'one' if goal.target == 1 else 'each'} {goal.card} home"
    if goal.kind == "empty_piles":
        return "Empty a pile" if goal.target == 1 else f"Have {goal.target} piles empty at once"
    if goal.target == 0:
        return "Play the whole waste"
    return f"Play the waste down to {goal.target} {'card' if goal.target == 1 else 'cards'}"
