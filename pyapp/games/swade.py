"""Savage Worlds."""

from pyapp.core.contestant import Contestant
from pyapp.core.dice.die import d
from pyapp.core.dice.hands import Hand, Roll
from pyapp.core.dice.notation import Group, only
from pyapp.core.result import Throw
from pyapp.core.rule import BOTCH, FAILURE, SUCCESS, Attempt, Outcome, Rule
from pyapp.games.game import Example, Game, Usual, Words, steps
from pyapp.locales import N_, _, ngettext, pgettext

TRAIT_DICE = (4, 6, 8, 10, 12)
WILD_DIE = only(Roll(d(6), explode="!", role="wild"))
TO_SUCCEED = RAISE = 4


def _hand(one: Contestant) -> Hand:
    trait = Roll(d(one.score if one.score in TRAIT_DICE else 4), explode="!")
    return trait if one.edge < 0 else Group((only(trait), WILD_DIE))


def _judge(roll: int, bonus: int, attempt: Attempt) -> Outcome:
    total = roll + bonus
    if roll == 1 and isinstance(attempt.hand, Group):  # the better of two dice is 1 only if both are
        return Outcome(BOTCH if attempt.acts else FAILURE, 0, total, "double-1")
    if attempt.acts and total < TO_SUCCEED:
        return Outcome(BOTCH, 0, total, "failure")
    return Outcome(SUCCESS, total, total)


def _raises(winner: Throw, loser: Throw) -> str:
    raises = (winner.outcome.value - loser.outcome.value) // RAISE
    if raises < 1 or winner.outcome.tier != SUCCESS:
        return ""
    if raises == 1:
        # Translators: Savage Worlds’ term for a lead of 4. {name} is a player’s name, of no known gender.
        return _("{name} has a raise.")
    return ngettext("{name} has {count} raise.", "{name} has {count} raises.", raises, name="{name}")  # named later


def _both_fail(winner: Throw, loser: Throw) -> str:
    if winner.outcome.tier == SUCCESS or loser.outcome.tier != BOTCH:
        return ""
    # Translators: {loser} is a player’s name, of no known gender.
    return _("{loser} acts and fails, and so loses even to a critical failure.")


GAME = Game(
    # Translators: a game’s title, as it is sold in your language.
    N_("Savage Worlds"),
    Rule(
        "swade",
        d(6),
        _hand,
        _judge,
        tie="defender",
        edges=(-1,),
        slope=1,
        takes_bonus_dice=True,
        takes_fixed=True,
        scores=TRAIT_DICE,
        target=lambda one, everyone: one.plus + one.bonus.number,
    ),
    # Translators: one line of a phone: at most 44 characters.
    _("Trait die or Wild Die. Highest total wins."),
    help=(
        _("Each rolls their trait die and a d6, the Wild Die, and keeps the better."),
        _("A trait can have a number of its own, as in d12+2 or d4−2. It is added to whichever die is kept."),
        _("A die that shows its top face aces: it is rolled again and added."),
        _("Whoever acts needs a total of 4 or more. The highest total wins, and every 4 of lead is a raise."),
        _("Two 1s are a critical failure, whatever the bonus. An Extra has no Wild Die and no critical failure."),
    ),
    rulings=(
        _("If the one who acts fails, they lose even to a critical failure."),
        _("Raises count from the loser’s total, which for a critical failure is 1 plus the bonus."),
    ),
    keywords="SWADE Deadlands",
    score_label=pgettext("score label", "Trait die"),
    usual_score=6,
    ladder=steps(-4, -2, -1, 1, 2, 4),
    # Translators: a character who is no Wild Card, and so has no Wild Die.
    edges=((-1, pgettext("Savage Worlds", "Extra")),),
    usual_contests=(
        Usual(pgettext("usual contest", "Sneak"), pgettext("ability", "Stealth"), pgettext("ability", "Notice")),
        Usual(pgettext("usual contest", "Taunt"), pgettext("ability", "Taunt"), pgettext("ability", "Smarts")),
    ),
    examples=(
        Example(
            _("The Wild Die aces to 11, a raise over 6"), "rule=swade&score1=8&dice1=2,6,5&score2=8&dice2=6,3&won=1"
        ),
    ),
    words={
        # Translators: large on a card: at most 8 characters.
        "double-1": Words(
            pgettext("card", "Two 1s"),
            pgettext("result", "a critical failure"),
            tone="bad",
            working=_("critical failure"),
        ),
        "failure": Words(called=pgettext("result", "a failure with {value}"), label=_("under 4"), tone="bad"),
    },
    reason=_both_fail,
    remark=_raises,
)
