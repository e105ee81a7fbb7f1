"""What search engines and link previews read: tags, structured data and the sitemap."""

import html
from collections.abc import Iterable

from .inputs import SiteInputs
from .languages import ENGLISH, Language
from .markup import json_tag, tag

PREVIEW = "preview.png"
PREVIEW_SIZE = (1200, 630)


def rules_file_name(language: Language) -> str:
    return language.file_name("rules", ".html")


def game_tags(inputs: SiteInputs) -> list[str]:
    english, url = inputs.english, inputs.url
    messages = english.messages
    structured_data: dict[str, object] = {
        "@type": ["VideoGame", "WebApplication"],
        "name": messages["page.appName"],
        "description": messages["page.description"],
        "applicationCategory": "GameApplication",
        "genre": ["Solitaire", "Card game"],
        "playMode": "https://schema.org/SinglePlayer",
        "operatingSystem": "Any",
        "inLanguage": list(inputs.languages),
        "isAccessibleForFree": True,
        "offers": {"@type": "Offer", "price": "0", "priceCurrency": "USD"},
    }
    return _tags(english, "page", url, "", structured_data)


def rules_tags(inputs: SiteInputs, language: Language) -> list[str]:
    messages, url = language.messages, inputs.url
    structured_data: dict[str, object] = {
        "@type": "Article",
        "headline": messages["rules.heading"],
        "description": messages["rules.description"],
        "inLanguage": language.code,
        "about": {"@type": "Game", "name": messages["page.appName"]},
    }
    tags = _tags(language, "rules", url, rules_file_name(language), structured_data)
    if url:
        versions = inputs.languages | {"x-default": inputs.languages[ENGLISH]}
        tags += [
            tag("link", rel="alternate", hreflang=code, href=url + rules_file_name(version))
            for code, version in versions.items()
        ]
    return tags


def sitemap(url: str, languages: Iterable[Language]) -> bytes:
    pages = ["", *map(rules_file_name, languages)]
    entries = "".join(f"  <url><loc>{html.escape(url + page)}</loc></url>\n" for page in pages)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    ).encode()


def _tags(
    language: Language, group: str, url: str | None, page: str, structured_data: dict[str, object]
) -> list[str]:
    """The Open Graph, Twitter and JSON-LD tags of a page. `group` prefixes its message keys.

    With no `url` the picture's address is relative, which only some link previews follow.
    """
    messages = language.messages
    common = {
        "title": messages[f"{group}.title"],
        "description": messages[f"{group}.description"],
        "image": (url or "") + PREVIEW,
        "image:alt": messages["page.preview"],
    }
    subtags = messages["language.tag"].split("-")
    open_graph = common | {
        "type": "article" if page else "website",
        "site_name": messages["page.appName"],
        "locale": "_".join(subtag for subtag in subtags if not subtag.istitle()),
        "image:width": str(PREVIEW_SIZE[0]),
        "image:height": str(PREVIEW_SIZE[1]),
    }
    tags = []
    if url:
        open_graph["url"] = url + page
        structured_data = structured_data | {"url": url + page, "image": common["image"]}
        tags.append(tag("link", rel="canonical", href=url + page))
    twitter = {"card": "summary_large_image"} | common
    return [
        *tags,
        *(tag("meta", property=f"og:{name}", content=value) for name, value in open_graph.items()),
        *(tag("meta", name=f"twitter:{name}", content=value) for name, value in twitter.items()),
        json_tag(
            'type="application/ld+json"', {"@context": "https://schema.org"} | structured_data
        ),
    ]
