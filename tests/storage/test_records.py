from collections import Counter, defaultdict

import pytest

from pyapp.core.dice.die import DICE
from pyapp.formats.contests.amending import Amendment
from pyapp.formats.contests.stored import Contest
from pyapp.formats.setups.form import read_form
from pyapp.storage.records import records_of
from tests.formats.samples import any_setup
from tests.shortcuts import MemoryStore, finish, first_throws, link_for, loaded, played, seeded, storage


def records_after(links, dice=None):
    history = storage().history
    for link in links:
        history.add(played(link, dice))
    return finish(records_of(history.each()))


def meeting(names, dice, **more):
    named = {f"name{seat}": name for seat, name in enumerate(names, 1)}
    return link_for("oac", [10] * len(dice), dice, tie="draw", **named, **more)


@pytest.mark.parametrize(
    ("meetings", "rivalries"),
    [
        (
            [meeting("ab", [2, 3]), meeting("BA", [2, 3]), meeting("AB", [3, 2]), meeting("AB", [4, 4])],
            [("B", "A", 2, 1, 1)],
        ),
        ([meeting("ABC", [3, 2, 4])], [("B", "A", 1, 0, 0), ("B", "C", 1, 0, 0)]),
        ([meeting("ABC", [2, 2, 4])], [("A", "B", 0, 0, 1)]),
        ([meeting("ABC", [3, 2, 4], mode="each")], [("B", "A", 1, 0, 0), ("A", "C", 1, 0, 0)]),
        ([meeting("AB", [2, 3]), *[meeting("CD", [2, 3])] * 2], [("C", "D", 2, 0, 0), ("A", "B", 1, 0, 0)]),
        ([meeting("ABC", [2, 3, 4], mode="sides", side3="a")], [("A", "B", 1, 0, 0), ("C", "B", 1, 0, 0)]),
        ([meeting("ABC", [2, 2, 4], mode="sides")], [("A", "B", 0, 0, 1), ("A", "C", 0, 0, 1)]),
        # Contests that end alike, though other seats met in each.
        ([meeting("ABC", [2, 2, 4]), meeting("DEF", [4, 2, 2])], [("A", "B", 0, 0, 1), ("E", "F", 0, 0, 1)]),
        (
            [meeting("ABC", [2, 3, 4], mode="sides", side3="a"), meeting("DEF", [2, 3, 4], mode="sides")],
            [("A", "B", 1, 0, 0), ("C", "B", 1, 0, 0), ("D", "E", 1, 0, 0), ("D", "F", 1, 0, 0)],
        ),
        ([meeting(["E\u0301a", "B"], [2, 3]), meeting(["Éa", "B"], [2, 3])], [("Éa", "B", 2, 0, 0)]),
        ([meeting("A", [2, 3]), meeting("AA", [2, 3]), meeting("", [2, 3])], []),
    ],
)
def test_head_to_head_counts_what_two_named_contestants_settled_between_them(meetings, rivalries):
    assert records_after(meetings).rivalries() == rivalries


def test_one_who_was_beaten_before_a_tie_break_has_no_draw_when_the_leaders_then_fail():
    link = link_for("coc", [50] * 3, ["40,90", "40,90", 90], tie="reroll", name1="A", name2="B", name3="C")
    assert records_after([link]).rivalries() == [("A", "B", 0, 0, 1)]


def test_only_the_latest_version_has_a_winner_and_each_die_counts_once():
    dice = loaded(5, 5, 8, 2, 9)
    history = storage(dice=dice).history
    contest = history.add(played("name1=A&score1=10&name2=B&score2=10", dice))
    history.amend(
        history.amend(history.amend(contest, Amendment({"bonus1": "1"})), Amendment({"bonus1": ""})),
        Amendment(picked=first_throws(contest, 2)),
    )
    records = finish(records_of(history.each()))
    assert (records.rivalries(), records.faces[DICE["d20"]]) == ([("A", "B", 1, 0, 0)], {5: 2, 8: 1, 2: 1, 9: 1})


def test_a_contest_that_todays_rule_judges_otherwise_counts_as_it_was_stored():
    value = "v=1&rule=oac&tie=reroll&name1=A&score1=9&name2=B&score2=9&dice1=2&dice2=2&won=2"
    records = finish(records_of(storage(MemoryStore({f"tussle:c:{1:016}": value})).history.each()))
    assert (records.rivalries(), records.faces) == ([("B", "A", 1, 0, 0)], {DICE["d20"]: {2: 2}})


def test_dropped_dice_count_but_not_entered_ones_and_kinds_are_kept_apart():
    links = ["rule=5e&score1=0&edge1=1&bonus1=d4&score2=0&dice2=20", "rule=contest&score1=0&dice1==3&score2=0"]
    faces = records_after(links, loaded(7, 15, 3, 6, 6)).faces
    assert faces == {DICE["d20"]: {7: 1, 15: 1}, DICE["d4"]: {3: 1}, DICE["d6"]: {6: 2}}


def test_every_face_of_every_kind_of_contest_is_counted_under_its_own_die():
    history, thrown = storage().history, defaultdict(Counter)
    for seed in range(200):
        result = read_form(any_setup(seed)).play(seeded(seed))
        history.add(result)
        for one in (one for round in result.rounds for throw in round.values() for one in throw.dice):
            thrown[one.die][one.face.value] += 1
    assert finish(records_of(history.each())).faces == thrown


def test_contests_like_those_before_them_are_counted_without_asking_the_rule(monkeypatch):
    history, asked = storage().history, []
    for seed in range(50):
        history.add(played("rule=swade&name1=A&score1=8&name2=B&score2=4&bonus2=d10", seeded(seed)))
    setup = Contest.setup
    monkeypatch.setattr(Contest, "setup", lambda contest: asked.append(contest) or setup(contest))
    faces = finish(records_of(history.each())).faces
    assert (len(asked), {die.kind for die in faces}) == (2, {"d4", "d6", "d8", "d10"})
