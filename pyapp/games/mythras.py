"""Mythras."""

from collections.abc import Sequence
from math import ceil

from pyapp.core.contestant import Contestant
from pyapp.core.dice.die import d
from pyapp.core.dice.hands import Roll
from pyapp.core.rule import FAILURE, SUCCESS, Attempt, Outcome, Rule
from pyapp.games.common import AGAINST, LEVELS, NOBODY_WINS, PERCENT_STEPS
from pyapp.games.game import Example, Game
from pyapp.locales import N_, _, pgettext


def _target(one: Contestant, everyone: Sequence[Contestant]) -> int:
    return one.target - max(0, *(other.target - 100 for other in everyone))


def _judge(roll: int, target: int, attempt: Attempt) -> Outcome:
    if roll >= 96 or roll > max(target, 5):
        return Outcome(FAILURE, 0, roll, "fumble" if roll >= 99 else "failure")
    if roll <= ceil(target / 10):
        return Outcome(SUCCESS + 1, roll, roll, "critical")
    return Outcome(SUCCESS, roll, roll, "success")


GAME = Game(
    # Translators: a game’s title, as it is sold in your language.
    N_("Mythras"),
    Rule("mythras", d(100), lambda one: Roll(d(100)), _judge, needs_success=True, target=_target),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll under. Best level, then higher roll, wins."),
    help=(
        _("Each rolls a d100 and succeeds at or under their skill. A tenth of the skill, rounded up, is a critical."),
        _("A critical beats a success. Between two of a kind, the higher roll wins."),
        _("01 to 05 always succeeds, and 96 or more always fails. 99 and 00 are fumbles."),
        _("If the best skill is over 100, its excess is first taken from every skill."),
        NOBODY_WINS,
    ),
    rulings=(_("A skill over 100 is first brought down to 100, so it fumbles on 99 too."),),
    keywords="RuneQuest 6 Imperative",
    score_label=pgettext("score label", "Skill"),
    usual_score=50,
    ladder=PERCENT_STEPS,
    examples=(Example(_("Both succeed, and 54 beats 31"), "rule=mythras&score1=60&dice1=54&score2=75&dice2=31&won=1"),),
    number_name=pgettext("deciding number", "Result"),
    working=AGAINST,
    words=LEVELS,
    margins=False,
    scores_interact=True,
)
