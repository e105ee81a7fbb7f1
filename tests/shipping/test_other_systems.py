"""Problems specific to macOS or Windows, as far as they can be simulated on Linux."""

import socket
import subprocess
from pathlib import Path

from lucas.cli.server import HOST, SiteHandler, SiteServer

ROOT = Path(__file__).parents[2]


def test_the_server_starts_without_looking_up_a_name(monkeypatch):
    looked_up = []
    monkeypatch.setattr(socket, "getfqdn", looked_up.append)
    with SiteServer((HOST, 0), SiteHandler) as server:
        assert server.server_port == server.socket.getsockname()[1] != 0
    assert looked_up == []


def test_a_checkout_with_autocrlf_has_the_same_bytes(tmp_path):
    names = [".gitattributes", "web/index.html", "web/js/main.js", "docs/screenshot.png"]
    files = {Path(name).name: (ROOT / name).read_bytes() for name in names}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    for command in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=out/"]):
        git = ["git", "-c", "core.autocrlf=true", *command]
        subprocess.run(git, cwd=tmp_path, check=True, capture_output=True)
    assert {name: (tmp_path / "out" / name).read_bytes() for name in files} == files
