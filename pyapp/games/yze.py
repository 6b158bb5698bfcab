"""The Year Zero Engine."""

from pyapp.core.recipe import POOL, Recipe
from pyapp.core.recipe_rule import rule_from
from pyapp.games.common import POOL_STEPS, successes
from pyapp.games.game import Example, Game, Words
from pyapp.locales import N_, _, pgettext

# Translators: a game’s title, as it is sold in your language.
RECIPE = Recipe(N_("Year Zero Engine"), POOL, "d6", "hits", hit=6, tie="defender")

GAME = Game(
    RECIPE.name,
    rule_from(RECIPE, "yze"),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll a pool of d6. Most sixes wins."),
    help=(_("Each rolls a pool of up to 30 d6. Every six is a success, and the most successes win."),),
    rulings=(_("A pool below 1 rolls no dice. Vaesen and Tales from the Loop keep one die: set the pool to 1."),),
    # Translators: more words to find this game by in a search. They are never shown.
    keywords=N_("YZE Mutant Alien Forbidden Lands Vaesen Tales from the Loop Coriolis"),
    recipe=RECIPE,
    score_label=pgettext("score label", "Dice"),
    usual_score=4,
    ladder=POOL_STEPS,
    examples=(Example(_("Two sixes beat one"), "rule=yze&score1=4&dice1=6,3,6,1&score2=3&dice2=2,6,5&won=1"),),
    number_name=pgettext("deciding number", "Successes"),
    working="{count}",
    words={"": Words(called="{count}")},
    unit=successes,
)
