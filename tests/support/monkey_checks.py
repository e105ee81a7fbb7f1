"""What must hold of each look that the monkey takes at the page."""

from functools import lru_cache

from support.player import Player, places_of

OWN_GAME_MODES = ("playing", "watching")


def check_screen(seen):
    """In every mode the screen equals the engine's view."""
    view = seen["view"]
    face_up = sorted(tuple(card) for card in seen["cards"] if card[0])
    expected = [
        (place, index, card[1])
        for place, cards in view["places"].items()
        for index, card in enumerate(cards)
        if place != "stock"
    ]
    assert face_up == sorted(expected)
    assert len(seen["cards"]) == len(face_up) + len(view["places"]["stock"])
    assert len(seen["cards"]) in (52, 104) and seen["carried"] == 0
    assert (seen["moves"], seen["state"]) == (view["moves"], view["state"])
    has_finish = any(control["name"] == "Finish" for control in seen["controls"])
    assert not has_finish or "finish" in view["takes"]
    if view["mode"] in OWN_GAME_MODES:
        check_own_game(view, replayed(seen["save"]))


def check_own_game(view, game):
    """The view equals the save, replayed here through the rules."""
    shown = {
        place: [card[1] for card in cards]
        for place, cards in view["places"].items()
        if cards and place != "stock"
    }
    assert shown == places_of(game.position) and view["moves"] == game.cursor
    assert view["state"] == ("won" if game.won else "stuck" if game.stuck else "playing")


@lru_cache(maxsize=1)
def replayed(save):
    return Player.replayed(save).game
