"""Puts the whole site together."""

from .art import app_icons, court_figures
from .folders import Files
from .hosted import build_hosted
from .paths import ROOT
from .runtime import build_runtime
from .single_file import build_single_file
from .toolchain import install_packages


def build_site() -> Files:
    install_packages()
    notices = "\n".join((ROOT / name).read_text("utf-8") for name in ("LICENSE", "NOTICE"))
    ingredients = build_runtime(), court_figures(), app_icons(), notices
    return {"lucas.html": build_single_file(*ingredients)} | build_hosted(*ingredients)
