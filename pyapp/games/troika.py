"""Troika!, in combat."""

from pyapp.core.recipe import Recipe
from pyapp.core.recipe_rule import rule_from
from pyapp.games.game import Example, Game, Words
from pyapp.locales import N_, _, pgettext

# Translators: a game’s title, as it is sold in your language.
RECIPE = Recipe(N_("Troika! combat"), 2, "d6", "add", best_wins=True, worst_loses=True)

GAME = Game(
    RECIPE.name,
    rule_from(RECIPE, "troika"),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll 2d6 and add. Two 6s win, two 1s lose."),
    help=(
        _("Each rolls 2d6 and adds their skill total. The highest total wins."),
        _("A double 6 wins outright, and a double 1 loses outright. Two of either tie."),
        _("That holds only in a fight. For any other contest, pick “Troika!”."),
    ),
    recipe=RECIPE,
    score_label=pgettext("score label", "Skill"),
    usual_score=6,
    examples=(
        Example(_("A double 6 beats a higher total"), "rule=troika&score1=3&dice1=6,6&score2=9&dice2=4,5&won=1"),
    ),
    words={
        # Translators: large on a card: at most 8 characters.
        "best": Words(pgettext("card", "Two 6s"), pgettext("result", "a double 6"), tone="triumph"),
        # Translators: large on a card: at most 8 characters.
        "worst": Words(pgettext("card", "Two 1s"), pgettext("result", "a double 1"), tone="bad"),
    },
)
