"""Whatever a reader is given, it returns a sound value or raises its own error."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.readers import read_key, read_progress, samples, survives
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


def paths_in(value):
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        yield value, key
        if isinstance(child, dict | list):
            yield from paths_in(child)


@READERS
def test_the_samples_are_good(reader):
    for text in SAMPLES[reader]:
        reader(text)


@pytest.mark.parametrize(
    ("reader", "old", "new"),
    [(read_key, "2026-12-25", "2026-13-25"), (read_progress, '"two-deck/7":{', '"\\n":0,"":{')],
)
def test_what_fuzzing_has_found(reader, old, new):
    assert old in SAMPLES[reader][0]
    survives(reader, SAMPLES[reader][0].replace(old, new))


@READERS
@seeded(150)
@given(data=st.data())
def test_spliced_text(reader, data):
    text = data.draw(st.sampled_from(["", *SAMPLES[reader]]))
    start = data.draw(st.integers(0, len(text)))
    end = start + data.draw(st.integers(0, 8))
    inserted = data.draw(st.text(max_size=8) | st.text('[]{}",:&=%#0-9z\\', max_size=4))
    survives(reader, text[:start] + inserted + text[end:])


@pytest.mark.parametrize("reader", [r for r in SAMPLES if SAMPLES[r][0].startswith("{")])
@seeded(250)
@given(data=st.data())
def test_json_with_any_value_in_any_place(reader, data):
    document = json.loads(data.draw(st.sampled_from(SAMPLES[reader])))
    places = list(paths_in(document))
    fields = [place for place in places if isinstance(place[0], dict)]
    holder, key = data.draw(st.sampled_from(fields) | st.sampled_from(places))
    holder[key] = data.draw(JSON_VALUES)
    survives(reader, json.dumps(document))
