import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyapp.formats.backup import json_stream
from pyapp.formats.backup.json_stream import JsonStream, NotWhole, TooMany
from tests.shortcuts import finish

TEXT = st.text('a"\\\n{}é🐉', max_size=6)
VALUES = st.recursive(
    st.none() | st.integers() | TEXT, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=8
)


def read(text, size):
    return finish(JsonStream(text[start : start + size] for start in range(0, len(text), size)).read_object(depth=1))


@given(st.dictionaries(TEXT, VALUES), st.integers(1, 9), st.sampled_from([None, 2]), st.booleans())
def test_it_reads_what_json_reads_wherever_the_pieces_are_cut(value, size, indent, escaped):
    assert read(json.dumps(value, indent=indent, ensure_ascii=escaped), size) == value


def test_text_that_is_cut_short_anywhere_is_refused_with_its_last_line():
    text = json.dumps({"a": {"b": 'c"é', "d": 1}, "e": {}}, indent=1)
    for length in range(len(text)):
        with pytest.raises(NotWhole) as raised:
            read(text[:length], 3)
        assert raised.value.line == text[:length].count("\n") + 1


@pytest.mark.parametrize("text", ['{"a":"b",}', '{"a" "b"}', '{1:"b"}', '{"a":"\\x"}', '{"a":"b\nc"}', '{"a":b}'])
def test_what_is_not_json_is_refused(text):
    with pytest.raises(NotWhole):
        read(text, 4)


def test_there_is_a_limit_to_the_members(monkeypatch):
    monkeypatch.setattr(json_stream, "MAX_MEMBERS", 2)
    with pytest.raises(TooMany):
        read('{"a":{"b":1,"c":2}}', 99)
