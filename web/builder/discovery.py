"""What search engines and link previews read: tags, structured data and the sitemap."""

import html
from collections.abc import Iterable

from .ingredients import Ingredients
from .markup import json_tag, tag
from .words import ENGLISH, Language

PREVIEW = "preview.png"
PREVIEW_SIZE = (1200, 630)


def rules_name(language: Language) -> str:
    return language.file_name("rules", ".html")


def game_tags(ingredients: Ingredients) -> list[str]:
    english, url = ingredients.english, ingredients.url
    words = english.messages
    facts: dict[str, object] = {
        "@type": ["VideoGame", "WebApplication"],
        "name": words["page.appName"],
        "description": words["page.description"],
        "applicationCategory": "GameApplication",
        "genre": ["Solitaire", "Card game"],
        "playMode": "https://schema.org/SinglePlayer",
        "operatingSystem": "Any",
        "inLanguage": list(ingredients.languages),
        "isAccessibleForFree": True,
        "offers": {"@type": "Offer", "price": "0", "priceCurrency": "USD"},
    }
    return _tags(english, "page", url, "", facts)


def rules_tags(ingredients: Ingredients, language: Language) -> list[str]:
    words, url = language.messages, ingredients.url
    facts: dict[str, object] = {
        "@type": "Article",
        "headline": words["rules.heading"],
        "description": words["rules.description"],
        "inLanguage": language.code,
        "about": {"@type": "Game", "name": words["page.appName"]},
    }
    tags = _tags(language, "rules", url, rules_name(language), facts)
    if url:
        versions = ingredients.languages | {"x-default": ingredients.languages[ENGLISH]}
        tags += [
            tag("link", rel="alternate", hreflang=code, href=url + rules_name(version))
            for code, version in versions.items()
        ]
    return tags


def sitemap(url: str, languages: Iterable[Language]) -> bytes:
    pages = ["", *map(rules_name, languages)]
    entries = "".join(f"  <url><loc>{html.escape(url + page)}</loc></url>\n" for page in pages)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    ).encode()


def _tags(
    language: Language, group: str, url: str | None, page: str, facts: dict[str, object]
) -> list[str]:
    """With no `url` the picture's address is relative, which only some previews follow."""
    words = language.messages
    shown = {
        "title": words[f"{group}.title"],
        "description": words[f"{group}.description"],
        "image": (url or "") + PREVIEW,
        "image:alt": words["page.preview"],
    }
    subtags = words["language.tag"].split("-")
    graph = shown | {
        "type": "article" if page else "website",
        "site_name": words["page.appName"],
        "locale": "_".join(subtag for subtag in subtags if not subtag.istitle()),
        "image:width": str(PREVIEW_SIZE[0]),
        "image:height": str(PREVIEW_SIZE[1]),
    }
    tags = []
    if url:
        graph["url"] = url + page
        facts = facts | {"url": url + page, "image": shown["image"]}
        tags.append(tag("link", rel="canonical", href=url + page))
    twitter = {"card": "summary_large_image"} | shown
    return [
        *tags,
        *(tag("meta", property=f"og:{name}", content=value) for name, value in graph.items()),
        *(tag("meta", name=f"twitter:{name}", content=value) for name, value in twitter.items()),
        json_tag('type="application/ld+json"', {"@context": "https://schema.org"} | facts),
    ]
