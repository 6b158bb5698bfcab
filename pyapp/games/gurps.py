"""The Quick Contest of GURPS."""

from pyapp.core.recipe import Recipe
from pyapp.core.recipe_rule import rule_from
from pyapp.games.common import MARGIN_BEATS, MARGINS, SUBTRACTED
from pyapp.games.game import Example, Game
from pyapp.locales import N_, _, pgettext

# Translators: a game’s title, as it is sold in your language.
RECIPE = Recipe(N_("GURPS Quick Contest"), 3, "d6", "subtract", all_fail="nearest")

GAME = Game(
    RECIPE.name,
    rule_from(RECIPE, "gurps"),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll under on 3d6. Best margin wins."),
    help=(
        _("Each rolls 3d6 and takes it from their skill. The best margin wins."),
        _("If all fail, the smallest failure wins. There are no criticals in a Quick Contest."),
    ),
    rulings=(
        _("17 and 18 are not special here."),
        _("A resistance roll, where the attacker must also succeed, is not covered."),
    ),
    recipe=RECIPE,
    score_label=pgettext("score label", "Skill"),
    examples=(
        Example(
            _("Both fail, and failing by 1 beats failing by 3"),
            "rule=gurps&score1=10&dice1=3,4,4&score2=12&dice2=6,5,4&won=1",
        ),
    ),
    number_name=pgettext("deciding number", "Margin"),
    beats=MARGIN_BEATS,
    working=SUBTRACTED,
    words=MARGINS,
)
