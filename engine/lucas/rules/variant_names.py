"""The other names that people give the variants: common spellings, and the page's translations."""

import re
from unicodedata import normalize

# Each pattern is matched against a name's `_letters`. U+02BC is an apostrophe that counts as one.
_SPELLINGS = {
    "two-deck": "lucas|(lucas)?(2|two|double)(deck|pack)s?(lucas)?",
    "one-deck": "(lucas)?(1|one|single)(deck|pack)s?(lucas)?",
    "forty-thieves": "(40|fou?rty)thieves",
    "fortunes-favor": "fortune\u02bc?s?favou?rs?",
}
# As in web/locales, under ``setting.variant``.
_TRANSLATIONS = {
    "one-deck": (
        *("Lucas, ein Deck", "Lucas, una baraja", "Lucas, un jeu", "Lucas, un mazzo"),
        *("Lucas, één pak", "Lucas, jedna talia", "Lucas, um baralho", "Lucas, одна колода"),
        *("Lucas, 1 колода", "Lucas, 1デッキ", "Lucas, 一副牌"),
    ),
    "limited": ("リミテッド", "Лимитед"),
    "forty-thieves": (
        *("Vierzig Räuber", "Cuarenta Ladrones", "Quarante Voleurs", "Quaranta Ladroni"),
        *("Quarenta Ladrões", "Сорок разбойников", "40人の盗賊", "四十大盗"),
    ),
    "fortunes-favor": ("Милость фортуны", "運命の恵み", "命运眷顾"),
    "blockade": ("Блокада", "ブロッケード", "封锁"),
    "josephine": ("Жозефина", "ジョセフィーヌ", "约瑟芬"),
}


def is_name_of(variant: str, text: str) -> bool:
    """Whether the text names this variant, whatever its case, accents, spaces and punctuation."""
    typed = _letters(text).removeprefix("the").removesuffix("solitaire")
    if variant in _SPELLINGS and re.fullmatch(_SPELLINGS[variant], typed):
        return True
    return typed in map(_letters, (variant, *_TRANSLATIONS.get(variant, ())))


def _letters(text: str) -> str:
    """The letters and digits alone, in lower case, without accents or full-width forms."""
    return "".join(filter(str.isalnum, normalize("NFKD", text).lower()))
