import re

import pytest

from pyapp.formats.setups.form import read_form
from pyapp.ui.history.rounds import in_full
from pyapp.ui.history.rows import rows
from tests.formats.samples import any_setup
from tests.shortcuts import NOON, MemoryStore, link_for, played, seeded, storage, stored_contests

NAME = "<img src=x>"


def faces(markup):
    return sorted(map(int, re.findall(r'data-face="(-?\d+)"', markup)))


@pytest.mark.parametrize("seed", range(40))
def test_a_contest_in_full_has_every_die_once_and_its_names_as_text(seed):
    tab, result = storage(), read_form(any_setup(seed) | {"name1": NAME, "stat1": NAME}).play(seeded(seed))
    contest = tab.history.write_note(tab.history.add(result).id, NAME, "")
    assert faces(in_full(contest)) == sorted(face.value for seat in contest.seats for face in result.faces(seat))
    assert "<img" not in in_full(contest) + rows(tab, [contest.id], "list")


def test_a_long_chain_of_ties_is_folded_and_a_row_has_its_last_throws():
    tab = storage()
    contest = tab.history.add(played(link_for("oac", [9, 9], ["2,3,4,5,6,7", "2,3,4,5,6,8"])))
    assert "4 more ties" in in_full(contest)
    assert faces(rows(tab, [contest.id], "list")) == [5, 5, 6, 6, 7, 8]


def test_rows_stand_under_their_days():
    tab = storage(MemoryStore(stored_contests(2) | stored_contests(1, until=NOON - 86_400)))
    assert re.findall(r"Today|Yesterday|<li", rows(tab, tab.history.ids(), "list")) == [
        "Today",
        "<li",
        "<li",
        "Yesterday",
        "<li",
    ]
