"""rules.html and its translations: Help's text and pictures, as pages that need no script."""

import json
import re
from collections.abc import Mapping

from .errors import BuildError
from .folders import Files
from .inputs import SiteInputs
from .languages import ENGLISH
from .markup import csp_tag, fill_template
from .seo import rules_file_name, rules_tags
from .toolchain import run_node


def build_rules_pages(inputs: SiteInputs, courts: Mapping[str, str], head: list[str]) -> Files:
    languages = inputs.languages
    pages = [
        {
            "code": code,
            "tag": language.messages["language.tag"],
            "name": language.messages["language.name"],
            "script": language.script.decode(),
            "url": rules_file_name(language),
            "game": "./" if code == ENGLISH else f"./?lang={code}",
        }
        for code, language in languages.items()
    ]
    site = {
        "courts": courts,
        "pages": pages,
        "source": inputs.source,
        "catalogue": json.loads(inputs.runtime.catalogue_summaries),
    }
    bodies = json.loads(run_node("rules.js", stdin=json.dumps(site)))
    policy = csp_tag(**dict.fromkeys(("style", "font", "img"), "'self'"))
    return {
        rules_file_name(language): fill_template(
            "rules.html",
            language,
            head="\n".join([policy, *head, *rules_tags(inputs, language)]),
            body=bodies[code],
        ).encode()
        for code, language in languages.items()
    }


def with_system_theme(style: bytes) -> bytes:
    """Makes the dark theme follow the system's preference, since no script is there to set it."""
    themed, count = re.subn(
        rb":root\[data-theme=dark\](\{.*?\})", rb"@media(prefers-color-scheme:dark){:root\1}", style
    )
    if count != 1:
        raise BuildError('web/css/theme.css must hold one rule for :root[data-theme="dark"].')
    return themed
