import pytest

from pyapp.core.contest import play
from pyapp.core.dice.die import Face
from pyapp.core.dice.supply import Supply
from pyapp.formats.setups.form import read_form, setup_fields
from pyapp.formats.setups.trait_dice import read_trait, spell_trait
from pyapp.text.bonuses import brought
from pyapp.text.refusal import Refusal
from tests.shortcuts import link_for, setup_of


@pytest.mark.parametrize(
    ("spellings", "trait"),
    [
        (["8", "d8", "1D8", "W8", "1k8", "1d8!", "+8"], (8, 0)),
        (["d12+2", "d12 2", "D12 + 2", "1d12!+2", "12+2"], (12, 2)),
        (["d4-2", "d4 − 2"], (4, -2)),
    ],
)
def test_a_trait_is_a_die_with_or_without_a_number(spellings, trait):
    sides, plus = trait
    written = spell_trait(sides, plus)
    assert {read_trait(typed, "score1") for typed in (*spellings, written)} == {trait}


@pytest.mark.parametrize("typed", ["d", "2d6", "d12+d4", "d12+1+1", "d12+1.5", "d12+1000", "d12+", "d12-", "d1!2"])
def test_what_is_no_trait_is_refused(typed):
    with pytest.raises(Refusal) as refused:
        read_trait(typed, "score1")
    assert refused.value.field == "score1"


def test_the_number_of_a_trait_is_added_to_the_better_die_with_any_bonus():
    setup = setup_of(link_for("swade", ["d12+2", 8], bonus1=1))
    assert read_form(setup_fields(setup)).setup == setup
    result = play(setup, Supply(None, {1: [Face(2), Face(5)], 2: [Face(7), Face(1)]}))
    assert (result.winners, result.deciding_throw(1).outcome.value) == (("1",), 8)
    assert brought(setup, 1) == "d12+2 +1"
