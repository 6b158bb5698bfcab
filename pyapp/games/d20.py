"""The opposed check of d20 3.5 and Pathfinder 1e."""

from pyapp.core.recipe import Recipe
from pyapp.core.recipe_rule import rule_from
from pyapp.games.game import Example, Game, Usual
from pyapp.locales import N_, _, pgettext

# Translators: a game’s title, as it is sold in your language.
RECIPE = Recipe(N_("d20 3.5 / Pathfinder 1e"), 1, "d20", "add", tie="score")

GAME = Game(
    RECIPE.name,
    rule_from(RECIPE, "d20"),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll a d20 and add. Highest total wins."),
    help=(
        _("Each rolls a d20 and adds their modifier. The highest total wins."),
        _("For Pathfinder 1e, give ties to the defender."),
    ),
    # Translators: more words to find this game by in a search. They are never shown.
    keywords=N_("D&D Dungeons and Dragons DnD third edition"),
    recipe=RECIPE,
    score_label=pgettext("score label", "Modifier"),
    usual_score=0,
    seats_modifiers=True,
    usual_contests=(
        Usual(pgettext("usual contest", "Hide"), pgettext("ability", "Hide"), pgettext("ability", "Spot")),
        Usual(pgettext("usual contest", "Lie"), pgettext("ability", "Bluff"), pgettext("ability", "Sense Motive")),
    ),
    examples=(
        Example(_("Both have 15, and the higher modifier wins"), "rule=d20&score1=6&dice1=9&score2=3&dice2=12&won=1"),
    ),
)
