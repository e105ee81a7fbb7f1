"""The few steps of a visit that the shipping tests and the benchmarks need."""

from support.player import READ_TABLE, TOP_BOX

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


def reload_game(page):
    page.reload()
    page.wait_for_function(READY)


def cards_on_show(page):
    return page.evaluate(READ_TABLE)


def centre_of(page, place):
    box = page.evaluate(TOP_BOX, place)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def turn_stock(page):
    """Returns the cards on show once the engine has made the move."""
    before = cards_on_show(page)
    page.mouse.click(*centre_of(page, "stock"))
    page.wait_for_function(TABLE_DIFFERS, arg=before)
    return cards_on_show(page)


def take_hint(page):
    """Returns the places that the hint names, from and to."""
    page.get_by_role("button", name="Hint", exact=True).click()
    return page.wait_for_function(HINTED_PLACES).json_value()
