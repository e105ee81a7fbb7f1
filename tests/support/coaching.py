"""Careless games to coach, and a player who does whatever the coach says."""

import random
from itertools import count

from lucas.coach.hints import Coach
from lucas.playing.game import Game
from lucas.rules.deals import deal
from lucas.slices import run_to_end
from lucas.solver import solve
from lucas.tools.beginner import careless_line

MAX_GAME_LENGTH = 2000


def careless_game(number, variant="two-deck"):
    game = Game(deal(number, variant))
    for move in careless_line(game.position, number):
        game.play(move)
    return game


def lost_games(first):
    """With their numbers. It leaves out games given up while they could plainly still be won."""
    for number in count(first):
        game = careless_game(number)
        if solve(game.position, None, max_positions=1500).verdict != "winnable":
            yield number, game


def careless_positions(count, first=1, variant="two-deck"):
    """One position from each of `count` careless games."""
    games = (careless_game(number, variant) for number in range(first, first + count))
    rng = random.Random(first)
    return [rng.choice(game.positions[:-1]) for game in games]


def follow_hints(start, coach=None, while_winnable=False, fair=False):
    coach, game, hints = coach or Coach(), Game(start), []
    ask = coach.fair_hint if fair else coach.winning_hint
    while not game.won and (hint := run_to_end(ask(game))).move:
        if while_winnable and hint.outlook != "winnable":
            break
        before = game.position
        game.play(hint.move)
        coach.follow(before, hint.move, game.position)
        hints.append(hint)
        assert game.cursor < MAX_GAME_LENGTH
    return game, hints


def tap_hints(page, fair=False):
    """Taps whatever each hint marks, as a player does. Returns the hints."""
    hints = []
    while page.view["state"] != "won" and len(hints) < MAX_GAME_LENGTH:
        hints.append(page.job("hint", fair=fair))
        if not (move := hints[-1]["move"]):
            break
        pick = {"from": move["from"], "count": move["count"]}
        reply = page.ask("draw") if move["from"] == "stock" else page.ask("tap", **pick)
        assert "error" not in reply, reply["error"]
    return hints
