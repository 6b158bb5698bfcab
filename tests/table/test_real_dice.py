import pytest

from pyapp.core.bonus import Modifier
from pyapp.table import bonuses, dice_moves, seats, undo
from pyapp.table.editing import with_rule
from pyapp.table.real_dice import progress
from tests.shortcuts import faces_of, link_for, loaded
from tests.table.gm import Gm


def so_far(gm):
    return progress(gm.table.setup, gm.table.phase)


def test_a_tie_wants_only_the_seat_whose_dice_are_real_and_tussles_own_stay():
    gm = Gm("score1=9&score2=9", dice=loaded(5, 7, 2))
    assert gm.roll("5") is None
    assert (list(so_far(gm).wanted), so_far(gm).is_tied) == ([1], True)
    assert gm.roll("7") is None
    gm.type(name1="Corrected").reload().roll("3")
    assert faces_of(gm.told.result) == [[5, 7, 3], [5, 7, 2]]


def test_tussle_rolls_the_next_throw_for_a_seat_that_gives_none():
    gm = Gm("score1=18&score2=10", dice=loaded(9))
    gm.roll("12", "4")
    gm.roll("5")
    assert [[face.entered for face in gm.told.result.faces(seat)] for seat in (1, 2)] == [[True, True], [True, False]]


def test_a_corrected_score_that_ends_the_tie_leaves_the_tie_break_dice_out():
    gm = Gm("score1=18&score2=10", dice=loaded(4, 7))
    gm.roll("12")
    gm.enter("3").type(score2=11).roll()
    assert faces_of(gm.told.result) == [[12], [4]]


def test_half_a_throw_from_a_link_is_no_tie_and_is_finished_where_it_stopped():
    gm = Gm(link_for("contest", [1, 1], [2, "3,4"]), dice=loaded())
    gm.roll()
    assert (list(so_far(gm).wanted), so_far(gm).is_tied) == ([1], False)
    gm.roll("6")
    assert faces_of(gm.told.result) == [[2, 6], [3, 4]]


def test_a_seat_with_real_dice_is_still_asked_after_it_has_sat_out_a_throw():
    gm = Gm(link_for("oac", [9, 9, 9], [5, 5, "5,6"], mode="each"), dice=loaded())
    gm.roll()
    assert gm.roll("2", "3") is None
    gm.roll("4")
    assert faces_of(gm.told.result) == [[5, 2, 4], [5, 3], [5, 6]]


@pytest.mark.parametrize("link", ["", "&dice1=11&dice2=4", "&dice1=11&dice2=4,9"])
@pytest.mark.parametrize(
    ("move", "faces"),
    [((bonuses.given, 2, {"fixed": "meet"}), [[11], []]), ((bonuses.with_ruling_toggled, 2), [[], []])],
)
def test_dice_of_a_seat_that_no_longer_throws_do_not_stop_the_roll(link, move, faces):
    gm = Gm(f"rule=5e&score1=3&score2=12{link}").enter("11", "4").do(*move)
    assert gm.roll()
    assert faces_of(gm.told.result) == faces


def test_dice_that_were_set_aside_come_back_when_they_are_needed():
    gm = Gm("rule=5e&score1=3&score2=12").enter("11", "4").do(bonuses.given, 2, {"fixed": "meet"})
    assert gm.boxes(2) == []
    assert gm.do(bonuses.without, 2, "fixed").boxes(2)[0].text == "4"


@pytest.mark.parametrize("second_round_is_rolled", [False, True])
def test_a_bonus_die_that_is_added_after_two_rounds_takes_no_tie_breaks_face(second_round_is_rolled):
    gm = Gm("rule=5e&tie=reroll&score1=1&score2=2", dice=loaded())
    gm.roll("10", "9")
    gm.enter("3", "2")
    if second_round_is_rolled:
        gm.roll()
    gm.type(score1=0).do(bonuses.added, [1], [Modifier("+1d4")])
    assert [(box.kind, box.text) for box in gm.boxes(1)] == [("d4", "")]
    gm.roll("1")  # which ties again, so the second round's d20s are wanted after all
    gm.roll("4" if second_round_is_rolled else "3 4")
    assert faces_of(gm.told.result) == [[10, 1, 3, 4], [9, 2]]


def test_faces_left_over_from_a_link_have_a_box_to_clear_them_in():
    gm = Gm("rule=5e&score1=3&score2=12&fixed2=meet&dice1=11&dice2=4")
    assert gm.roll() is None
    assert "Left over: 4" in gm.messages["dice2"]
    assert gm.do(dice_moves.typed, 2, gm.boxes(2)[0].slot, "").messages == {}
    assert gm.roll()


def test_dice_stay_with_their_contestant_through_a_swap_and_a_newcomer():
    gm = Gm("score1=18&score2=10", dice=loaded())
    gm.roll("12", "4")
    gm.enter("3").do(seats.swapped).do(seats.with_another_seat).type(score3=1).roll("", "", "20")
    gm.roll("9")
    assert faces_of(gm.told.result) == [[4, 9], [12, 3], [20]]


@pytest.mark.parametrize("move", [(dice_moves.toggled,), (with_rule, {"rule": "5e"})])
def test_dice_that_are_cleared_can_be_had_back(move):
    gm = Gm("score1=18&score2=10").enter("12")
    assert gm.do(*move).table.offers_undo
    assert gm.do(undo.undone).boxes(1)[0].text == "12"
