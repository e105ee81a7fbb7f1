"""Loads the languages in web/locales, each as a compiled script and as plain messages."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass

from .cache import run_in_node
from .folders import read_folder
from .paths import WEB

ENGLISH = "en"
# Messages that the page needs before the language's script has run, or if it fails to load.
EARLY_MESSAGE_KEYS = (
    "page.title",
    "page.description",
    "startup.tooOld",
    "startup.openedAsFile",
    "startup.retry",
    "startup.failure.download",
)


@dataclass(frozen=True)
class Language:
    code: str
    script: bytes
    messages: dict[str, str]

    def file_name(self, stem: str, suffix: str) -> str:
        return f"{stem}{suffix}" if self.code == ENGLISH else f"{stem}-{self.code}{suffix}"

    def fill(self, template: str, escape: Callable[[str], str]) -> str:
        """Replaces each `{some.key}` with that message, which must have no placeholders."""
        return re.sub(r"\{(\w+\.[\w.]+)\}", lambda found: escape(self.messages[found[1]]), template)

    def describe(self, **locations: str) -> dict[str, object]:
        """Returns the `Language` object that js/runtime/languages.js reads."""
        return {
            "name": self.messages["language.name"],
            "tag": self.messages["language.tag"],
            "earlyMessages": {key: self.messages[key] for key in EARLY_MESSAGE_KEYS},
            **locations,
        }


def build_languages() -> dict[str, Language]:
    catalogues = read_folder(WEB / "locales")
    built = run_in_node("languages.js", catalogues, bundles=("js/text/message-runtime.js",))
    codes = [name.removesuffix(".js") for name in built if name.endswith(".js")]
    return {
        code: Language(code, built[f"{code}.js"], json.loads(built[f"{code}.json"]))
        for code in codes
    }
