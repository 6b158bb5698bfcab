"""Rolling dice again after they have landed, and setting one."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyapp.core.amending import Spot, dice_of, with_shared_units
from pyapp.core.contest import Unfinished
from pyapp.core.dice.die import d
from pyapp.formats.contests.amending import Amendment
from pyapp.formats.contests.changed_dice import change_in_words, changes_in
from pyapp.formats.contests.result_links import result_link, shared_result
from pyapp.formats.contests.spreadsheet import history_csv
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.links import parse
from pyapp.storage.records import records_of
from pyapp.text.refusal import Refusal
from tests.core.strategies import seeds, setups
from tests.shortcuts import MemoryStore, faces_of, finish, link_for, loaded, played, seeded, storage

EXPLODING = "rule=dice&roll1=2d6!&roll2=1d4"


class Rolled:
    """A contest in a history whose own dice will show `faces`."""

    def __init__(self, link, *faces):
        dice, self.store = loaded(*faces), MemoryStore()
        self.history = storage(self.store, dice=dice).history
        self.id = self.history.add(played(link, dice)).id

    @property
    def contest(self):
        """As a new tab reads it."""
        return storage(self.store).history.get(self.id)

    def change(self, *places, face=None, **changes):
        """`places` count all the contest's dice from 0, in the order thrown."""
        spots = list(dice_of(self.contest.replay()))
        self.history.amend(self.contest, Amendment(changes, tuple(spots[place] for place in places), face))
        return faces_of(self.contest.replay())

    @property
    def record(self):
        return [change_in_words(one) for one in changes_in(self.contest)]


def test_the_picked_dice_are_rolled_again_and_all_others_stay():
    rolled = Rolled(link_for("yze", [4, 2]), 1, 2, 3, 6, 4, 5, 6, 6)
    assert rolled.change(1, 2) == [[1, 6, 6, 6], [4, 5]]
    assert rolled.record == ["2 rolled again: 6", "3 rolled again: 6"]


def test_a_die_that_lands_as_before_is_on_record_even_so():
    rolled = Rolled(link_for("contest", [5, 5]), 2, 3, 4, 4, 3)
    assert (rolled.change(1), rolled.record) == ([[2, 3], [4, 4]], ["3 rolled again: 3"])


@pytest.mark.parametrize(("place", "faces"), [(0, [2, 1]), (1, [6, 2, 1]), (2, [6, 6, 2, 1]), (3, [6, 6, 3, 2])])
def test_a_die_that_exploded_takes_its_extra_dice_with_it(place, faces):
    assert Rolled(EXPLODING, 6, 6, 3, 1, 4, 2).change(place) == [faces, [4]]


def test_extra_dice_that_went_do_not_come_back_when_the_die_explodes_again():
    rolled = Rolled(EXPLODING, 6, 5, 1, 4, 2, 3)
    rolled.change(0)
    assert rolled.change(0, face=6) == [[6, 3, 1], [4]]


def test_a_set_die_counts_as_entered_but_makes_nobody_a_thrower_of_real_dice():
    rolled = Rolled(link_for("contest", [5, 5]), 2, 3, 4, 4, 5)
    assert (rolled.change(0, face=6), rolled.record) == ([[6, 3], [4, 4]], ["2 set to 6"])
    assert ([face.entered for face in rolled.contest.faces(1)], rolled.contest.winners) == ([True, False], ("1",))
    assert (rolled.change(1), rolled.record) == ([[6, 5], [4, 4]], ["3 rolled again: 5"])


@pytest.mark.parametrize(("face", "message"), [(7, "has no 7"), (2, "already")])
def test_a_face_that_changes_nothing_or_is_not_on_the_die_is_refused(face, message):
    with pytest.raises(Refusal, match=message):
        Rolled(link_for("contest", [5, 5]), 2, 3, 4, 4).change(0, face=face)


def test_a_tie_break_die_can_be_changed_and_is_set_aside_when_the_tie_goes():
    rolled = Rolled("score1=9&score2=9", 5, 5, 8, 2, 3)
    assert rolled.change(2) == [[5, 3], [5, 2]]
    assert rolled.change(0, face=4) == [[4], [5]]
    assert rolled.change(0, face=5) == [[5, 3], [5, 2]]


def test_percentile_readings_go_on_sharing_their_units_die():
    rolled = Rolled(link_for("coc", [70, 60], edge1=1), 77, 4, 50, 21, 9)
    assert rolled.change(1, face=30) == [[70, 30], [50]]
    assert rolled.change(1) == [[21, 81], [50]]


def test_real_dice_are_asked_for_and_a_called_out_total_can_give_way_to_dice():
    rolled = Rolled(link_for("contest", [5, 5], ["=9"]), 1, 1)
    with pytest.raises(Unfinished) as so_far:
        rolled.change(0)
    assert list(so_far.value.wanted) == [1]
    total = next(iter(dice_of(rolled.contest.replay())))
    rolled.history.amend(rolled.contest, Amendment({"dice1": "2,2"}, (total,)), ask=())
    assert rolled.change(bonus1="1") == [[2, 2], [1, 1]]


def test_records_count_each_rolled_die_once_and_the_csv_tells_of_the_changes():
    rolled = Rolled(link_for("contest", [5, 5]), 2, 3, 4, 4, 5)
    rolled.change(0)
    rolled.change(1, face=6)
    rolled.change(bonus1="1")
    assert finish(records_of(rolled.history.each())).faces[d(6)] == Counter([2, 3, 4, 4, 5])
    assert '"2 rolled again: 5; 3 set to 6"' in finish(history_csv(rolled.history.each()))


@given(setups(most=4), seeds, st.data())
def test_under_any_rule_a_changed_contest_keeps_its_other_dice_and_reads_back(fields, seed, data):
    store = MemoryStore()
    history = storage(store, seed=seed).history
    contest = history.add(read_form(fields).play(seeded(seed)))
    before = dice_of(contest.replay())
    if not before:
        return
    spot = data.draw(st.sampled_from(list(before)))
    others = [face for face in before[spot].die.faces if face != before[spot].face.value]
    face = data.draw(st.none() | st.sampled_from(others))
    history.amend(contest, Amendment({}, (spot,), face))
    stored = storage(store).history.get(contest.id)
    after, picked = dice_of(stored.replay()), with_shared_units(contest.replay(), [spot])
    assert [Spot(one.turn, one.slot) for one in changes_in(stored)] == picked
    assert face in (None, after[spot].face.value)
    for other in before.keys() & after.keys():
        if not any(other.turn == one.turn and other.slot.startswith(one.slot.partition("_")[0]) for one in picked):
            assert after[other].face.value == before[other].face.value
    assert shared_result(parse(result_link(stored))).winners == stored.winners
