from support.legibility import Size, measure, survey
from support.player import PHONE

SPOIL = """([selector, style]) => Object.assign(document.querySelector(selector).style, style)"""
SPOILERS = {
    "cut": ("#deal-name", {"maxWidth": "20px", "overflow": "hidden"}),
    "broken": (
        ".tool-restart span",
        {"whiteSpace": "normal", "width": "20px", "wordBreak": "break-all"},
    ),
    "overprinted": ("#clock", {"marginLeft": "-40px"}),
    "over a card": ("#status", {"translate": "0 50px"}),
    "tiny": ("#clock", {"fontSize": "8px"}),
    "off the screen": ("#app-tools", {"translate": "30px"}),
}


def test_no_text_is_cut_or_overprinted_and_the_table_holds_still(join):
    assert survey(join(PHONE, {"verdict": True})) == {}


def test_the_measure_sees_each_kind_of_fault(join):
    player = join(PHONE).visit("#deal=1")
    for kind, (selector, style) in SPOILERS.items():
        player.page.evaluate(SPOIL, [selector, style])
        faults, _ = measure(player, Size(390, 664))
        player.page.evaluate(SPOIL, [selector, dict.fromkeys(style, "")])
        assert any(fault.startswith(kind) for fault in faults), (kind, faults)
