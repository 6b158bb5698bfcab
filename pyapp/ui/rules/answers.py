"""A house rule as the answers in its editor."""

import json
from collections.abc import Iterable

from pyapp.core.recipe import Recipe
from pyapp.formats.setups.house import read_recipe, recipe_fields
from pyapp.formats.values import MAX_NAME, Fields
from pyapp.locales import _
from pyapp.text.refusal import Blank
from pyapp.text.words import same_name

NOTATION = "notation"  # as the answer to "how many dice"


def answers_for(recipe: Recipe) -> dict[str, str]:
    fields = recipe_fields(recipe)
    return fields | {"count": NOTATION, "die": recipe.die} if recipe.throw else fields


def recipe_from(answers: Fields) -> Recipe:
    if answers["count"] != NOTATION:
        return read_recipe({**answers, "throw": ""})
    if not answers.get("throw", "").strip():
        raise Blank(_("Enter the dice, such as 4d6kh3."), "throw")
    return read_recipe({**answers, "count": ""})


def packed(recipe: Recipe) -> str:
    """As one string, for the editor's draft to hold."""
    return json.dumps(recipe_fields(recipe))


def unpacked(text: str) -> Recipe:
    return read_recipe(json.loads(text))


def with_free_name(recipe: Recipe, saved: Iterable[Recipe]) -> Recipe:
    taken, name, number = {same_name(other.name) for other in saved}, recipe.name, 1
    while same_name(name) in taken:
        number += 1
        name = f"{recipe.name[: MAX_NAME - 1 - len(str(number))]} {number}"
    return recipe._replace(name=name)
