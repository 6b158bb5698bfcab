"""A house rule as link keys. It is only ever data."""

from typing import Any

from pyapp.core.dice.die import DICE
from pyapp.core.recipe import POOL, Recipe
from pyapp.formats.fields import FIELD
from pyapp.formats.values import MAX_NUMBER, Fields, plain
from pyapp.text.refusal import Problems


def read_recipe(fields: Fields) -> Recipe:
    problems = Problems()

    def read(key: str, *limit: int) -> Any:
        return problems.attempt(FIELD[key].default, FIELD[key].read, fields, "", limit)

    name, throw, scoring = read("house"), read("throw"), read("scoring")
    count, die = FIELD["count"].default, FIELD["die"].default
    if not throw:
        count, die = POOL if plain(fields.get("count", "")).lower() == "pool" else read("count"), read("die")
    hit = 0
    if scoring == "hits" and throw:
        hit = read("hit", 1, MAX_NUMBER) or 0  # left out, each die counts its own highest face
    elif scoring == "hits":
        faces = DICE[die].faces
        hit = faces[-1] if (lowest := read("hit", faces[1], faces[-1])) is None else lowest
    recipe = Recipe(name, count, die, scoring, hit, read("best"), read("worst"), read("allfail"), read("ontie"), throw)
    problems.raise_any()
    return recipe


def recipe_fields(recipe: Recipe) -> dict[str, str]:
    """Every house key, blank where it does not apply."""
    counts_hits = recipe.scoring == "hits" and (recipe.hit or not recipe.throw)
    return {
        "house": recipe.name,
        "count": "" if recipe.throw else "pool" if recipe.pool else str(recipe.dice),
        "die": "" if recipe.throw else recipe.die,
        "throw": FIELD["throw"].write(recipe.throw),
        "scoring": recipe.scoring,
        "hit": str(recipe.hit) if counts_hits else "",
        "best": "1" if recipe.best_wins else "",
        "worst": "1" if recipe.worst_loses else "",
        "allfail": recipe.all_fail,
        "ontie": recipe.tie,
    }
