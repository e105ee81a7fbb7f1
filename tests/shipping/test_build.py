"""build.py, run as a user would run it."""

import io
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from builder.downloads import build_downloads
from builder.errors import BuildError
from builder.folders import read_folder
from builder.output import write_site
from support.building import ROOT, copy_checkout, run_build
from support.serving import fetch, started_server


def path_with(folder, **scripts):
    """Returns an environment whose PATH holds only these shell scripts."""
    folder.mkdir()
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return os.environ | {"PATH": str(folder)}


@pytest.mark.parametrize(
    ("programs", "reason"),
    [
        ({}, "node is not on PATH. Install Node.js 20"),
        ({"node": "echo v18.19.0"}, "Node.js v18.19.0 is too old"),
        ({"node": "echo v20.0.0"}, "npm is not on PATH"),
        ({"node": "echo v20.0.0", "npm": "echo offline >&2; exit 1"}, "needs the network once"),
    ],
)
def test_a_missing_tool_gives_a_plain_error(tmp_path, programs, reason):
    root = copy_checkout(tmp_path / "checkout", with_packages=False)
    done = run_build(root=root, env=path_with(tmp_path / "bin", **programs))
    assert done.returncode == 2
    assert reason in done.stderr
    assert "Traceback" not in done.stderr
    assert not (root / "dist").exists()


def test_serve_builds_and_serves_and_a_rebuild_needs_no_npm(site, tmp_path):
    only_node = path_with(tmp_path / "bin", node=f'exec "{shutil.which("node")}" "$@"')
    options = ["--out", tmp_path / "site", "--serve", "--port", "0"]
    with started_server([sys.executable, ROOT / "build.py", *options], env=only_node) as url:
        assert fetch(url) == (site / "index.html").read_bytes()


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    write_site(tmp_path, {"index.html": b"1", "assets/1/old.whl": b"1", "assets/old.js": b"1"})
    (tmp_path / "assets/photo.jpg").write_text("mine")
    write_site(tmp_path, {"index.html": b"2", "assets/new.js": b"2"})
    assert read_folder(tmp_path) == {
        "CNAME": b"mine",
        "assets/new.js": b"2",
        "assets/photo.jpg": b"mine",
        "index.html": b"2",
    }
    assert not (tmp_path / "assets/1").exists()


@pytest.mark.parametrize("out", [".", "index.html"])
def test_a_users_file_is_never_overwritten(tmp_path, out):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match=r"index\.html"):
        write_site(tmp_path / out, {"assets/app.js": b"ours", "index.html": b"ours"})
    assert read_folder(tmp_path) == {"index.html": b"mine"}


def test_a_damaged_file_list_removes_nothing_outside_the_folder(tmp_path):
    (tmp_path / "diary").write_text("mine")
    (tmp_path / "out").mkdir()
    (tmp_path / "out/.lucas-files").write_text(f"../diary\n{tmp_path / 'diary'}\n\n")
    write_site(tmp_path / "out", {"index.html": b"ours"})
    assert (tmp_path / "diary").read_text() == "mine"


def test_the_pages_wheel_holds_the_engine_alone(site):
    [wheel] = site.rglob("*.whl")
    names = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    engine = {
        f"lucas/{name}c" if name.endswith(".py") else f"lucas/{name}"
        for name in read_folder(ROOT / "engine/lucas")
        if not name.startswith(("__main__.py", "cli/", "tools/"))
    }
    assert names == engine


@pytest.mark.parametrize("name", ["notices.txt", "lucas.html"])
def test_the_notices_ship_with_the_game(site, name):
    shipped = (site / name).read_text("utf-8")
    assert (ROOT / "LICENSE").read_text("utf-8") in shipped
    assert (ROOT / "NOTICE").read_text("utf-8") in shipped


def test_the_notice_names_the_pyodide_that_ships():
    query = ["node", "-p", "require('pyodide/package.json').version"]
    version = subprocess.check_output(query, cwd=ROOT / "web", text=True).strip()
    assert f"Pyodide {version}\n" in (ROOT / "NOTICE").read_text("utf-8")


def test_cached_pictures_are_redrawn_when_a_module_that_they_import_changes(site, tmp_path):
    root = copy_checkout(tmp_path)
    # The pictures import this module only indirectly.
    with (root / "web/js/widgets/dom.js").open("a") as module:
        module.write("\nthrow new Error('the changed module ran');\n")
    stderr = run_build(root=root).stderr
    assert "pictures.js failed" in stderr
    assert "Error: the changed module ran" in stderr


def test_the_downloads_are_the_wheel_and_a_zip_of_the_site(monkeypatch):
    # Without the site in the wheel, which test_install.py covers, pip takes a second.
    monkeypatch.setenv("HATCH_BUILD_NO_HOOKS", "true")
    downloads = build_downloads({"index.html": b"page"})
    (wheel_url, wheel), (site_url, archive) = downloads["wheel"], downloads["site"]
    assert re.fullmatch(r"downloads/lucas_solitaire-[\d.]+-py3-none-any\.whl", wheel_url)
    assert "lucas/__main__.py" in zipfile.ZipFile(io.BytesIO(wheel)).namelist()
    assert site_url == "downloads/lucas-site.zip"
    assert zipfile.ZipFile(io.BytesIO(archive)).read("lucas/index.html") == b"page"
