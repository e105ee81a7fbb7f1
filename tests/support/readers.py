"""Every reader of outside input, with a check that what it returns is valid."""

import io
import json
from contextlib import suppress
from pathlib import Path

from lucas.api.modes import Playing
from lucas.api.protocol import refusal
from lucas.api.view import view_of
from lucas.cli.errors import CommandError
from lucas.cli.positions import read_positions
from lucas.errors import LucasError
from lucas.playing.live_game import open_record
from lucas.playing.merging import merge
from lucas.rules.notation import decode_position, encode_position
from lucas.slices import run_to_end
from lucas.stored import saves
from lucas.stored.exports import decode_export
from lucas.stored.json_text import parse_json
from lucas.stored.links import decode_link
from lucas.stored.progress import parse_progress
from lucas.stored.saves import check_moves, encode_save
from lucas.stored.summaries import decode_summary, encode_summary, summary_of
from support.page import Page

FIXTURES = Path(__file__).parents[1] / "fixtures"
TODAY = "2026-12-25"
SLOT = json.loads((FIXTURES / "slot-2.json").read_bytes())
RECORDS = json.loads((FIXTURES / "records-2.json").read_bytes())
INVITATIONS = (FIXTURES / "links-1-invitations.txt").read_text("utf-8").split()
FROM_A_CHAT = "see <https://example.org/%23deal%3D1%26game%3DzFXIX%26v%3D1|this>!"


def check_position(position):
    assert decode_position(encode_position(position))[:3] == position[:3]


def read_save(text):
    record = saves.read_save(text)
    check_moves(record)
    live = open_record(record)
    json.dumps(view_of(live, Playing(), runs=True))
    assert saves.read_save(encode_save(record)) == record
    live.undo(0)
    check_moves(merge(record, live.record.given_up(0)))
    summary = summary_of(record)
    assert decode_summary(json.loads(json.dumps(encode_summary(summary)))) == summary


def read_link(text):
    origin, game = decode_link(text)
    check_position(game.position if game else origin.start)


def follow_link(text):
    """As the page does, which also takes puzzles, lessons and challenges."""
    page = Page()
    if "error" in page.ask("link", link=text, today=TODAY):
        assert (page.view["deal"], page.view["mode"]) == (7, "playing")
    for link in page.ask("share")["links"].values():
        decode_link(link)
    parse_progress(page.ask("progress")["progress"])


def read_progress(text):
    page, progress = Page(), parse_progress(text)
    assert parse_progress(page.ask("progress", progress=text)["progress"]) == progress


def read_switches(text):
    page = Page()
    assert "unreadable" not in page.start({"save": SLOT["save"], "switches": text})
    page.ask("undoSwitch")
    check_moves(saves.read_save(page.save))


def switches_of_a_new_deal():
    return Page().ask("deal")["switches"]


def read_summary(text):
    """Of a stored row. Its save must come through whatever the summary has become."""
    page, summary = Page(), parse_json(text, len(text))
    if isinstance(summary, dict):
        page.device.database["row"] = {"id": "row", "summary": summary, "save": RECORDS[0]["save"]}
        page.summary("one-deck")
        assert json.loads(RECORDS[0]["save"])["id"] in page.export()


def read_old_row(text):
    """Text with no summary either gives games, or is kept as it is."""
    page = Page()
    page.device.add_text("row", text)
    assert page.summary()["unreadableCount"] == ("row" in page.device.database)


def read_position_file(text):
    with suppress(CommandError):
        stream = io.BufferedReader(io.BytesIO(text.encode("utf-8", "surrogatepass")))
        for position in read_positions(stream):
            check_position(position)


def read_export(text):
    for game in run_to_end(decode_export(text)).games:
        try:
            read_save(game.save)
        except LucasError as error:
            raise AssertionError("an import gave a record that does not open") from error


def samples():
    """For each reader, good input to start from."""
    exports = [(FIXTURES / f"export-{version}.json").read_text("utf-8") for version in (1, 2, 3)]
    links = (FIXTURES / "links-1.txt").read_text("utf-8").splitlines()
    return {
        read_save: [json.dumps(game) for text in exports for game in json.loads(text)["games"]],
        read_link: links,
        follow_link: [*links, *INVITATIONS, FROM_A_CHAT],
        read_summary: [json.dumps(encode_summary(summary_of(saves.read_save(RECORDS[0]["save"]))))],
        read_progress: [(FIXTURES / "progress-1.json").read_text("utf-8")],
        read_switches: [SLOT["back"], switches_of_a_new_deal()],
        read_old_row: [json.dumps(SLOT), RECORDS[0]["save"]],
        read_position_file: [json.dumps(encode_position(decode_link("#deal=1").origin.start))],
        read_export: exports,
    }


def survives(reader, text):
    """Any other exception escapes."""
    try:
        reader(text)
    except LucasError as error:
        assert len(str(error).splitlines()) == 1 and len(json.dumps(refusal(error))) < 1000
