"""Troika!, outside combat."""

from pyapp.core.recipe import Recipe
from pyapp.core.recipe_rule import rule_from
from pyapp.games.game import Example, Game
from pyapp.locales import N_, _, pgettext

# Translators: a game’s title, as it is sold in your language.
RECIPE = Recipe(N_("Troika!"), 2, "d6", "add")

GAME = Game(
    RECIPE.name,
    rule_from(RECIPE, "troika-versus"),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll 2d6 and add. Highest total wins."),
    help=(
        _("Each rolls 2d6 and adds their skill total. The highest total wins."),
        _("Doubles are not special. For a fight, where they are, pick “Troika! combat”."),
    ),
    keywords="Roll Versus",
    recipe=RECIPE,
    score_label=pgettext("score label", "Skill"),
    usual_score=6,
    examples=(
        Example(
            _("Two 6s make 15, and lose the race to 18"),
            "rule=troika-versus&score1=3&dice1=6,6&score2=9&dice2=4,5&won=2",
        ),
    ),
)
