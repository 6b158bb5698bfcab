"""Dragonbane's open opposed roll, where no side is the one that acts."""

from pyapp.games import dragonbane
from pyapp.games.game import Example, Usual
from pyapp.locales import N_, _, pgettext

GAME = dragonbane.GAME._replace(
    # Translators: Dragonbane’s open opposed roll, where no side is the one that acts.
    english_name=N_("Dragonbane, open roll"),
    rule=dragonbane.GAME.rule._replace(id="dragonbane-open", tie="reroll", needs_success=False),
    help=(*dragonbane.HOW_TO_ROLL, _("Use this when both strive for the same thing, as in arm wrestling.")),
    rulings=(_("Equal successes are a tie, and so is everyone failing."),),
    usual_contests=(
        Usual(
            pgettext("usual contest", "Arm wrestling"), pgettext("ability", "Strength"), pgettext("ability", "Strength")
        ),
    ),
    examples=(
        Example(
            _("Both fail and roll again: 6 beats 10"),
            "rule=dragonbane-open&score1=11&dice1=16,6&score2=13&dice2=19,10&won=1",
        ),
    ),
)
