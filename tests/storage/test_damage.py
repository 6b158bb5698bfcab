"""Whatever storage or a file holds, it is read or refused, and reading changes nothing."""

import json
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from pyapp.core.contest import Unfinished
from pyapp.formats.contests.amending import Amendment
from pyapp.formats.contests.spreadsheet import history_csv
from pyapp.storage.backup import export, import_backup
from pyapp.storage.records import records_of
from pyapp.storage.search import sift
from pyapp.text.refusal import Refusal
from tests.shortcuts import MemoryStore, finish, storage
from tests.storage.looking import everything

FIXTURES = Path(__file__).parents[1] / "fixtures"
WHOLE = {key: value for n in (1, 2) for key, value in json.loads((FIXTURES / f"storage-v{n}.json").read_text()).items()}
BITS = ["", "&", "=", ",", "0", "9" * 30, "-", "%", '"', "\ud83d", "&mode=each", "&side1=x", "&score12=", "&dice9=1"]


@st.composite
def damaged(draw):
    key = draw(st.sampled_from(sorted(WHOLE)))
    start = draw(st.integers(0, len(WHOLE[key])))
    stop = start + draw(st.sampled_from([0, 1, 2, 9, 999]))
    return key, WHOLE[key][:start] + draw(st.sampled_from(BITS)) + WHOLE[key][stop:]


@settings(max_examples=200)
@given(st.lists(damaged(), min_size=1, max_size=8).map(dict))
def test_damaged_storage_can_be_listed_counted_and_exported_and_is_left_as_it_was(values):
    tab = storage(store := MemoryStore(values))
    assert all(contest.headline() and contest.rule_name for contest in tab.history.newest())
    assert len(list(sift(tab, "player 1"))) == len(tab.history)
    finish(history_csv(tab.history.each())).encode()
    finish(records_of(tab.history.each())).rivalries()
    copy = storage()
    finish(import_backup(copy, finish(export(tab))))
    assert (store.values, len(copy.history)) == (values, len(tab.history))
    for contest in tab.history.newest():
        with suppress(Refusal, Unfinished):
            tab.history.amend(contest, Amendment({"bonus1": "1"}))


JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=5) | st.sampled_from(sorted(WHOLE.values())),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from([key[7:] for key in WHOLE]), inner),
    max_leaves=6,
)


@given(st.dictionaries(st.sampled_from(["contests", "characters", "rules", "saved", "settings", "unreadable"]), JSON))
def test_any_parts_are_imported_as_far_as_they_can_be_and_only_once(parts):
    tab, file = storage(), json.dumps({"app": "tussle", "version": 2, **parts})
    finish(import_backup(tab, file))
    before = everything(tab)
    assert not finish(import_backup(tab, file)).added
    assert everything(tab) == before
