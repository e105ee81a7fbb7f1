"""The invariants that the monkey checks in each snapshot of the page."""

from functools import lru_cache

from support.player import expected_table, load_save

OWN_GAME_MODES = ("playing", "watching")


def check_screen(snapshot):
    """In every mode the screen equals the engine's view."""
    view = snapshot["view"]
    face_up = sorted(tuple(card) for card in snapshot["cards"] if card[0])
    expected = [
        (place, index, card[1])
        for place, cards in view["places"].items()
        for index, card in enumerate(cards)
        if place != "stock"
    ]
    assert face_up == sorted(expected)
    assert len(snapshot["cards"]) == len(face_up) + len(view["places"]["stock"])
    assert len(snapshot["cards"]) in (52, 104)
    shown, sent = ((one["moves"], one["state"]) for one in (snapshot, view))
    assert shown == sent, (shown, sent)
    has_finish = any(control["name"] == "Finish" for control in snapshot["controls"])
    assert not has_finish or "finish" in view["commands"]
    if view["mode"] in OWN_GAME_MODES:
        check_own_game(view, saved_game(snapshot["save"]))


def check_own_game(view, game):
    """The view equals the save, replayed here through the rules."""
    shown = {
        place: [card[1] for card in cards]
        for place, cards in view["places"].items()
        if cards and place != "stock"
    }
    assert shown == expected_table(game.position) and view["moves"] == game.cursor
    assert view["state"] == ("won" if game.won else "stuck" if game.stuck else "playing")


@lru_cache(maxsize=1)
def saved_game(save):
    return load_save(save).game
