"""Every language is complete, and the language check reports each kind of problem."""

import json
import subprocess

from support.building import ROOT
from support.languages import messages_of

ENGLISH = messages_of("en")


def check(*names):
    command = ["node", ROOT / "web/builder/node/check-language.js", *names]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_every_shipped_language_is_complete():
    done = check()
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_missing_or_repeated_message_is_listed(tmp_path):
    lines = json.dumps(ENGLISH, indent=2).replace('"toolbar.undo"', '"toolbar.redo"')
    (tmp_path / "sv.json").write_text(lines)
    done = check(tmp_path / "sv.json")
    assert done.returncode == 1
    assert done.stdout.splitlines()[1:] == [
        "  toolbar.redo: is written twice",
        '  missing "toolbar.undo": "Undo",',
    ]


def test_a_file_that_is_not_json_is_named(tmp_path):
    (tmp_path / "sv.json").write_text('{"a": "b",}')
    done = check(tmp_path / "sv.json")
    assert (done.returncode, done.stderr) == (1, "")
    assert "sv.json: 1 to mend\n  cannot be read" in done.stdout
