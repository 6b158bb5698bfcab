"""Pendragon."""

from pyapp.core.dice.die import d
from pyapp.core.dice.hands import Roll
from pyapp.core.rule import FAILURE, SUCCESS, TRIUMPH, Attempt, Outcome, Rule
from pyapp.games.common import AGAINST, LEVELS, NOBODY_WINS
from pyapp.games.game import Example, Game, Words, steps
from pyapp.locales import N_, _, pgettext

# Translators: large on a card: at most 8 characters.
CRITICAL = Words(pgettext("card", "Critical"), pgettext("result", "a critical"), tone="triumph")
RAISED = "{roll} + {added} = {value}"


def _judge(roll: int, target: int, attempt: Attempt) -> Outcome:
    if target > 20:
        total = roll + target - 20
        return (
            Outcome(TRIUMPH, 0, total, "raised-critical") if total >= 20 else Outcome(SUCCESS, total, total, "raised")
        )
    if roll > target:
        return Outcome(FAILURE, 0, roll, "fumble" if roll == 20 else "failure")
    return Outcome(TRIUMPH, 0, roll, "critical") if roll == target else Outcome(SUCCESS, roll, roll, "success")


GAME = Game(
    # Translators: a game’s title, as it is sold in your language.
    N_("Pendragon"),
    Rule("pendragon", d(20), lambda one: Roll(d(20)), _judge, needs_success=True),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll under on a d20. Highest success wins."),
    help=(
        _("Each rolls a d20. Exactly the skill is a critical, below it a success, above it a failure."),
        _("A critical wins, or else the highest success. Criticals tie with each other."),
        _("A skill over 20 adds its excess to the die, and 20 or more is then a critical."),
        _("A loser who succeeded has a partial success. Below skill 20, a 20 is a fumble."),
        NOBODY_WINS,
    ),
    # Translators: more words to find this game by in a search. They are never shown.
    keywords=N_("King Arthur"),
    score_label=pgettext("score label", "Skill"),
    ladder=steps(-10, -5, 5, 10),
    examples=(
        Example(
            _("Skill 9 rolls 9, a critical, and beats a 14"), "rule=pendragon&score1=16&dice1=14&score2=9&dice2=9&won=2"
        ),
    ),
    number_name=pgettext("deciding number", "Result"),
    working=AGAINST,
    words=LEVELS
    | {
        "critical": CRITICAL,
        "raised-critical": CRITICAL._replace(working=RAISED),
        "raised": LEVELS["success"]._replace(working=RAISED),
    },
    margins=False,
    # Translators: {name} is a player’s name, of no known gender.
    consolation=lambda loser: _("{name} has a partial success.") if loser.outcome.tier >= SUCCESS else "",
)
