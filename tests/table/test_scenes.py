import pytest

from pyapp.table import casting, hiding, seats, undo
from pyapp.table.editing import with_series_length
from pyapp.table.picks import Abilities, Picks, name_score_and_copies
from tests.shortcuts import link_for, played
from tests.table.gm import Gm

WIN, LOSE, DRAW = ("6 6", "1 1"), ("1 1", "6 6"), ("3 3", "3 3")


def test_a_lead_ends_only_when_one_is_that_far_ahead_and_follows_a_swap():
    gm = Gm("rule=contest&name1=Hare&score1=5&name2=Fox&score2=5&lead=2")
    for throws in (WIN, LOSE, DRAW, WIN):
        gm.roll(*throws)
    assert (gm.wins, gm.series_news) == ((2, 1), "")
    gm.do(seats.swapped).reload().roll(*LOSE)
    assert gm.series_news == "The series goes to Hare, 3–1."
    gm.roll(*WIN)
    assert gm.wins == (1, 0)


def test_the_stepper_goes_from_leads_through_one_roll_to_best_of():
    gm = Gm("first=2")
    assert [dict(gm.do(with_series_length, n).table.settings) for n in (-2, 0, 2)] == [
        {"lead": "3"},
        {},
        {"first": "3"},
    ]


@pytest.mark.parametrize(
    ("faces", "mode", "last"),
    [
        ([3, 1, 2], "all", [2]),
        ([3, 1, 2, 1], "all", [2, 4]),
        ([3, 1, 1], "all", []),
        ([3, 1, 2], "each", []),
        ([2, 1], "all", []),
    ],
)
def test_whoever_came_last_can_be_dropped_while_two_are_left(faces, mode, last):
    assert seats.last_placed(played(link_for("5e", [0] * len(faces), faces, mode=mode))) == last


def test_dropping_the_last_can_be_undone_with_the_result():
    gm = Gm(link_for("5e", [1, 2, 3]))
    gm.roll("9", "2", "9")
    assert gm.do(seats.without_seats, seats.last_placed(gm.told.result), "last place").seated == ["1", "3"]
    assert gm.do(undo.undone).told.result.places() == {3: 1, 1: 2, 2: 3}


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Innkeeper 5", ("Innkeeper", "5", 1)),
        (" old  Tam: −2", ("old Tam", "-2", 1)),
        ("Kobold 3 x4", ("Kobold", "3", 4)),
        ("Kobold x4 +3", ("Kobold", "3", 4)),
        ("Kobold x4", ("Kobold", "", 4)),
        ("R2", ("R2", "", 1)),
        ("1 2", ("1 2", "", 1)),
    ],
)
def test_a_score_can_be_typed_with_a_name(typed, read):
    assert name_score_and_copies(typed) == read


def test_copies_need_their_score_once_whether_in_who_or_on_a_card():
    gm, picks = Gm(), Picks(("Ayla", "Kobold", "Kobold"))
    gm.do(casting.with_cast, picks, Abilities("Muscle", "Muscle"), gm.find, {}, {"Kobold": "3"})
    assert gm.seated == ["Ayla Muscle 14", "Kobold Muscle 3", "Kobold Muscle 3"]
    gm = Gm("name1=Kobold&score1=9&name2=Kobold&name3=kobold&name4=Orc").type(score2=12)
    assert gm.seated == ["Kobold 9", "Kobold 12", "kobold 12", "Orc"]


def test_a_party_that_sneaks_starts_from_all_must_win():
    gm, picks = Gm(), Picks(("Ayla", "Rat", "Dog"), 2)
    assert gm.do(casting.with_cast, picks, Abilities("Muscle", "Muscle"), gm.find).table.setup.need == "one"
    assert gm.do(casting.with_cast, Picks(), Abilities("stealth", "Perception"), gm.find).table.setup.need == "all"
    assert Gm().do(casting.with_cast, picks, Abilities("Stealth", "Perception"), gm.find).table.setup.need == "all"


@pytest.mark.parametrize(("names", "divider"), [("AAB", 2), ("AAA-", 3), ("ABB", 0), ("AB", 0), ("--B", 0), ("AAA", 0)])
def test_several_of_a_group_and_then_an_outsider_are_two_sides(names, divider):
    assert Picks(tuple(names)).divided_by_groups(lambda name: name.strip("-")).divider == divider


def test_hiding_outlasts_a_stand_in_and_hides_no_score_that_is_still_to_be_entered():
    gm = Gm("hide=1&mode=each&score1=3&name2=Guard&stat2=Perception&score3=")
    gm.do(casting.with_character, 2, "Dog", gm.find)
    assert [hiding.is_secret(gm.table, seat) for seat in (1, 2, 3)] == [False, True, False]


@pytest.mark.parametrize("mode", ["all", "each", "sides"])
def test_the_same_ones_stay_hidden_through_swaps_stand_ins_and_a_reload(mode):
    def hidden():
        return sorted(gm.reload().table.at(seat).get("name") for seat in hiding.hidden_seats(gm.table))

    gm = Gm(f"hide=1&mode={mode}&name1=Tam&name2=Hag&name3=Imp")
    gm.do(seats.swapped)
    assert hidden() == ["Hag", "Imp"]
    gm.do(casting.with_character, 3, "Ayla", gm.find).do(casting.with_character, 1, "Dog", gm.find)
    assert hidden() == ["Dog", "Imp"]


def test_whoever_acts_can_be_the_hidden_one():
    assert hiding.hidden_seats(hiding.showing(Gm("hide=1&mode=each&score3=1").table, those_who_act=False)) == {1}
