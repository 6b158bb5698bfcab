"""Cyberpunk RED."""

from pyapp.core.dice.die import d
from pyapp.core.dice.distribution import Distribution
from pyapp.core.dice.roller import Roller
from pyapp.core.result import Throw
from pyapp.core.rule import Rule
from pyapp.core.scoring import add
from pyapp.core.work import Work
from pyapp.games.game import Example, Game, Usual, steps
from pyapp.locales import N_, _, pgettext


class Check:
    """A d10. A 10 adds one more and a 1 takes one more away, once only."""

    def throw(self, roller: Roller) -> int:
        face = roller.die(d(10))
        if face in (1, 10):
            face += roller.again("explosion") * (1 if face == 10 else -1)
        return face

    def span(self) -> tuple[int, int]:
        return -9, 20

    def distribution(self) -> Work[Distribution]:
        yield
        return Distribution(-9, [0.01] * 10 + [0.0] + [0.1] * 8 + [0.0] + [0.01] * 10)


CHECK = Check()


def _critical(throw: Throw) -> str:
    if throw.reading > 10:
        return _("critical success")
    return _("critical failure") if throw.reading < 1 else ""


GAME = Game(
    # Translators: a game’s title, as it is sold in your language.
    N_("Cyberpunk RED"),
    Rule("red", d(10), lambda one: CHECK, add, tie="defender", slope=1, takes_bonus_dice=True, takes_fixed=True),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll a d10 and add. Highest total wins."),
    help=(
        _("Each rolls a d10 and adds their STAT and skill. The highest total wins."),
        _("A 10 adds one more d10, and a 1 takes one more d10 away. That second die never brings a third."),
        _("For a Difficulty Value, make that side a fixed number that must be beaten."),
    ),
    score_label=pgettext("score label", "STAT + skill"),
    ladder=steps(-4, -2, -1, 1, 2, 4),
    usual_contests=(
        Usual(pgettext("usual contest", "Sneak"), pgettext("ability", "Stealth"), pgettext("ability", "Perception")),
    ),
    examples=(Example(_("A 10 adds a 6, and 24 beats 21"), "rule=red&score1=8&dice1=10,6&score2=14&dice2=7&won=1"),),
    label=_critical,
)
