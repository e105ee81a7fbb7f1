"""The inputs that the hosted site and lucas.html share."""

from dataclasses import dataclass

from .folders import Files
from .languages import ENGLISH, Language
from .runtime import Runtime


@dataclass(frozen=True)
class SiteInputs:
    runtime: Runtime
    courts: Files
    icons: Files
    languages: dict[str, Language]
    notices: str
    version: str
    url: str | None
    """Where the site will be, ending in a slash."""
    source: str | None
    """The URL of its repository, where a translation can be corrected."""
    downloads: dict[str, str] | None = None
    """The URLs of the `wheel` and of the zip of the `site`, where they are published."""

    @property
    def english(self) -> Language:
        return self.languages[ENGLISH]
