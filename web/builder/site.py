"""Puts the whole site together."""

from .art import app_icons, court_figures
from .folders import Files
from .hosted import build_hosted
from .ingredients import Ingredients
from .paths import ROOT
from .runtime import build_runtime
from .single_file import build_single_file
from .toolchain import install_packages
from .words import build_languages


def build_site(url: str | None = None, source: str | None = None) -> Files:
    install_packages()
    ingredients = Ingredients(
        runtime=build_runtime(),
        courts=court_figures(),
        icons=app_icons(),
        languages=build_languages(),
        notices="\n".join((ROOT / name).read_text("utf-8") for name in ("LICENSE", "NOTICE")),
        url=url,
        source=source,
    )
    return {"lucas.html": build_single_file(ingredients)} | build_hosted(ingredients)
