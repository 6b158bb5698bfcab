"""A rule as plain answers to a few questions. House rules are recipes, and so are many built-in rules."""

from typing import NamedTuple

from pyapp.core.contestant import Contestant
from pyapp.core.dice.die import DICE
from pyapp.core.dice.hands import Hand, Roll
from pyapp.core.dice.notation import Notation

POOL = 0  # as a number of dice: one die for each point of the target
MAX_DICE = 10

ROLLS_LOW = ("subtract", "under-high", "under-low")


class Recipe(NamedTuple):
    name: str
    dice: int
    die: str
    scoring: str
    hit: int = 0  # the lowest face that counts, when scoring hits
    best_wins: bool = False
    worst_loses: bool = False
    all_fail: str = "tie"  # or "nobody", "nearest" or "lowest"
    tie: str = "draw"
    throw: Notation | None = None  # in place of `dice` and `die`

    @property
    def pool(self) -> bool:
        return self.dice == POOL and not self.throw

    def hand(self, contestant: Contestant) -> Hand:
        if self.throw:
            return self.counting(self.throw) if self.scoring == "hits" else self.throw
        count = max(contestant.target, 0) if self.pool else self.dice
        return Roll(DICE[self.die], count, at_least=self.hit if self.scoring == "hits" else None)

    def counting(self, throw: Notation) -> Notation:
        """Dice that do not say what counts take it from `hit`, or else count their highest face."""
        terms = []
        for sign, term in throw.terms:
            if not isinstance(term, Roll):
                term = term._replace(members=tuple(map(self.counting, term.members)))
            elif not term.counted:
                top = term.die.faces[-1]
                past_the_top = self.hit > top and term.explode
                term = term._replace(at_least=self.hit or top, explode="!!" if past_the_top else term.explode)
            terms.append((sign, term))
        return Notation(tuple(terms), throw.number)
