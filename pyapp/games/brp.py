"""Basic Roleplaying."""

from math import ceil

from pyapp.core.dice.die import d
from pyapp.core.dice.hands import Roll
from pyapp.core.rule import FAILURE, SUCCESS, Attempt, Outcome, Rule
from pyapp.games.common import AGAINST, LEVELS, NOBODY_WINS, PERCENT_STEPS
from pyapp.games.game import Example, Game, Words
from pyapp.locales import N_, _, pgettext


def _judge(roll: int, target: int, attempt: Attempt) -> Outcome:
    if roll >= 96 or roll > max(target, 5):
        return Outcome(FAILURE, 0, roll, "failure")
    level = (roll <= ceil(target / 5)) + (roll <= ceil(target / 20))
    return Outcome(SUCCESS + level, roll, roll, ("success", "special", "critical")[level])


GAME = Game(
    # Translators: a game’s title, as it is sold in your language.
    N_("Basic Roleplaying"),
    Rule("brp", d(100), lambda one: Roll(d(100)), _judge, tie="score", needs_success=True),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll under. Best level, then higher roll, wins."),
    help=(
        _("Each rolls a d100 and succeeds at or under their skill."),
        _("A fifth of the skill is a special and a twentieth is a critical, both rounded up."),
        _("The best level wins. Between two of a kind, the higher roll wins."),
        _("01 to 05 always succeeds, and 96 or more always fails."),
        NOBODY_WINS,
    ),
    rulings=(
        _("The rules round those fractions up in their table, and to the nearest in their text. We follow the table."),
    ),
    keywords="BRP Chaosium",
    score_label=pgettext("score label", "Skill"),
    usual_score=50,
    ladder=PERCENT_STEPS,
    examples=(Example(_("A special beats a higher success"), "rule=brp&score1=55&dice1=11&score2=70&dice2=64&won=1"),),
    number_name=pgettext("deciding number", "Result"),
    working=AGAINST,
    words=LEVELS
    | {
        # Translators: large on a card: at most 8 characters.
        "special": Words(pgettext("card", "Special"), pgettext("result", "a special with {value}"))
    },
    margins=False,
)
