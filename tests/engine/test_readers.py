"""Given any text, a parser returns a valid value or raises one of the engine's own errors."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.readers import read_progress, read_summary, samples, survives
from support.strategies import seeded

SAMPLES = samples()
READERS = pytest.mark.parametrize("reader", SAMPLES, ids=lambda reader: reader.__name__)

JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from(["AH", "z"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


def slots_in(value):
    """Yields (container, key) for every value nested in a JSON document."""
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        yield value, key
        if isinstance(child, dict | list):
            yield from slots_in(child)


@READERS
def test_the_samples_are_valid(reader):
    for text in SAMPLES[reader]:
        reader(text)


@pytest.mark.parametrize(
    ("reader", "old", "new"),
    [(read_summary, "2026-12-25", "2026-13-25"), (read_progress, '"two-deck/7":{', '"\\n":0,"":{')],
)
def test_inputs_that_fuzzing_found_do_not_crash(reader, old, new):
    assert old in SAMPLES[reader][0]
    survives(reader, SAMPLES[reader][0].replace(old, new))


@READERS
@seeded(150)
@given(data=st.data())
def test_text_with_a_random_edit_does_not_crash(reader, data):
    text = data.draw(st.sampled_from(["", *SAMPLES[reader]]))
    start = data.draw(st.integers(0, len(text)))
    end = start + data.draw(st.integers(0, 8))
    inserted = data.draw(st.text(max_size=8) | st.text('[]{}",:&=%#0-9z\\', max_size=4))
    survives(reader, text[:start] + inserted + text[end:])


@pytest.mark.parametrize("reader", [r for r in SAMPLES if SAMPLES[r][0].startswith("{")])
@seeded(250)
@given(data=st.data())
def test_json_with_any_value_replaced_does_not_crash(reader, data):
    document = json.loads(data.draw(st.sampled_from(SAMPLES[reader])))
    slots = list(slots_in(document))
    fields = [slot for slot in slots if isinstance(slot[0], dict)]
    container, key = data.draw(st.sampled_from(fields) | st.sampled_from(slots))
    container[key] = data.draw(JSON_VALUES)
    survives(reader, json.dumps(document))
