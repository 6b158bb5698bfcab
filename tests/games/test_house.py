import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyapp import games
from pyapp.formats.setups.house import recipe_fields
from pyapp.formats.setups.links import parse, spell
from pyapp.text.house import describe
from tests.core.model import Model
from tests.core.strategies import odds_of, seeds, setups
from tests.shortcuts import link_for, played, seeded, setup_of

# As docs/rules.md gives them.
REBUILT = {"oac": "rule=house&die=d20&scoring=subtract&best=1&ontie=reroll", "contest": "rule=house&count=2&die=d6"}


@pytest.mark.parametrize("id", [id for id in games.IDS if games.game(id).recipe])
@settings(max_examples=15)
@given(data=st.data(), seed=seeds)
def test_a_game_rebuilt_as_a_house_rule_plays_as_the_model_of_that_game(id, data, seed):
    fields = {key: "0" if key.startswith("edge") else value for key, value in data.draw(setups([id], most=3)).items()}
    house = parse(REBUILT[id]) if id in REBUILT else {"rule": "house", **recipe_fields(games.game(id).recipe)}
    link, model = spell(fields | house), Model(fields)
    result = played(link, seeded(seed))
    assert result.setup.rule.tie == games.game(id).rule.tie
    assert list(result.winners) == model.winners(
        {seat: [face.value for face in result.faces(seat)] for seat in model.seats}
    )
    assert odds_of(link) == pytest.approx(model.odds(), abs=1e-10)


@pytest.mark.parametrize(
    ("keys", "says", "scores", "dice", "winner"),
    [
        ("count=2&die=d8", "rolls 2d8 and adds the score", [1, 5], ["8,2", "2,2"], 1),
        ("count=pool&die=d4", "one d4 for each point of score", [1, 3], [4, "1,1,1"], 2),
        ("scoring=subtract", "The most left wins", [12, 10], [5, 4], 1),
        ("scoring=under-high", "The highest success wins", [12, 10], [5, 10], 2),
        ("scoring=under-high", "succeeds at or under the score", [12, 10], [5, 11], 1),
        ("scoring=under-low", "The lowest success wins", [18, 10], [5, 4], 2),
        ("scoring=hits&count=2&die=d10&hit=8", "show 8 or more", [0, 9], ["8,8", "10,7"], 1),
        ("best=1", "A natural 20 wins outright", [0, 50], [20, 19], 1),
        ("worst=1", "A natural 1 loses to any other roll", [50, 0], [1, 2], 2),
        ("best=1&count=2&die=d6", "every die on 6 wins outright", [0, 50], ["6,6", "6,5"], 1),
        ("worst=1&count=2&die=dF", "every die on −1 loses", [50, 0], ["-1,-1", "-1,0"], 2),
        ("scoring=under-high&best=1", "A natural 1 wins outright", [0, 15], [1, 15], 1),
        ("scoring=under-low&worst=1", "A natural 20 loses to any other roll", [25, 5], [20, 19], 2),
        ("scoring=hits&count=pool&die=d6&best=1", "every die counts wins outright", [1, 3], [6, "6,6,1"], 1),
        ("scoring=under-high&ontie=actor", "If all fail, it is a tie", [5, 10], [19, 11], 1),
        ("scoring=under-high&ontie=actor&allfail=nobody", "If all fail, nobody wins", [5, 10], [19, 11], "none"),
        ("scoring=under-low&allfail=nearest", "If all fail, the nearest miss wins", [5, 10], [9, 11], 2),
        ("scoring=subtract&allfail=nearest", "If all fail, the nearest miss wins", [5, 10], [9, 11], 2),
        ("scoring=subtract&allfail=lowest", "If all fail, the lowest roll wins", [5, 10], [9, 11], 1),
        ("scoring=under-high&allfail=lowest", "If all fail, the lowest roll wins", [5, 10], [9, 11], 1),
        ("scoring=hits&ontie=actor&allfail=nearest", "If all fail, it is a tie", [0, 0], [3, 19], 1),
        ("worst=1&ontie=actor&allfail=nobody", "If all fail, nobody wins", [0, 0], [1, 1], "none"),
        ("throw=3d6kh2", "3d6kh2 (three d6, keep the best two)", [0, 0], ["1,5,5", "4,4,5"], 1),
        ("throw=3d6kh2&best=1", "A natural 12 wins outright", [0, 50], ["1,6,6", "4,4,5"], 1),
        ("throw=d6!&best=1&worst=1", "total wins. A natural 1 loses", [0, 50], ["6,5", 2], 2),
        ("throw=2d6!&scoring=hits&hit=5", "count those of 5 or more", [0, 0], ["6,5,5", "5,5"], 1),
        ("throw=2d6t4&scoring=hits", "count those of 4 or more", [0, 0], ["4,4", "6,1"], 1),
    ],
)
def test_a_house_rule_does_what_its_sentence_says(keys, says, scores, dice, winner):
    link = link_for(f"house&{keys}", scores, dice)
    assert says in describe(setup_of(link).rule.house)
    assert played(link).winners == (str(winner),)


@pytest.mark.parametrize("scoring", ["subtract", "under-high", "under-low"])
@pytest.mark.parametrize("all_fail", ["nearest", "lowest"])
def test_a_pool_of_no_dice_that_rolls_under_fails_worse_than_any_roll(scoring, all_fail):
    link = link_for(f"house&count=pool&die=d6&scoring={scoring}&allfail={all_fail}&best=1", [2, 0], ["6,6"])
    assert played(link).winners == ("1",)
