"""Warhammer Fantasy Roleplay, 4th edition."""

from pyapp.core.dice.die import d
from pyapp.core.dice.hands import Roll
from pyapp.core.rule import SUCCESS, Attempt, Outcome, Rule
from pyapp.games.common import AGAINST
from pyapp.games.game import Example, Game, Step, Usual, Words
from pyapp.locales import N_, _, pgettext


def _judge(roll: int, target: int, attempt: Attempt) -> Outcome:
    levels = target // 10 - roll // 10
    if roll <= 5:
        levels = max(levels, 1)
    elif roll >= 96:
        levels = min(levels, -1)
    return Outcome(SUCCESS, levels, levels, "near-miss" if levels == 0 and roll > target else "")


GAME = Game(
    # Translators: a game’s title, as it is sold in your language.
    N_("Warhammer Fantasy 4e"),
    Rule("wfrp", d(100), lambda one: Roll(d(100)), _judge, tie="score", takes_bonus_dice=True, takes_fixed=True),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll a d100. Most success levels wins."),
    help=(
        _("Each rolls a d100. Their success levels (SL) are the tens of the skill less the tens of the roll."),
        _("The most SL wins, even when all are below 0. A failure with the same tens is −0, which ties with +0."),
        _("01 to 05 gives at least +1 SL, and 96 to 100 at most −1."),
    ),
    keywords="WFRP",
    score_label=pgettext("score label", "Skill"),
    usual_score=40,
    ladder=(
        Step(pgettext("difficulty", "Very hard"), -30),
        Step(pgettext("difficulty", "Hard"), -20),
        Step(pgettext("difficulty", "Difficult"), -10),
        Step(pgettext("difficulty", "Average"), 20),
        Step(pgettext("difficulty", "Easy"), 40),
        Step(pgettext("difficulty", "Very easy"), 60),
    ),
    usual_contests=(
        Usual(pgettext("usual contest", "Sneak"), pgettext("ability", "Stealth"), pgettext("ability", "Perception")),
        Usual(pgettext("usual contest", "Intimidate"), pgettext("ability", "Intimidate"), pgettext("ability", "Cool")),
    ),
    examples=(
        Example(
            _("Only the tens count: 52 rolls 48 for +1, and 59 rolls 50 for +0"),
            "rule=wfrp&score1=52&dice1=48&score2=59&dice2=50&won=1",
        ),
    ),
    number_name=pgettext("deciding number", "Success levels"),
    working=AGAINST,
    words={
        # Translators: SL is short for success levels, as in “+2 SL”.
        "": Words("{signed}", pgettext("result", "{signed} SL")),
        "near-miss": Words("−0", pgettext("result", "−0 SL")),
    },
)
