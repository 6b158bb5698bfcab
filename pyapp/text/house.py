"""A house rule in plain words."""

from pyapp.core.dice.die import DICE
from pyapp.core.dice.hands import ENDLESS
from pyapp.core.dice.notation import spell
from pyapp.core.recipe import ROLLS_LOW, Recipe
from pyapp.locales import _
from pyapp.text.notation import in_words
from pyapp.text.words import minus


def describe(recipe: Recipe) -> str:
    """All but its tie setting."""
    sentences = [_scoring(recipe)]
    if recipe.scoring == "subtract" and recipe.all_fail != "nearest":
        sentences.append(_("Rolling over the score fails."))
    if recipe.best_wins:
        sentences.append(_best_roll(recipe))
    if recipe.worst_loses:
        sentences.append(_worst_roll(recipe))
    if recipe.scoring != "add" or recipe.worst_loses:
        sentences.append(_all_fail(recipe))
    return " ".join(filter(None, sentences))


def _scoring(recipe: Recipe) -> str:
    if recipe.scoring == "add":
        # Translators: here and below, {dice} is such as “2d6”, or “one d6 for each point of score”.
        said = _("Each rolls {dice} and adds the score. The highest total wins.")
    elif recipe.scoring == "subtract":
        said = _("Each rolls {dice} and subtracts it from the score. The most left wins.")
    elif recipe.scoring == "under-high":
        said = _("Each rolls {dice} and succeeds at or under the score. The highest success wins.")
    elif recipe.scoring == "under-low":
        said = _("Each rolls {dice} and succeeds at or under the score. The lowest success wins.")
    elif recipe.throw:
        said = _("Each rolls {dice} and counts the successes. The most wins.")
    else:
        said = _("Each rolls {dice} and counts those that show {face} or more. The most wins.")
    return said.format(dice=_dice(recipe), face=recipe.hit)


def _dice(recipe: Recipe) -> str:
    if recipe.throw:
        throw = recipe.counting(recipe.throw) if recipe.scoring == "hits" else recipe.throw
        return f"{spell(recipe.throw)} ({in_words(throw)})"
    # Translators: this only ever stands for {dice} in “Each rolls {dice} and …”. {die} is such as d6.
    return _("one {die} for each point of score", die=recipe.die) if recipe.pool else f"{recipe.dice}{recipe.die}"


def _best_roll(recipe: Recipe) -> str:
    """Nothing for dice that explode, which have no highest."""
    if recipe.scoring == "hits":
        endless = recipe.throw and recipe.counting(recipe.throw).span()[1] == ENDLESS
        return "" if endless else _("A roll in which every die counts wins outright.")
    _worst, best = _naturals(recipe)
    if abs(best) == ENDLESS:
        return ""
    if recipe.throw or recipe.dice == 1:
        # Translators: a natural number is what the dice show, with nothing added.
        return _("A natural {number} wins outright.", number=minus(best))
    return _("A roll with every die on {face} wins outright.", face=minus(best))


def _worst_roll(recipe: Recipe) -> str:
    if recipe.scoring == "hits":
        if recipe.throw and any(roll.ones_cancel for roll in recipe.throw.rolls):
            return _("A roll with the lowest possible count loses to any other roll.")
        return _("A roll in which no die counts loses to any other roll.")
    worst, _best = _naturals(recipe)
    if abs(worst) == ENDLESS:
        return ""
    if recipe.throw or recipe.dice == 1:
        return _("A natural {number} loses to any other roll.", number=minus(worst))
    return _("A roll with every die on {face} loses to any other roll.", face=minus(worst))


def _naturals(recipe: Recipe) -> tuple[int, int]:
    """The worst and the best roll."""
    faces = DICE[recipe.die].faces
    low, high = recipe.throw.span() if recipe.throw else (faces[0], faces[-1])
    return (high, low) if recipe.scoring in ROLLS_LOW else (low, high)


def _all_fail(recipe: Recipe) -> str:
    if recipe.all_fail == "nobody":
        return _("If all fail, nobody wins.")
    if recipe.all_fail == "nearest" and recipe.scoring in ROLLS_LOW:
        return _("If all fail, the nearest miss wins.")
    if recipe.all_fail == "lowest" and recipe.scoring in ROLLS_LOW:
        return _("If all fail, the lowest roll wins.")
    return _("If all fail, it is a tie.")
