"""The rule that a recipe describes."""

from pyapp.core import scoring
from pyapp.core.dice.die import DICE
from pyapp.core.dice.hands import ENDLESS
from pyapp.core.recipe import ROLLS_LOW, Recipe
from pyapp.core.rule import Judge, Rule

SCORINGS: dict[str, Judge] = {
    "add": scoring.add,
    "subtract": scoring.subtract,
    "under-high": scoring.under_high,
    "under-low": scoring.under_low,
    "hits": scoring.hits,
}


def _judge(recipe: Recipe) -> Judge:
    judge, low_is_best = SCORINGS[recipe.scoring], recipe.scoring in ROLLS_LOW
    if recipe.scoring == "hits" and recipe.all_fail == "nobody":
        judge = scoring.some_hits
    elif recipe.scoring == "subtract" and recipe.all_fail == "nearest":
        judge = scoring.margin
    elif low_is_best and recipe.all_fail != "nearest":
        judge = scoring.ranking_failures(judge, by_lowest_roll=recipe.all_fail == "lowest")
    if low_is_best and recipe.pool:
        judge = scoring.failing_without_dice(judge, 0 if recipe.all_fail in ("tie", "nobody") else -ENDLESS)
    if recipe.best_wins or recipe.worst_loses:
        judge = scoring.with_naturals(
            judge, low_is_best=low_is_best, best_wins=recipe.best_wins, worst_loses=recipe.worst_loses
        )
    return judge


def rule_from(recipe: Recipe, id: str) -> Rule:
    slope = {"add": 1, "subtract": -1}.get(recipe.scoring, 0)
    return Rule(
        id,
        (recipe.throw and recipe.throw.die) or DICE[recipe.die],
        recipe.hand,
        _judge(recipe),
        recipe.tie,
        needs_success=recipe.all_fail == "nobody",
        takes_bonus_dice=bool(slope) and not recipe.pool,
        takes_fixed=not recipe.scoring.startswith("under"),
        slope=0 if recipe.all_fail == "lowest" and slope < 0 else slope,
        pool=recipe.pool,
    )
