"""The catalogue's plain messages, for the files that no script fills in."""

import json
import re
from collections.abc import Callable

from .paths import WEB

LANGUAGE = "en"


def read_catalogue() -> dict[str, str]:
    messages: dict[str, str] = json.loads((WEB / "locales" / f"{LANGUAGE}.json").read_bytes())
    return messages


def fill_words(template: str, escape: Callable[[str], str]) -> str:
    """Replaces each `{some.key}` with that message, which must have no placeholders."""
    messages = read_catalogue()
    return re.sub(r"\{(\w+\.[\w.]+)\}", lambda found: escape(messages[found[1]]), template)
