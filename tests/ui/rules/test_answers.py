import pytest

from pyapp import games
from pyapp.core.dice.parser import parse
from pyapp.games.house import BLANK
from pyapp.text.refusal import Blank, Problems
from pyapp.ui.rules.answers import answers_for, packed, recipe_from, unpacked, with_free_name

RECIPES = [game.recipe for game in map(games.game, games.IDS) if game.recipe] + [BLANK._replace(throw=parse("4d6k3"))]


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.name)
def test_a_rule_opened_in_the_editor_and_saved_is_the_same_rule(recipe):
    assert recipe_from(answers_for(recipe)) == unpacked(packed(recipe)) == recipe


def test_notation_counts_only_while_it_is_the_answer_to_how_many_dice():
    assert recipe_from(answers_for(BLANK) | {"throw": "3d6!"}) == BLANK
    with pytest.raises(Blank):
        recipe_from(answers_for(BLANK) | {"count": "notation"})
    with pytest.raises(Problems) as refused:
        recipe_from(answers_for(BLANK) | {"count": "notation", "throw": "kh"})
    assert [refusal.field for refusal in refused.value.refusals] == ["throw"]


def test_a_name_that_is_taken_gets_a_number_and_stays_within_the_limit():
    long = BLANK._replace(name="W" * 60)
    assert with_free_name(BLANK, [BLANK, BLANK._replace(name="house rule 2")]).name == "House rule 3"
    assert with_free_name(long, [long]).name == "W" * 58 + " 2"
