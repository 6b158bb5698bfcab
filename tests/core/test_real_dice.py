"""Typed faces are used in the order thrown, and must be exactly those that the contest needs."""

import pytest
from hypothesis import given

from pyapp.core.contest import Unfinished, play
from pyapp.core.dice.die import Face
from pyapp.core.dice.supply import Supply
from pyapp.core.real_dice import Wanted, opening, opening_dice
from pyapp.formats.setups.links import spell
from pyapp.text.refusal import Refusal
from tests.core.strategies import notations, seeds, text_of
from tests.shortcuts import faces_of, link_for, loaded, played, seeded, setup_of


def so_far(link):
    with pytest.raises(Unfinished) as unfinished:
        played(link)
    return unfinished.value


def asked(wanted, *typed):
    """The dice that it asks for once these are typed, in order."""
    faces = iter(typed)
    places = wanted.places(lambda place: next(faces, None))
    return " ".join(f"{'+' * place.bonus}{place.role}{place.die.kind}{place.extra[:1]}" for place in places)


@pytest.mark.parametrize(
    ("link", "field", "message"),
    [
        (link_for("oac", [18, 10], [21, 6]), "dice1", "d20 has no 21"),
        (link_for("oac", [18, 10], ["10,7", 6]), "dice1", "Left over: 7"),
        (link_for("oac", [18, 10], [10, "6,3,4,5"]), "dice2", "Left over: 3 and 2 more"),
        (link_for("contest", [1, 1], ["2,3"], auto=2), "dice1", "Left over: 2"),
        (link_for("yze", [1, 0], [6, 4]), "dice2", "Left over: 4"),
        (link_for("5e", [1, 0], ["6,5", 4], bonus1="1d4"), "dice1", "d4 has no 5"),
        (link_for("coc", [50, 50], [7, "23,45"], edge2=1), "dice2", "45 must end in 3"),
        (link_for("coc", [50, 50], ["100,10,11", 7], edge1=-2), "dice1", "11 must end in 0"),
        (link_for("contest", [1, 1], ["=13", "=7"]), "dice1", "cannot make 13: they make 2 to 12"),
        (link_for("contest", [1, 1], ["3,=9", "=7"]), "dice1", "total of 9 will not do"),
        (link_for("yze", [2, 2], ["=9", "1,2"]), "dice1", "total of 9 will not do"),
    ],
)
def test_faces_that_cannot_have_been_thrown_are_refused_by_name(link, field, message):
    with pytest.raises(Refusal, match=message) as refused:
        played(link)
    assert field in [one.field for one in getattr(refused.value, "refusals", [refused.value])]


@pytest.mark.parametrize(
    ("link", "rounds", "wanted"),
    [
        (link_for("oac", [18, 10], [10]), 0, {2: "d20"}),
        (link_for("gurps", [10, 10], [1, "1,2"]), 0, {1: "d6 d6", 2: "d6"}),
        (link_for("oac", [18, 10, 5], [12, 4, 5]), 1, {1: "d20", 2: "d20"}),
        (link_for("oac", [9, 9, 9], [5, 5, 5], mode="each"), 1, {1: "d20", 2: "d20"}),
        (link_for("coc", [50, 50], ["31,41", 32], edge1=1), 1, {1: "d100", 2: "d100"}),
        (link_for("swade", [8, 8], [8, "2,6"]), 0, {1: "d8e wildd6", 2: "wildd6e"}),
        (link_for("contest", [1, 1], ["=9", "=3"], bonus1="1d4"), 0, {1: "+d4"}),
    ],
)
def test_a_contest_short_of_dice_says_who_owes_which(link, rounds, wanted):
    unfinished = so_far(link)
    assert (len(unfinished.rounds), {seat: asked(one) for seat, one in unfinished.wanted.items()}) == (rounds, wanted)


def test_an_unfinished_contest_can_be_taken_up_where_it_stopped():
    setup = setup_of(link_for("oac", [9, 9, 9], mode="each"))
    with pytest.raises(Unfinished) as stopped:
        play(setup, Supply(loaded(5, 2), {1: [Face(5)], 3: [Face(5), Face(8)]}, ask=[1, 3]))
    faces, unused = stopped.value.faces, stopped.value.unused
    assert unused == {3: [Face(8)]}
    rest = {1: [*faces[1], Face(1), Face(9)], 2: faces[2], 3: faces[3] + unused[3]}
    result = play(setup, Supply(None, rest))
    assert (faces_of(result), result.winners) == ([[5, 1, 9], [5, 2], [5, 8]], ("1", "3"))


@pytest.mark.parametrize(
    ("link", "typed", "dice"),
    [
        ("rule=dice&roll1=2d6!", (), "d6 d6"),
        ("rule=dice&roll1=2d6!", (6, 6), "d6 d6e d6e d6"),
        ("rule=dice&roll1=2d6!", (None, 6), "d6 d6 d6e"),
        ("rule=dice&roll1=d2ro1!", (), "d2"),
        ("rule=dice&roll1=d2ro1!", (1, 2), "d2 d2r d2e"),
        ("rule=red&score1=1&bonus1=d4", (), "d10 +d4"),
        ("rule=red&score1=1&bonus1=d4", (10, 10), "d10 d10e +d4"),
    ],
)
def test_a_typed_face_can_call_for_another_die(link, typed, dice):
    assert asked(opening(setup_of(f"{link}&score2=0&fixed2=meet"), 1), *typed) == dice


def test_a_die_keeps_its_slot_when_one_before_it_explodes():
    wanted = opening(setup_of("rule=dice&roll1=d6!%2Bd6&roll2=d6"), 1)
    faces = iter([6])
    assert wanted.places(lambda place: None)[-1] == wanted.places(lambda place: next(faces, None))[-1]


@given(notations, seeds)
def test_the_dice_asked_for_are_those_that_the_engine_would_roll(notation, seed):
    link = spell({"rule": "dice", "roll1": text_of(notation), "bonus1": "d4!", "score2": "0", "fixed2": "meet"})
    result = played(link, seeded(seed))
    rolled = {thrown.slot: thrown.face.value for thrown in result.deciding_throw(1).dice}
    assert [place.slot for place in opening(result.setup, 1).places(lambda place: rolled[place.slot])] == list(rolled)
    assert len(rolled) == len(result.faces(1))


@pytest.mark.parametrize(
    "link", [link_for("yze", [0, 1]), link_for("5e", [9, 1], fixed1="meet"), link_for("oac", [9, 1], auto=2)]
)
def test_a_seat_that_throws_nothing_is_asked_for_nothing(link):
    assert opening(setup_of(link), 1) is None


@pytest.mark.parametrize(
    ("roll", "takes_total"),
    [
        ("2d6", True),
        ("4dF", True),
        ("d6-d8%2B1", True),
        ("2d6!", True),
        ("d20", False),
        ("4d6kh3", False),
        ("3d6t5", False),
    ],
)
def test_a_total_is_offered_only_where_just_the_sum_matters(roll, takes_total):
    assert opening(setup_of(f"rule=dice&roll1={roll}&roll2=d6"), 1).takes_total == takes_total


def test_a_called_out_total_stands_for_the_dice_and_no_faces_are_made_up():
    result = played("rule=dice&roll1=2d6%2B3&bonus1=d4&dice1==9,2&roll2=d20&dice2=13")
    assert result.faces(1) == [Face(9, entered=True, total=True), Face(2, entered=True)]
    assert result.deciding_throw(1).outcome.value == 14
    assert not so_far(link_for("contest", [1, 1], [3, "3,4"])).wanted[1].takes_total


def test_a_d10_shows_0_for_10_and_a_fate_die_does_not():
    assert faces_of(played("rule=dice&roll1=d10%2BdF&dice1=0,0&roll2=d4&dice2=1"))[0] == [10, 0]


def test_tens_dice_share_the_units_die_of_their_own_throw():
    assert played(link_for("coc", [50, 50], ["41,71,3,93", "42,99"], edge1=1, tie="reroll")).winners == ("1",)
    wanted = so_far(link_for("coc", [50, 50], [47, 2], edge1=2)).wanted[1]
    assert (wanted.shares_units, wanted.units) == (True, 7)
    for seed in range(20):
        throw = played(link_for("coc", [50, 60], edge1=2), seeded(seed)).rounds[0][1]
        assert len({face.value % 10 for face in throw.faces}) == 1


@pytest.mark.parametrize("roll", ["2d20cs<=12", "5d10cs>=6f1"])
def test_no_total_is_taken_for_dice_that_are_counted(roll):
    assert not opening(setup_of(f"rule=dice&roll1={roll}&roll2=d6"), 1).takes_total


def test_seats_with_the_same_dice_have_them_listed_once(monkeypatch):
    listed, places = [], Wanted.places
    monkeypatch.setattr(Wanted, "places", lambda *given: listed.append(given) or places(*given))
    setup = setup_of("rule=dice&" + "&".join(f"roll{seat}=2d97&bonus{seat}=d3" for seat in (1, 2, 3)))
    assert [[die.kind for die in opening_dice(setup, seat)] for seat in setup.seats] == [["d97", "d97", "d3"]] * 3
    assert len(listed) == 1
