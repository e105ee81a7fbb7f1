"""`lucas play`, installed outside the checkout."""

import os
import shutil
import socket
import subprocess
import sys
import time

import pytest

from lucas.cli.server import HOST, USUAL_PORT
from support.building import copy_checkout
from support.serving import fetch, started_server
from support.visiting import open_game, turn_stock

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]


def install(requirement, venv):
    """Returns the `lucas` command of a new virtual environment."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    subprocess.run([*PIP, "--python", venv, "install", requirement], check=True)
    return venv / "bin/lucas"


def build_and_install_wheel(folder, **environment):
    root = copy_checkout(folder / "checkout")
    command = [*PIP, "wheel", "--no-build-isolation", "--wheel-dir", folder, root]
    subprocess.run(command, check=True, env=os.environ | environment)
    shutil.rmtree(root)
    [wheel] = folder.glob("lucas_solitaire-*-py3-none-any.whl")
    return install(wheel, folder / "venv")


@pytest.fixture(scope="session")
def lucas(build_once):
    return build_once("installed", build_and_install_wheel) / "venv/bin/lucas"


def check_it_plays(lucas, page, site, folder):
    # An empty PATH: once installed, the game needs no Node.
    command = [lucas, "play", "--port", "0", "--no-browser"]
    with started_server(command, cwd=folder, env={"PATH": ""}) as url:
        assert fetch(url + "lucas.html") == (site / "lucas.html").read_bytes()
        open_game(page, url, offline_ready=True)
        assert turn_stock(page)


def test_a_wheel_built_here_plays(lucas, page, site, tmp_path):
    check_it_plays(lucas, page, site, tmp_path)


def test_an_install_from_a_git_url_plays(page, site, tmp_path):
    root = copy_checkout(tmp_path / "repository", with_packages=False)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        subprocess.run([*git, *arguments], cwd=root, check=True, capture_output=True)
    lucas = install(f"git+{root.as_uri()}", tmp_path / "venv")
    shutil.rmtree(root)
    check_it_plays(lucas, page, site, tmp_path)


def test_play_opens_the_address_that_it_prints(lucas, tmp_path):
    opener, opened = tmp_path / "browser", tmp_path / "opened"
    opener.write_text(f'#!/bin/sh\necho "$1" > "{opened}.new" && mv "{opened}.new" "{opened}"\n')
    opener.chmod(0o755)
    environment = os.environ | {"BROWSER": str(opener)}
    with started_server([lucas, "play", "--port", "0"], env=environment) as url:
        deadline = time.monotonic() + 60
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


def test_an_install_without_the_game_says_so(tmp_path):
    lucas = build_and_install_wheel(tmp_path, HATCH_BUILD_NO_HOOKS="true")
    assert subprocess.run([lucas, "deal", "1"], capture_output=True).returncode == 0
    done = subprocess.run([lucas, "play"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "installed without the game" in done.stderr
