"""The messages in web/locales match the code that uses them."""

import json
import re
import subprocess
from pathlib import Path
from typing import get_args

from lucas.coach.aims import AimKind
from lucas.coach.themes import THEMES
from lucas.errors import MESSAGES

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
PAIRS = json.loads((WEB / "locales/en.json").read_bytes(), object_pairs_hook=list)
KEYS = {key for key, _ in PAIRS}
CODE = "\n".join(path.read_text("utf-8") for path in WEB.glob("js/**/*.js"))
CODE += "\n".join(path.read_text("utf-8") for path in WEB.glob("builder/*.py"))
TEMPLATES = "".join(
    path.read_text("utf-8") for path in [*WEB.glob("*.html"), *WEB.glob("manifest.*")]
)

READ_SETTINGS = """import { CHOICES } from "./js/storage/settings.js";
console.log(JSON.stringify(CHOICES));"""


def keys_under(prefix):
    return {key.removeprefix(prefix) for key in KEYS if key.startswith(prefix)}


def test_no_key_is_written_twice():
    assert len(KEYS) == len(PAIRS)


def test_every_message_is_used_and_every_key_has_a_message():
    in_templates = set(re.findall(r"\{(\w+\.[\w.]+)\}", TEMPLATES)) - {"language.code"}
    looked_up = set(re.findall(r'\b(?:t|phrase|lookUp)\(\s*"([^"]+)"', CODE))
    assert (looked_up | in_templates) - KEYS == set()

    named = set(re.findall(r'"([\w.-]+)"', CODE)) | in_templates
    # In `share.${kind}`, the kind must be a word that the page or the protocol knows.
    words = named | set(re.findall(r"\w+", (WEB / "js/engine/protocol.d.ts").read_text("utf-8")))
    built = re.findall(r"\(\s*`(\w+\.[\w.]*\$\{[^`]+)`", CODE)
    patterns = [re.sub(r"\$\{.*?\}", r"([\\w-]+)", key.replace(".", "[.]")) for key in built]

    def is_built(key):
        matches = filter(None, (re.fullmatch(pattern, key) for pattern in patterns))
        is_code = key.startswith("refusal.")  # Checked against the engine below.
        return any(is_code or words.issuperset(match.groups()) for match in matches)

    shown = {key for key in KEYS if not key.startswith("glossary.")}
    assert [key for key in sorted(shown - named) if not is_built(key)] == []


def test_every_code_of_the_engine_has_a_message_and_no_other():
    assert keys_under("refusal.") - {"inGame", "not_carried_out"} == set(MESSAGES)
    assert keys_under("aim.") | {"gain", "free"} == set(get_args(AimKind))
    assert keys_under("theme.") == {theme + end for theme in THEMES for end in ("", ".said")}


def test_every_choice_of_a_labelled_setting_has_a_label():
    command = ["node", "--input-type=module", "--eval", READ_SETTINGS]
    choices = json.loads(subprocess.check_output(command, cwd=WEB))
    for name in choices.keys() & keys_under("setting."):
        labels = keys_under(f"setting.{name}.") - {"detail"}
        assert labels == {value for value in choices[name] if isinstance(value, str)}, name


def test_the_placeholders_types_are_up_to_date():
    command = ["node", WEB / "builder/node/placeholders.js", "--check"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
