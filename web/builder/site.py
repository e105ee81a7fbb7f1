"""Puts the whole site together."""

from dataclasses import replace

from .downloads import build_downloads
from .folders import Files
from .hosted import build_hosted
from .images import app_icons, court_figures
from .inputs import SiteInputs
from .languages import build_languages
from .paths import ROOT
from .runtime import build_runtime, read_project
from .single_file import build_single_file
from .toolchain import install_packages


def build_site(url: str | None = None, source: str | None = None, downloads: bool = False) -> Files:
    install_packages()
    inputs = SiteInputs(
        runtime=build_runtime(),
        courts=court_figures(),
        icons=app_icons(),
        languages=build_languages(),
        notices="\n".join((ROOT / name).read_text("utf-8") for name in ("LICENSE", "NOTICE")),
        version=read_project()["version"],
        url=url,
        source=source,
    )
    site = {"lucas.html": build_single_file(inputs)} | build_hosted(inputs)
    if not downloads:
        return site
    packages = build_downloads(site)
    links = {name: link for name, (link, _) in packages.items()}
    return site | build_hosted(replace(inputs, downloads=links)) | dict(packages.values())
