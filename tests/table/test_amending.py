from pyapp.formats.contests.amending import Amendment
from pyapp.table import amending, bonuses, seats, story
from pyapp.table.editing import with_setting
from pyapp.table.real_dice import boxes_of, with_box
from tests.shortcuts import faces_of, loaded
from tests.table.gm import Gm

THEFT = "rule=contest&name1=Thief&score1=5&name2=Guard&score2=5&first=2"


def test_an_amendment_and_the_set_up_for_the_next_roll_leave_each_other_alone():
    gm = Gm(THEFT)
    id = gm.roll("3 3", "4 4")
    gm.do(bonuses.given, 2, {"bonus": "+6"}).type(score1=9).do(with_setting, "first", "3")
    before = gm.table.fields
    gm.amend(id, bonus1="+3")
    stored = gm.history.get(id).fields
    assert [stored.get(key) for key in ("bonus1", "bonus2", "score1", "first", "won")] == ["+3", None, "5", "2", "1"]
    assert (gm.table.fields, gm.told.result.winners) == (before, ("1",))


def test_real_dice_that_wait_on_the_table_outlast_an_amendment():
    gm = Gm(THEFT)
    id = gm.roll("3 3", "4 4")
    gm.enter("6 5", "2").amend(id, bonus1="+3")
    assert [[box.text for box in gm.boxes(seat)[:2]] for seat in (1, 2)] == [["6", "5"], ["2", ""]]


def test_after_a_swap_the_amended_result_is_not_laid_on_the_wrong_cards():
    gm = Gm("rule=contest&score1=5&score2=6")
    id = gm.roll("3 3", "4 4")
    gm.do(seats.swapped).amend(id, bonus1="+6")
    assert gm.told is None
    assert story.names_now(gm.table, gm.history.get(id).setup()) == {1: "Player 2", 2: "Player 1"}


def test_a_change_that_is_kept_goes_to_its_contestant_wherever_they_sit_and_nothing_else_does():
    gm = Gm(f"{THEFT}&bonus2=1")
    id = gm.roll("3 3", "4 4")
    before = gm.history.get(id).setup()
    gm.do(seats.swapped).type(bonus1="6").amend(id, bonus1="+3")
    gm.do(amending.with_changes_kept, before, gm.history.get(id).setup())
    assert [(one.get("name"), one.get("bonus")) for one in gm.table.contestants] == [("Guard", "6"), ("Thief", "+3")]


def test_the_cards_follow_an_amendment_and_a_deletion_from_elsewhere():
    gm = Gm(THEFT)
    id = gm.roll("3 3", "4 4")
    gm.history.amend(gm.history.get(id), Amendment({"bonus1": "3"}))
    assert gm.told.result.winners == ("1",)
    gm.delete(id)
    assert gm.told is None


def answered(asking, seat, text):
    slot = boxes_of(asking.dice, asking.progress, seat)[0].slot
    return asking._replace(dice=with_box(asking.dice, asking.progress, seat, slot, text))


def test_an_amendment_that_makes_a_tie_says_so_and_asks_until_it_is_broken():
    gm = Gm("score1=18&score2=10", dice=loaded())
    id = gm.roll("13", "4")
    asking = gm.amend(id, bonus1="1")
    assert asking.progress.is_tied
    asking = gm.amend(id, asking=answered(answered(asking, 1, "14"), 2, "5"), bonus1="1")
    assert gm.amend(id, asking=answered(answered(asking, 1, "3"), 2, "9"), bonus1="1") is None
    assert faces_of(gm.told.result) == [[13, 14, 3], [4, 5, 9]]


def test_a_bonus_die_asks_for_its_tens_alone_since_the_units_are_known():
    gm = Gm("rule=coc&score1=60&score2=60", dice=loaded())
    id = gm.roll("70 7", "50 0")
    asking = gm.amend(id, edge1="1")
    assert ([box.label for box in boxes_of(asking.dice, asking.progress, 1)], asking.progress.is_tied) == (
        ["Tens die 1"],
        False,
    )
    gm.amend(id, asking=answered(asking, 1, "10"), edge1="1")
    assert faces_of(gm.told.result) == [[77, 17], [50]]


def test_changing_the_amendment_does_not_have_tussles_dice_thrown_anew():
    gm = Gm("rule=5e&score1=0&score2=0", dice=loaded(5, 3))
    id = gm.roll("10", "")
    asking = gm.amend(id, bonus1="1d4", bonus2="1d4")
    asking = gm.amend(id, asking=asking, bonus1="1d4+1", bonus2="1d4")
    gm.amend(id, asking=answered(asking, 1, "2"), bonus1="1d4+1", bonus2="1d4")
    assert faces_of(gm.told.result) == [[10, 2], [5, 3]]
