"""What the hosted site and the single file are both made from."""

from dataclasses import dataclass

from .folders import Files
from .runtime import Runtime
from .words import ENGLISH, Language


@dataclass(frozen=True)
class Ingredients:
    runtime: Runtime
    courts: Files
    icons: Files
    languages: dict[str, Language]
    notices: str
    url: str | None
    """Where the site will be, ending in a slash."""
    source: str | None
    """Its repository, where a translation can be corrected."""

    @property
    def english(self) -> Language:
        return self.languages[ENGLISH]
