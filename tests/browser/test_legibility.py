from support.legibility import Size, find_faults_on_all_screens, measure
from support.player import PHONE

SET_STYLE = (
    """([selector, style]) => Object.assign(document.querySelector(selector).style, style)"""
)
FAULTY_STYLES = {
    "cut": ("#moves", {"maxWidth": "20px", "overflow": "hidden"}),
    "broken": (
        ".tool-restart span",
        {"whiteSpace": "normal", "width": "20px", "wordBreak": "break-all"},
    ),
    "overprinted": ("#clock", {"marginLeft": "-40px"}),
    "over a card": ("#score", {"translate": "0 30px"}),
    "tiny": ("#clock", {"fontSize": "8px"}),
    "off the screen": ("#app-tools", {"translate": "30px"}),
}


def test_no_text_is_cut_or_overprinted_and_the_table_keeps_its_size(shared_player):
    assert find_faults_on_all_screens(shared_player(PHONE, {"verdict": True})) == {}


def test_the_checker_finds_each_kind_of_fault(shared_player):
    player = shared_player(PHONE).visit("#deal=1")
    for kind, (selector, style) in FAULTY_STYLES.items():
        player.page.evaluate(SET_STYLE, [selector, style])
        faults, _ = measure(player, Size(390, 664))
        player.page.evaluate(SET_STYLE, [selector, dict.fromkeys(style, "")])
        assert any(fault.startswith(kind) for fault in faults), (kind, faults)
