"""Every reader of outside input, with a check that what it returns is sound."""

import io
import json
from contextlib import suppress
from pathlib import Path

from lucas.api.modes import Playing
from lucas.api.view import refusal, view_of
from lucas.cli.errors import CommandError
from lucas.cli.positions import read_positions
from lucas.errors import LucasError
from lucas.playing.attempt import open_attempt
from lucas.playing.merging import merge
from lucas.rules.notation import decode_position, encode_position
from lucas.solver.slices import finish
from lucas.stored import saves
from lucas.stored.exports import decode_export
from lucas.stored.links import decode_link
from lucas.stored.saves import check_moves, encode_save
from lucas.stored.summaries import key_of, summary_in, summary_of

FIXTURES = Path(__file__).parents[1] / "fixtures"


def check_position(position):
    assert decode_position(encode_position(position))[:3] == position[:3]


def read_save(text):
    facts = saves.read_save(text)
    check_moves(facts)
    attempt = open_attempt(facts)
    json.dumps(view_of(attempt, Playing(), runs=True))
    assert saves.read_save(encode_save(facts)) == facts
    attempt.undo(0)
    check_moves(merge(facts, attempt.facts.left(0)))
    summary = summary_of(facts)
    assert summary_in(key_of(summary, text)) == summary


def read_link(text):
    origin, game = decode_link(text)
    check_position(game.position if game else origin.start)


def read_position_file(text):
    with suppress(CommandError):
        stream = io.BufferedReader(io.BytesIO(text.encode("utf-8", "surrogatepass")))
        for position in read_positions(stream):
            check_position(position)


def read_export(text):
    for game in finish(decode_export(text)).games:
        try:
            read_save(game.save)
        except LucasError as error:
            raise AssertionError("an import gave a record that does not open") from error


def samples():
    """For each reader, good input to start from."""
    exports = [(FIXTURES / f"export-{version}.json").read_text("utf-8") for version in (1, 2)]
    return {
        read_save: [json.dumps(game) for text in exports for game in json.loads(text)["games"]],
        read_link: (FIXTURES / "links-1.txt").read_text("utf-8").splitlines(),
        read_position_file: [json.dumps(encode_position(decode_link("#deal=1").origin.start))],
        read_export: exports,
    }


def survives(reader, text):
    """Any other exception escapes."""
    try:
        reader(text)
    except LucasError as error:
        assert len(str(error).splitlines()) == 1 and len(json.dumps(refusal(error))) < 1000
