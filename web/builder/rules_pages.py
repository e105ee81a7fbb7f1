"""rules.html and its translations: Help's text and pictures, as pages that need no script."""

import json
import re
from collections.abc import Mapping

from .discovery import rules_name, rules_tags
from .errors import BuildError
from .folders import Files
from .ingredients import Ingredients
from .markup import fill_template, policy_tag
from .toolchain import run_node
from .words import ENGLISH


def build_rules_pages(
    ingredients: Ingredients, courts: Mapping[str, str], head: list[str]
) -> Files:
    languages = ingredients.languages
    pages = [
        {
            "code": code,
            "tag": language.messages["language.tag"],
            "name": language.messages["language.name"],
            "script": language.script.decode(),
            "url": rules_name(language),
            "game": "./" if code == ENGLISH else f"./?lang={code}",
        }
        for code, language in languages.items()
    ]
    site = {
        "courts": courts,
        "pages": pages,
        "source": ingredients.source,
        "catalogue": json.loads(ingredients.runtime.surveys),
    }
    bodies = json.loads(run_node("rules.js", stdin=json.dumps(site)))
    policy = policy_tag(**dict.fromkeys(("style", "font", "img"), "'self'"))
    return {
        rules_name(language): fill_template(
            "rules.html",
            language,
            head="\n".join([policy, *head, *rules_tags(ingredients, language)]),
            body=bodies[code],
        ).encode()
        for code, language in languages.items()
    }


def with_system_theme(style: bytes) -> bytes:
    """In the game a script chooses the dark theme. Here the system's preference does."""
    themed, count = re.subn(
        rb":root\[data-theme=dark\](\{.*?\})", rb"@media(prefers-color-scheme:dark){:root\1}", style
    )
    if count != 1:
        raise BuildError('web/css/theme.css must hold one rule for :root[data-theme="dark"].')
    return themed
