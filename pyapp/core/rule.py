"""What a rule is: dice to throw, and a way to rank what they read."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pyapp.core.contestant import Contestant
from pyapp.core.dice.die import Die
from pyapp.core.dice.hands import Hand
from pyapp.core.recipe import Recipe
from pyapp.core.ties import COMMON_TIES

# Tiers of a rank, worst first. A rule may put its own levels between SUCCESS and TRIUMPH.
BOTCH, FAILURE, SUCCESS, TRIUMPH = -2, -1, 0, 9

type Rank = tuple[int, float]


class Outcome(NamedTuple):
    """One throw, judged. The higher rank wins: tier first, then points."""

    tier: int
    points: float
    value: int  # the number arrived at: a total, a margin, a count or the roll itself
    kind: str = ""  # such as "over" or "critical". The game has words for each

    @property
    def rank(self) -> Rank:
        return self.tier, self.points


class Attempt(NamedTuple):
    """All that a rule needs to know of one seat."""

    hand: Hand
    target: int
    acts: bool  # seat 1, or anyone on side a
    span: tuple[int, int]  # the hand's


# It takes the reading, and the target with its bonus dice. Readings that share a rank must be neighbours.
type Judge = Callable[[int, int, Attempt], Outcome]


def fixed_outcome(contestant: Contestant) -> Outcome:
    """Half a point off, so that it never ties with a roll."""
    target = contestant.target
    return Outcome(SUCCESS, target + (0.5 if contestant.fixed == "beat" else -0.5), target, contestant.fixed)


def own_target(contestant: Contestant, everyone: Sequence[Contestant]) -> int:
    return contestant.target


class Rule(NamedTuple):
    id: str
    die: Die  # thrown bare in a roll-off
    hand: Callable[[Contestant], Hand]
    judge: Judge
    tie: str = "draw"
    more_ties: tuple[str, ...] = ()
    edges: tuple[int, ...] = ()  # the steps offered besides 0
    needs_success: bool = False  # when all fail nobody wins, whatever the tie setting
    takes_bonus_dice: bool = False
    takes_fixed: bool = False
    takes_notation: bool = False
    # +1 if one more on the dice is worth one more on the target, −1 if one less; the best and worst reading aside.
    slope: int = 0
    pool: bool = False  # the target is the number of dice
    scores: tuple[int, ...] = ()  # the only scores there are, if it has such a list
    target: Callable[[Contestant, Sequence[Contestant]], int] = own_target
    double_lead: int = 0  # a win by this much counts twice in a series
    house: Recipe | None = None

    @property
    def ties(self) -> tuple[str, ...]:
        return COMMON_TIES + self.more_ties

    def can_win(self, rank: Rank) -> bool:
        return rank[0] >= SUCCESS or not self.needs_success
