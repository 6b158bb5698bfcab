import pytest

from pyapp.table import seats
from pyapp.table.editing import with_rule
from pyapp.text.refusal import Refusal
from tests.table.gm import Gm

TUG = "mode=sides&need=all&first=2&name1=A&name2=B&side2=a&name3=C"
AYLA = "name{0}=Ayla&stat{0}=Stealth&score{0}=7&bonus{0}=3&edge{0}=1&fixed{0}=meet"


def seating(gm):
    setup = gm.table.setup
    return " ".join(one.name + (one.side if setup.mode == "sides" else "") for one in setup.contestants)


@pytest.mark.parametrize(
    ("move", "after"),
    [
        ((seats.with_first, 2), f"score1=5&{AYLA.format(2)}&score3=oops&auto=1"),
        ((seats.with_first, 3), f"score1=oops&{AYLA.format(2)}&score3=5&auto=3"),
        ((seats.swapped,), f"score1=5&score2=oops&{AYLA.format(3)}&auto=1"),
        ((seats.without_seats, [1]), "score1=5&score2=oops&auto=1"),
        ((seats.without_seats, [2]), f"{AYLA.format(1)}&score2=oops"),
    ],
)
def test_a_contestant_moves_or_leaves_with_all_that_is_theirs(move, after):
    assert Gm(f"rule=5e&{AYLA.format(1)}&score2=5&score3=oops&auto=2").do(*move).shows(f"rule=5e&{after}")


def test_sides_change_roles_in_a_swap():
    gm = Gm(TUG).do(seats.swapped)
    assert (seating(gm), gm.table.setup.need, gm.table.setup.first) == ("Ca Ab Bb", "one", 2)


def test_a_new_seat_resists_as_the_others_do_and_ends_a_duels_series():
    gm = Gm("first=2&stat1=Stealth&stat2=Perception&score2=5").do(seats.with_another_seat)
    assert gm.shows("stat1=Stealth&stat2=Perception&score2=5&stat3=Perception")
    assert Gm(TUG).do(seats.with_another_seat).table.setup.first == 2
    with pytest.raises(Refusal, match="The limit is 12"):
        Gm("score12=1").do(seats.with_another_seat)


def test_sides_end_when_one_is_empty_or_two_are_left():
    assert Gm(TUG).do(seats.without_seats, [1]).shows("first=2&name1=B&name2=C")
    assert Gm(TUG + "&name4=D&side4=a").do(seats.without_seats, [3]).shows("name1=A&name2=B&name3=D")


def test_changing_side_seats_allies_together():
    assert seating(Gm("name1=A&name2=B&name3=C").do(seats.on_other_side, 3)) == "Aa Ca Bb"
    assert seating(Gm(TUG).do(seats.on_other_side, 1)) == "Ba Ab Cb"
    assert not seats.can_change_side(Gm(TUG).table.setup, 3)


def test_a_new_rule_resets_what_belonged_to_the_last():
    gm = Gm("rule=coc&tie=actor&name1=Ayla&score1=60&bonus1=5&edge1=1&mode=each").do(with_rule, {"rule": "oac"})
    assert gm.shows("rule=oac&name1=Ayla&score1=60&bonus1=5&mode=each")


def test_real_dice_and_a_ruling_last_for_one_contest():
    gm = Gm("tie=actor&score1=6&score2=7&score3=8&dice1=4&dice3=9&mode=each&auto=2")
    assert gm.roll()
    assert gm.shows("tie=actor&score1=6&score2=7&score3=8&mode=each")
