"""Shadowrun."""

from pyapp.core.recipe import POOL, Recipe
from pyapp.core.recipe_rule import rule_from
from pyapp.core.result import Throw
from pyapp.games.common import POOL_STEPS
from pyapp.games.game import Example, Game, Usual, Words
from pyapp.locales import N_, _, ngettext, pgettext

# Translators: a game’s title, as it is sold in your language.
RECIPE = Recipe(N_("Shadowrun 5e"), POOL, "d6", "hits", hit=5, tie="defender")


def _glitch(throw: Throw) -> str:
    if 2 * sum(face.value == 1 for face in throw.faces) <= len(throw.faces):
        return ""
    # Translators: Shadowrun’s term for a roll of more than half ones.
    return _("glitch") if throw.reading else _("critical glitch")


def _hits(count: int) -> str:
    # Translators: Shadowrun’s term for fives and sixes. In the nominative, with the number first.
    return ngettext("{count} hit", "{count} hits", count)


GAME = Game(
    RECIPE.name,
    rule_from(RECIPE, "shadowrun"),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll a pool of d6. Most fives and sixes wins."),
    help=(
        _("Each rolls a pool of up to 30 d6. Every five or six is a hit, and the most hits win."),
        _("More than half ones is a glitch, which does not change who wins."),
        _("In 5th edition the defender wins a tie. For 6th edition, give ties to the attacker."),
    ),
    rulings=(_("Limits and Edge are left to you."),),
    # Translators: more words to find this game by in a search. They are never shown.
    keywords=N_("SR5 SR6 Sixth World"),
    recipe=RECIPE,
    score_label=pgettext("score label", "Dice"),
    usual_score=8,
    ladder=POOL_STEPS,
    usual_contests=(
        Usual(pgettext("usual contest", "Sneak"), pgettext("ability", "Sneaking"), pgettext("ability", "Perception")),
    ),
    examples=(
        Example(
            _("Two hits win, in spite of a glitch"),
            "rule=shadowrun&score1=5&dice1=1,5,1,6,1&score2=4&dice2=2,4,5,3&won=1",
        ),
    ),
    number_name=pgettext("deciding number", "Hits"),
    working="{count}",
    words={"": Words(called="{count}")},
    unit=_hits,
    label=_glitch,
)
