"""`lucas play`, installed outside the checkout."""

import os
import shutil
import socket
import subprocess
import sys
import time

import pytest

from builder.folders import read_folder
from lucas.cli.server import HOST, USUAL_PORT
from support.building import copy_checkout
from support.chromium import HANG_TIMEOUT_SECONDS
from support.page_steps import draw_card, open_game
from support.serving import fetch, started_server

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]
# Preloaded into Node: npm may use the network, but the build's own scripts may not.
FORBID_NETWORK = """if (/[/]builder[/]node[/]/.test(process.argv[1]))
  require("net").Socket.prototype.connect = () => process.exit(9);"""


def install(requirement, venv, **options):
    """Installs into a new virtual environment, and returns its `lucas` command."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    subprocess.run([*PIP, "--python", venv, "install", requirement], check=True, **options)
    return venv / "bin/lucas"


def install_from_git(folder):
    """The tests' one build from scratch: no npm packages, no cache, and an unusual environment."""
    root = copy_checkout(folder / "repository", with_packages=False)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        subprocess.run([*git, *arguments], cwd=root, check=True, capture_output=True)
    clone_parent, preload = folder / "another place é", folder / "forbid-network.cjs"
    clone_parent.mkdir()
    preload.write_text(FORBID_NETWORK)
    environment = os.environ | {
        "TMPDIR": str(clone_parent),
        "TZ": "Pacific/Kiritimati",
        "PYTHONHASHSEED": "7",
        "LC_ALL": "C",
        "NODE_OPTIONS": f'--require "{preload}"',
    }
    install(f"git+{root.as_uri()}", folder / "venv", env=environment, umask=0o077)
    shutil.rmtree(root)


@pytest.fixture(scope="session")
def venv(build_once):
    return build_once("installed", install_from_git) / "venv"


@pytest.fixture
def lucas(venv):
    return venv / "bin/lucas"


def test_a_build_from_scratch_in_another_environment_gives_the_same_bytes(venv, site):
    [installed] = venv.glob("lib/*/site-packages/lucas/cli/site")
    theirs, ours = read_folder(installed), read_folder(site)
    assert [name for name in theirs | ours if theirs.get(name) != ours.get(name)] == []


def test_the_installed_game_plays_without_node(lucas, page, tmp_path):
    command = [lucas, "play", "--port", "0", "--no-browser"]
    with started_server(command, cwd=tmp_path, env={"PATH": ""}) as url:
        open_game(page, url, offline_ready=True)
        assert draw_card(page)


def test_play_opens_the_address_that_it_prints(lucas, tmp_path):
    opener, opened = tmp_path / "browser", tmp_path / "opened"
    opener.write_text(f'#!/bin/sh\necho "$1" > "{opened}.new" && mv "{opened}.new" "{opened}"\n')
    opener.chmod(0o755)
    environment = os.environ | {"BROWSER": str(opener)}
    with started_server([lucas, "play", "--port", "0"], env=environment) as url:
        deadline = time.monotonic() + HANG_TIMEOUT_SECONDS
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        assert opened.read_text().strip() == url


def test_a_port_in_use_is_refused_in_one_line(lucas):
    with socket.create_server((HOST, 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run([lucas, "play", "--port", port], capture_output=True, text=True)
    assert done.returncode == 2
    [reason] = done.stderr.splitlines()
    assert f"port {port}" in reason


def test_a_second_copy_takes_another_port(lucas):
    command = [lucas, "play", "--no-browser"]
    with started_server(command) as first, started_server(command) as second:
        assert second != first
        assert f":{USUAL_PORT}/" not in second
        assert b"<title>Lucas" in fetch(second)


def test_a_wheel_built_without_the_game_says_so(tmp_path):
    root = copy_checkout(tmp_path / "checkout", with_packages=False)
    command = [*PIP, "wheel", "--no-build-isolation", "--no-deps", "--wheel-dir", tmp_path, root]
    subprocess.run(command, check=True, env=os.environ | {"HATCH_BUILD_NO_HOOKS": "true"})
    [wheel] = tmp_path.glob("lucas_solitaire-*-py3-none-any.whl")
    lucas = install(wheel, tmp_path / "venv")
    assert subprocess.run([lucas, "deal", "1"], capture_output=True).returncode == 0
    done = subprocess.run([lucas, "play"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "installed without the game" in done.stderr
