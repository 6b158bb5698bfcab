"""Delta Green."""

from pyapp.core.dice.die import d
from pyapp.core.dice.hands import Roll
from pyapp.core.rule import FAILURE, SUCCESS, Attempt, Outcome, Rule
from pyapp.games.common import AGAINST, LEVELS, NOBODY_WINS
from pyapp.games.game import Example, Game, Usual, steps
from pyapp.locales import N_, _, pgettext


def _judge(roll: int, target: int, attempt: Attempt) -> Outcome:
    doubles = roll % 11 == 0
    if roll > target:
        return Outcome(FAILURE, 0, roll, "fumble" if doubles or roll == 100 else "failure")
    if doubles or roll == 1:
        return Outcome(SUCCESS + 1, roll, roll, "critical")
    return Outcome(SUCCESS, roll, roll, "success")


GAME = Game(
    # Translators: a game’s title, as it is sold in your language.
    N_("Delta Green"),
    Rule(
        "dg",
        d(100),
        lambda one: Roll(d(100)),
        _judge,
        needs_success=True,
        target=lambda one, everyone: min(max(one.target, 1), 99),
    ),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll under. Critical, then higher roll, wins."),
    help=(
        _("Each rolls a d100 and succeeds at or under their skill, which counts as 1 to 99."),
        _("A success with 01 or with doubles, such as 33, is a critical."),
        _("A critical beats a success. Between two of a kind, the higher roll wins."),
        NOBODY_WINS,
    ),
    score_label=pgettext("score label", "Skill"),
    usual_score=50,
    ladder=steps(-40, -20, 20, 40),
    usual_contests=(
        Usual(pgettext("usual contest", "Sneak"), pgettext("ability", "Stealth"), pgettext("ability", "Alertness")),
        Usual(pgettext("usual contest", "Lie"), pgettext("ability", "Persuade"), pgettext("ability", "HUMINT")),
    ),
    examples=(
        Example(_("22 is doubles, a critical, and beats 58"), "rule=dg&score1=40&dice1=22&score2=60&dice2=58&won=1"),
    ),
    number_name=pgettext("deciding number", "Result"),
    working=AGAINST,
    words=LEVELS,
    margins=False,
)
