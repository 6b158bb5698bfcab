"""Fate Core."""

from pyapp.core.recipe import Recipe
from pyapp.core.recipe_rule import rule_from
from pyapp.core.result import Throw
from pyapp.games.game import Example, Game, Step, Usual, steps
from pyapp.locales import N_, _, pgettext

# Translators: a game’s title, as it is sold in your language.
RECIPE = Recipe(N_("Fate Core"), 4, "dF", "add")
WITH_STYLE = 3


def _style(winner: Throw, loser: Throw) -> str:
    # Translators: Fate’s term for a lead of 3. {name} is a player’s name, of no known gender.
    return _("{name} succeeds with style.") if winner.outcome.value - loser.outcome.value >= WITH_STYLE else ""


GAME = Game(
    RECIPE.name,
    rule_from(RECIPE, "fate")._replace(double_lead=WITH_STYLE),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll four Fate dice and add. Highest wins."),
    help=(
        _("Each rolls four Fate dice, which show minus, blank or plus, and adds their skill."),
        _("The highest total wins. A lead of 3 or more succeeds with style, and counts as two wins in a series."),
    ),
    # Translators: more words to find this game by in a search. They are never shown.
    keywords=N_("Fudge Accelerated Condensed"),
    recipe=RECIPE,
    score_label=pgettext("score label", "Skill"),
    usual_score=2,
    ladder=(
        *steps(-2, -1, 1),
        Step(pgettext("Fate bonus", "Invoke"), 2),
        Step(pgettext("Fate bonus", "Two invokes"), 4),
    ),
    usual_contests=(
        Usual(pgettext("usual contest", "Sneak"), pgettext("ability", "Stealth"), pgettext("ability", "Notice")),
        Usual(pgettext("usual contest", "Lie"), pgettext("ability", "Deceive"), pgettext("ability", "Empathy")),
    ),
    examples=(
        Example(
            _("5 against 1 succeeds with style"), "rule=fate&score1=3&dice1=1,0,1,0&score2=2&dice2=0,-1,1,-1&won=1"
        ),
    ),
    remark=_style,
)
