"""Amending keeps every die of every version, unless it is picked up."""

from functools import reduce

from hypothesis import given
from hypothesis import strategies as st

from pyapp.core.amending import laid_down
from pyapp.core.contest import play
from pyapp.core.dice.supply import Supply
from pyapp.formats.setups.links import spell
from tests.core.strategies import seeds, setups
from tests.shortcuts import faces_of, link_for, loaded, played, seeded, setup_of


def amended(versions, link, dice=None):
    """With no dice, it fails if any die has to be rolled."""
    return [*versions, play(setup_of(link), Supply(dice or loaded(), {}, lying=reduce(laid_down, versions, {})))]


def test_tie_break_dice_are_set_aside_and_come_back():
    link = link_for("oac", [12, 12])
    versions = amended([played(link, loaded(5, 5, 9, 2))], f"{link}&bonus1=1")
    assert (faces_of(versions[-1]), versions[-1].winners) == ([[5], [5]], ("1",))
    last = amended(versions, link)[-1]
    assert (faces_of(last), last.winners) == ([[5, 9], [5, 2]], ("2",))
    assert all(face.carried for face in last.faces(1))


def test_only_dice_never_thrown_are_rolled():
    link = link_for("5e", [0, 0])
    versions = amended([played(f"{link}&bonus1=d4", loaded(7, 3, 9))], f"{link}&edge1=1&bonus1=d6%2Bd4", loaded(15, 6))
    assert faces_of(versions[-1]) == [[7, 15, 6, 3], [9]]
    assert [face.carried for face in versions[-1].faces(1)] == [True, False, False, True]


def test_a_pool_that_shrinks_and_grows_gets_its_dice_back():
    versions = amended([played(link_for("yze", [3, 1]), loaded(1, 2, 6, 4))], link_for("yze", [0, 1]))
    assert faces_of(amended(versions, link_for("yze", [4, 1]), loaded(5))[-1]) == [[1, 2, 6, 5], [4]]


def test_the_wild_die_stays_when_the_trait_die_changes():
    versions = amended([played(link_for("swade", [6, 4]), loaded(2, 5, 1, 3))], link_for("swade", [8, 4]), loaded(7))
    assert faces_of(versions[-1])[0] == [7, 5]


def test_a_ruling_sets_all_the_dice_aside():
    link = link_for("contest", [5, 5])
    versions = amended([played(link, loaded(1, 2, 3, 4))], f"{link}&auto=1")
    assert faces_of(amended(versions, link)[-1]) == [[1, 2], [3, 4]]


@given(setups(most=4), seeds, st.data())
def test_any_changes_that_are_taken_back_give_the_first_result(fields, seed, data):
    dice = seeded(seed)
    versions = [played(spell(fields), dice)]
    for _ in range(3):
        seat, bonus = data.draw(st.integers(1, 2)), data.draw(st.integers(-3, 3))
        tie = data.draw(st.sampled_from(versions[0].setup.rule.ties))
        versions = amended(versions, spell(fields | {f"bonus{seat}": str(bonus), "tie": tie, "auto": ""}), dice)
    last = amended(versions, spell(fields))[-1]
    assert (faces_of(last), last.winners) == (faces_of(versions[0]), versions[0].winners)
