"""Basic actions on the game's page, for the shipping tests and the cross-browser check."""

from support.player import READ_TABLE, TOP_CARD_BOX

READY = "() => document.body.dataset.state === 'playing'"
OFFLINE_READY = "() => document.body.dataset.offline === 'ready'"
TABLE_DIFFERS = f"(before) => JSON.stringify(({READ_TABLE})()) !== JSON.stringify(before)"
HINTED_PLACES = """() => {
  const place = (end) => document.querySelector(`[data-hint="${end}"]`)?.dataset.pile;
  return place("from") && [place("from"), place("to") ?? null];
}"""


def open_game(page, url, *, offline_ready=False):
    page.goto(url)
    page.wait_for_function(OFFLINE_READY if offline_ready else READY)
    return page


def skip_engine(page):
    """Keeps Python from starting, which saves most of the cost of loading the page."""
    page.add_init_script("window.Worker = class { postMessage() {} addEventListener() {} }")


def reload_game(page):
    page.reload()
    page.wait_for_function(READY)


def visible_cards(page):
    return page.evaluate(READ_TABLE)


def centre_of(page, place):
    box = page.evaluate(TOP_CARD_BOX, place)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def draw_card(page):
    """Clicks the stock, waits for the move, and returns the visible cards."""
    before = visible_cards(page)
    page.mouse.click(*centre_of(page, "stock"))
    page.wait_for_function(TABLE_DIFFERS, arg=before)
    return visible_cards(page)


def take_hint(page):
    """Clicks Hint, and returns the source and target places that it marks."""
    page.get_by_role("button", name="Hint", exact=True).click()
    return page.wait_for_function(HINTED_PLACES).json_value()
