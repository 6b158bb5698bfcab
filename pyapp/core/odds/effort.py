"""Whether the chance of a tie can be worked out within a tap, judged from the dice alone.

The engine cannot wait for odds, and must agree with them. So both ask here, and the answer is part of the rule: it
follows from the set-up, never from a clock or from what is remembered. The unit is about a microsecond of CPython.
"""

from math import ceil, log

from pyapp.core.dice.distribution import NEGLIGIBLE
from pyapp.core.dice.hands import Hand, Roll
from pyapp.core.dice.notation import Group, Notation
from pyapp.core.odds.ranks import alike_at_the_top, only_rank
from pyapp.core.rule import Attempt, Rule
from pyapp.core.setup import Setup

MOST_EFFORT = 6000


def can_foresee_ties(setup: Setup) -> bool:
    """True for the dice of every game. Only large notation is too much."""
    return _effort(setup) <= MOST_EFFORT


def _effort(setup: Setup) -> int:
    hands: set[Hand] = set()
    throws = set()  # those that are alike are judged once
    for seat in setup.seats:
        if only_rank(setup, seat) is None:
            attempt, bonus = setup.attempt(seat), setup.at(seat).bonus.dice
            hands |= {attempt.hand, bonus} if bonus else {attempt.hand}
            throws.add((attempt, bonus))
    effort = sum(map(_to_work_out, hands))
    return effort + sum(_to_judge(setup.rule, attempt, bonus) for attempt, bonus in throws)


def _to_judge(rule: Rule, attempt: Attempt, bonus: Notation | None) -> int:
    readings = _width(attempt.hand)
    if bonus:
        return 3 * (readings + _width(bonus)) if rule.slope else readings * _width(bonus)
    alike = alike_at_the_top(rule, attempt)
    return min(readings, alike.start - attempt.span[0]) if alike else readings


def _width(hand: Hand) -> int:
    """About how many readings are likely enough to matter."""
    if isinstance(hand, Notation):
        return sum(_width(term) for _, term in hand.terms) + 1
    if isinstance(hand, Group):
        ends = [min(member.span(), key=abs) for member in hand.members]  # the end that does not explode
        return hand.keep * (max(map(_width, hand.members)) + max(ends) - min(ends))
    if isinstance(hand, Roll):
        return ((hand.keep or hand.dice) + _explosions(hand)) * (1 if hand.counted else len(hand.die.faces))
    low, high = hand.span()
    return high - low + 1


def _explosions(roll: Roll) -> int:
    return ceil(log(1 / NEGLIGIBLE, len(roll.die.faces))) if roll.explode else 0


def _to_work_out(hand: Hand) -> int:
    width = _width(hand)
    if isinstance(hand, Notation):
        return sum(_to_work_out(term) for _, term in hand.terms) + 4 * width * max(len(hand.terms) - 1, 0)
    if isinstance(hand, Group):
        keeping = width * width if hand.keep > 1 else width
        return sum(map(_to_work_out, hand.members)) + len(hand.members) * keeping // 4
    if not isinstance(hand, Roll):
        return width
    one_die = (1 + _explosions(hand)) * len(hand.die.faces)
    if hand.keep > 1:
        return one_die * hand.keep * (width + 4 * hand.dice) // 12 + 4 * width
    if hand.keep or hand.dice == 1:
        return one_die + one_die * hand.dice // 8
    return one_die + (3 * width if hand.explode else 5 * width // 4)
