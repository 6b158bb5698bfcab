"""A rule as plain answers to a few questions. House rules are recipes, and so are many built-in rules."""

from typing import NamedTuple

from pyapp.core import scoring
from pyapp.core.dice.die import DICE
from pyapp.core.dice.hands import ENDLESS, Hand, Roll
from pyapp.core.dice.notation import Notation
from pyapp.core.rule import Judge, Rule
from pyapp.core.setup import Contestant

POOL = 0  # as a number of dice: one die for each point of the target
MAX_DICE = 10

SCORINGS: dict[str, Judge] = {
    "add": scoring.add,
    "subtract": scoring.subtract,
    "under-high": scoring.under_high,
    "under-low": scoring.under_low,
    "hits": scoring.hits,
}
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

    def judge(self) -> Judge:
        judge, low_is_best = SCORINGS[self.scoring], self.scoring in ROLLS_LOW
        if self.scoring == "hits" and self.all_fail == "nobody":
            judge = scoring.some_hits
        elif self.scoring == "subtract" and self.all_fail == "nearest":
            judge = scoring.margin
        elif low_is_best and self.all_fail != "nearest":
            judge = scoring.ranking_failures(judge, by_lowest_roll=self.all_fail == "lowest")
        if low_is_best and self.pool:
            judge = scoring.failing_without_dice(judge, 0 if self.all_fail in ("tie", "nobody") else -ENDLESS)
        if self.best_wins or self.worst_loses:
            judge = scoring.with_naturals(
                judge, low_is_best=low_is_best, best_wins=self.best_wins, worst_loses=self.worst_loses
            )
        return judge

    def rule(self, id: str) -> Rule:
        slope = {"add": 1, "subtract": -1}.get(self.scoring, 0)
        return Rule(
            id,
            (self.throw and self.throw.die) or DICE[self.die],
            self.hand,
            self.judge(),
            self.tie,
            needs_success=self.all_fail == "nobody",
            takes_bonus_dice=bool(slope) and not self.pool,
            takes_fixed=not self.scoring.startswith("under"),
            slope=0 if self.all_fail == "lowest" and slope < 0 else slope,
            pool=self.pool,
        )
