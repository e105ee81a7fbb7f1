"""The pictures that the build makes: court figures and app icons."""

from .cache import cached_step
from .folders import Files, read_folder
from .paths import WEB
from .toolchain import run_node


def court_figures() -> Files:
    return cached_step("courts", {}, lambda folder: run_node("courts.js", folder / "out"))


def app_icons() -> Files:
    sources = read_folder(WEB / "icons")
    rendered = cached_step("icons", sources, lambda folder: run_node("icons.js", folder / "out"))
    return sources | rendered
