from pathlib import Path

import pytest

from support.player import DESKTOP, PHONE
from support.positions import SLIP, nearly_won, one_slip, stuck, with_idle

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}

FIND_FAULTS = """async () => {
  const { violations } = await axe.run();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  const controls = "button, a, input, summary, [role=button]";
  for (const control of document.querySelectorAll(controls)) {
    const { width, height } = control.getBoundingClientRect();
    if (width > 0 && Math.min(width, height) < 43.9) found.push(`small: ${control.outerHTML}`);
  }
  return found;
}"""


def screens(player):
    """Visits every screen, yielding its name while it is on show."""
    player.open_position(one_slip()).page.evaluate(AXE.read_text("utf-8"))
    yield "first visit"
    player.play(SLIP, "d")
    player.ask_for_hint()
    yield "a lost game"
    waste = "8 unseen cards"
    for opener in ("Lucas, one deck", "Deal options", "Settings", "More", waste):
        player.press(opener)
        yield opener
        player.press("Close")
    for item in ("Daily deal", "Records", "Share", "How to play", "About Lucas"):
        player.choose_from_more(item)
        player.wait_until_idle()
        yield item
        player.press("Close")
    player.choose_from_more("Review this game")
    player.button("Next move").wait_for()
    yield "review"
    player.press("Close review", "Restart")
    with player.paused_timers():
        player.choose_from_more("Watch the coach finish")
        player.wait_for_more_moves(0)
        player.press("Pause")
    yield "watching"
    player.follow_link("#deal=5&variant=one-deck")
    yield "a question"
    player.press("Open the link")
    player.follow_position(stuck())
    yield "stuck"
    player.follow_position(nearly_won())
    player.play("d", "w-f")
    player.button("Start a new deal").wait_for()
    yield "won"


# The theme sets the colours and the device the sizes, so two runs see all of both.
@pytest.mark.parametrize(("device", "theme"), [(DESKTOP, "dark"), (SMALL_PHONE, "light")])
def test_every_screen_passes_axe_and_has_large_controls(new_player, device, theme):
    player = new_player(device, color_scheme=theme)
    faults = {
        name: found for name in screens(player) if (found := player.page.evaluate(FIND_FAULTS))
    }
    assert faults == {}


def test_cards_moves_and_the_legal_moves_are_announced(shared_player):
    player = shared_player().open_position(with_idle("5D 7H", "8H", waste="KH", stock="2S"))
    player.tap_at(5, player.page.viewport_size["height"] - 100)  # Bare felt, as a last release.
    pile = player.button("Pile 1: 7 of hearts, on 5 of diamonds")
    assert player.page.get_by_role("img", name="7 of hearts, pile 1").count() == 1
    pile.focus()
    player.page.keyboard.press("l")
    player.wait_for_text("#announcer", "7 of hearts onto the 8 of hearts. Turn the stock.")
    pile.dispatch_event("click")
    player.wait_for_text("#announcer", "onto the 8 of hearts. That uncovers the 5 of diamonds.")
    player.page.keyboard.press("d")
    player.wait_for_text("#announcer", "Turned the 2 of spades.")
    player.page.keyboard.press("?")
    player.wait_for_text("dialog", "List the possible moves")
