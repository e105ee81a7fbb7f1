"""The languages in web/locales, compiled for the page and plain for what no script fills in."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass

from .cache import in_node
from .folders import read_folder
from .paths import WEB

ENGLISH = "en"
# Needed before a language's script has run, or when it never will.
EARLY_KEYS = (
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

    def describe(self, **places: str) -> dict[str, object]:
        """What js/runtime/languages.js reads."""
        return {
            "name": self.messages["language.name"],
            "tag": self.messages["language.tag"],
            "words": {key: self.messages[key] for key in EARLY_KEYS},
            **places,
        }


def build_languages() -> dict[str, Language]:
    runtime = {"runtime.js": (WEB / "js/text/message-runtime.js").read_bytes()}
    sources = read_folder(WEB / "locales") | runtime
    made = in_node("languages.js", sources)
    codes = [name.removesuffix(".js") for name in made if name.endswith(".js")]
    return {
        code: Language(code, made[f"{code}.js"], json.loads(made[f"{code}.json"])) for code in codes
    }
