"""Remembered forms as release 115a187 wrote them."""

import pytest

from pyapp.formats.setups.links import parse
from pyapp.table.remembering import STATE, recalled
from tests.shortcuts import faces_of, loaded, played
from tests.table.gm import Gm


def opened(gm, form):
    gm.table = recalled(parse(form), gm.history.cached, gm.find)
    return gm.reload()


@pytest.mark.parametrize(
    ("setup", "dice", "form", "wins"),
    [
        ("", "dice1=6,6&dice2=1,1", "series1={0}:1+{0}:2&series2={0}:2+{0}:1", (1, 1)),
        ("", "dice1=6,6&dice2=1,1", "series1={0}:2&series2={0}:1", (0, 1)),
        (
            "&mode=sides&score3=5",
            "dice1=6,6&dice2=1,1&dice3=1,1",
            "side2=a&series1={0}:2&series2={0}:3&series3={0}:1",
            (0, 1),
        ),
        ("", "dice1=6,6&dice2=1,1", "series1=gone:1+{0}:1&series2=gone:2+{0}:2", (1, 0)),
    ],
)
def test_a_series_opens_with_its_standing(setup, dice, form, wins):
    gm, setup = Gm(), f"rule=contest&score1=5&score2=5&first=3{setup}"
    id = gm.history.add(played(f"{setup}&{dice}")).id
    assert opened(gm, f"{setup}&{form.format(id)}").wins == wins


def test_a_contest_that_waits_for_real_dice_goes_on():
    gm = opened(Gm(dice=loaded()), "score1=18&score2=10&thrown1=12&from1=e&dice1=3&thrown2=4,7")
    gm.roll()
    assert faces_of(gm.told.result) == [[12, 3], [4, 7]]
    assert [face.entered for seat in (1, 2) for face in gm.told.result.faces(seat)] == [True, True, False, False]


def test_dice_for_a_tie_that_an_edit_had_ended_are_left_out():
    gm = opened(Gm(dice=loaded()), "score1=18&score2=11&thrown1=12&from1=e&thrown2=4,7")
    gm.roll()
    assert faces_of(gm.told.result) == [[12], [4]]


def test_a_slip_in_its_link_still_stops_the_roll():
    assert "bonus" in opened(Gm(), "score1=7&score2=5&link=score1%3D7%26bonus%3D3").messages["link"]


@pytest.mark.parametrize("state", ["", "{", "[]", '{"cast":[1]}', '{"cast":[1,2],"names":["",""],"dice":[1]}'])
def test_a_damaged_state_leaves_the_set_up_whole(state):
    assert opened(Gm(), f"name1=Bo&score2=3&{STATE}={state}").shows("name1=Bo&score2=3")


def test_dice_that_are_now_refused_as_unclear_keep_their_meaning():
    assert opened(Gm(), "rule=dice&roll1=d66&roll2=2d6").table.setup.at(1).roll.span() == (1, 66)
