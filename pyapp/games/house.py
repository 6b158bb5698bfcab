"""House rules: games made from a recipe."""

from functools import lru_cache

from pyapp.core.recipe import Recipe as Recipe
from pyapp.core.recipe_rule import rule_from
from pyapp.core.rule import Rule
from pyapp.games.common import AGAINST, LEVELS, MARGIN_BEATS, MARGINS, OVER, SUBTRACTED, successes
from pyapp.games.game import UNNAMED, Game, Words
from pyapp.locales import _, pgettext

HOUSE = "house"
BLANK = Recipe(UNNAMED, 1, "d20", "add")

_LINES = {
    # Translators: one line of a phone: at most 44 characters.
    "add": _("Roll and add. Highest total wins."),
    # Translators: one line of a phone: at most 44 characters.
    "subtract": _("Roll and subtract. Most left wins."),
    # Translators: one line of a phone: at most 44 characters.
    "under-high": _("Roll under. Highest success wins."),
    # Translators: one line of a phone: at most 44 characters.
    "under-low": _("Roll under. Lowest success wins."),
    # Translators: one line of a phone: at most 44 characters.
    "hits": _("Count successes. Most wins."),
}
_RULINGS = (
    _("A tie that fewer than 1 roll in 100 would break is a draw, so that every contest ends."),
    _("With very large dice, it is a draw after 50 more ties instead."),
)
_NO_DICE = _("A pool of no dice is a failure.")

_NATURAL = Words(
    # Translators: short for “natural 20”. It is large on a card: at most 8 characters, with the number.
    pgettext("card", "Nat {roll}"),
    pgettext("result", "a natural {roll}"),
    _("natural {roll}"),
)
# Translators: every die of a pool is a success. It is large on a card: at most 8 characters.
_SWEEP = Words(pgettext("card", "Sweep"), pgettext("result", "a clean sweep"), _("clean sweep"))
# Translators: the worst that a pool can roll. It is large on a card: at most 8 characters.
_BOTCH = Words(pgettext("card", "Botch"), pgettext("result", "a botch"), _("botch"))


@lru_cache(maxsize=64)  # Equal recipes give the same rule, so that odds can be remembered by rule.
def rule_for(recipe: Recipe) -> Rule:
    return rule_from(recipe, HOUSE)._replace(more_ties=("rolloff",), house=recipe)


@lru_cache(maxsize=64)
def house_game(recipe: Recipe) -> Game:
    """It has no help of its own: `text.house.describe` tells its recipe."""
    counts, under = recipe.scoring == "hits", recipe.scoring.startswith("under")
    best, worst = (_SWEEP, _BOTCH) if counts else (_NATURAL, _NATURAL)
    failure = LEVELS["failure"]
    words = {
        **LEVELS,
        **MARGINS,
        "over": OVER,
        "failure": failure._replace(called=pgettext("result", "a failure with {roll}")),
        "no-dice": failure._replace(called=pgettext("result", "a pool of no dice"), working=_("no dice")),
        "best": best._replace(tone="triumph"),
        "worst": worst._replace(tone="bad"),
    }
    if recipe.all_fail == "lowest":
        words["over"] = OVER._replace(called=pgettext("result", "{roll}, which is OVER"))
    fails_without_dice = recipe.pool and recipe.scoring not in ("add", "hits")
    game = Game(
        recipe.name,
        rule_for(recipe),
        _LINES[recipe.scoring],
        help=(),
        rulings=(*_RULINGS, _NO_DICE) if fails_without_dice else _RULINGS,
        recipe=recipe,
        score_label=pgettext("score label", "Dice") if recipe.pool else pgettext("score label", "Score"),
        usual_score=4 if recipe.pool else 10,
        words=words,
    )
    if counts:
        words[""] = Words(called="{count}")
        return game._replace(number_name=pgettext("deciding number", "Successes"), working="{count}", unit=successes)
    if under:
        return game._replace(number_name=pgettext("deciding number", "Result"), working=AGAINST, margins=False)
    if recipe.scoring == "subtract":
        return game._replace(number_name=pgettext("deciding number", "Margin"), beats=MARGIN_BEATS, working=SUBTRACTED)
    return game
