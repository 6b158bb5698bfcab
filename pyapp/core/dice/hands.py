"""Hands: the dice that one contestant throws at once, and the way to read them as one number."""

from collections.abc import Sequence
from math import comb
from typing import Literal, NamedTuple, Protocol

from pyapp.core.dice.die import Die
from pyapp.core.dice.distribution import NEGLIGIBLE, Distribution, distribution_of, highest, repeated
from pyapp.core.dice.roller import Roller
from pyapp.core.work import Work

ENDLESS = 10**6  # stands for the highest reading of dice that explode


class Hand(Protocol):
    """Immutable and hashable, so that its distribution is worked out once."""

    def __hash__(self) -> int: ...

    def throw(self, roller: Roller) -> int:
        """Ask for the dice in order, and give the reading."""

    def distribution(self) -> Work[Distribution]:
        """The chance of each reading."""

    def span(self) -> tuple[int, int]:
        """The lowest and the highest reading, however unlikely."""


class Roll(NamedTuple):
    """Dice of one kind: each is rerolled if low, then explodes; then some are kept; then they are added or counted."""

    die: Die
    dice: int = 1
    keep: int = 0  # 0 keeps them all
    lowest: bool = False  # which end is kept
    reroll: int | None = None  # the highest face that is thrown again
    explode: Literal["", "!", "!!"] = ""  # these differ when counting: "!" counts each face, "!!" each die's total
    at_least: int | None = None  # count the dice that reach this
    at_most: int | None = None  # or those that do not pass this
    ones_cancel: bool = False  # when counting high faces, each 1 takes a success away
    role: str = ""

    @property
    def counted(self) -> bool:
        return self.at_least is not None or self.at_most is not None

    def worth(self, value: int) -> int:
        """What one face, or one die's total, adds to the count."""
        if self.at_most is not None:
            return int(value <= self.at_most)
        if self.ones_cancel and value == 1:
            return -1
        return int(self.at_least is not None and value >= self.at_least)

    def throw(self, roller: Roller) -> int:
        starts, values = [], []
        for _ in range(self.dice):
            starts.append(len(roller.dice))
            values.append(self._throw_one(roller))
        if self.keep:
            values = keep_some(roller, starts, values, self.keep, self.lowest)
        return sum(map(self.worth, values)) if self.counted and self.explode != "!" else sum(values)

    def _throw_one(self, roller: Roller) -> int:
        """The die's total or, where each face is counted by itself, its count."""
        faces = [roller.die(self.die, self.role)]
        if self.reroll is not None and faces[0] <= self.reroll:
            roller.drop(-1)
            faces = [roller.again("reroll")]
        while self.explode and faces[-1] == self.die.faces[-1]:
            faces.append(roller.again("explosion"))
        if not self.counted:
            return sum(faces)
        if self.explode != "!":
            if not self.worth(sum(faces)):
                roller.drop(-len(faces))
            return sum(faces)
        for place, face in enumerate(faces, len(roller.dice) - len(faces)):
            if not self.worth(face):
                roller.drop(place, place + 1)
        return sum(map(self.worth, faces))

    def span(self) -> tuple[int, int]:
        top = self.die.faces[-1]
        low, high = self.die.faces[0], ENDLESS if self.explode else top
        if self.counted and self.explode == "!" and self.worth(top):
            low = self.worth(low)
        elif self.counted:
            low, high = sorted((self.worth(low), self.worth(top if self.explode == "!" else high)))
        kept = self.keep or self.dice
        return kept * low, min(kept * high, ENDLESS)

    def distribution(self) -> Work[Distribution]:
        one = self._one_die()
        if not self.keep:
            return (yield from repeated(one, self.dice, self._most(one)))
        # Where low faces are counted, the lowest dice are those that are worth the most.
        least = self.lowest if self.at_most is None else not self.lowest
        facing = one.negated() if least else one
        if self.keep == 1:
            kept = yield from highest([facing] * self.dice)
        else:
            from pyapp.core.dice.highest import highest_of_alike

            low, high = self.keep * one.low, self._most(one)
            kept = yield from highest_of_alike(facing, self.dice, self.keep, high - low + 1)
            kept = kept.unwrapped(-high if least else low).trimmed()
        return kept.negated() if least else kept

    def _one_die(self) -> Distribution:
        faces = self.die.faces
        each = 1 / len(faces)
        chances = [each] * len(faces)
        if self.reroll is not None:
            low = self.reroll - faces[0] + 1
            chances = [low * each * each] * low + [each + low * each * each] * (len(faces) - low)
        while self.explode and chances[-1] > NEGLIGIBLE:
            chances[-1:] = [0.0, *[chances[-1] * each] * len(faces)]
        one = Distribution(faces[0], chances)
        if not self.counted:
            return one
        counts: dict[int, float] = {}
        top_worth = self.worth(faces[-1])
        for total, chance in one.items():
            tops, last = divmod(total - 1, len(faces)) if self.explode == "!" else (0, total - 1)
            count = tops * top_worth + self.worth(last + 1)
            counts[count] = counts.get(count, 0.0) + chance
        return distribution_of(counts)

    def _most(self, one: Distribution) -> int:
        """A reading that is all but never passed: the dice cannot all explode again and again."""
        kept, sides = self.keep or self.dice, len(self.die.faces)
        if not self.explode or not kept:
            return kept * one.high
        chance, explosions = (1 if self.reroll is None else 2 - 1 / sides) / sides, 1
        while comb(self.dice + explosions - 1, explosions) * chance**explosions > NEGLIGIBLE:
            explosions += 1
        return min(kept * one.high, (kept + explosions) * (1 if self.counted else sides))


def keep_some(roller: Roller, starts: Sequence[int], values: Sequence[int], keep: int, lowest: bool) -> list[int]:
    """The values that are kept. Each one's dice begin at its start, and those of the others are dropped."""
    order = sorted(range(len(values)), key=values.__getitem__, reverse=not lowest)
    stops = [*starts[1:], len(roller.dice)]
    for place in order[keep:]:
        roller.drop(starts[place], stops[place])
    return [values[place] for place in order[:keep]]


def with_edge(die: Die, dice: int, edge: int, *, low_is_best: bool = False) -> Roll:
    """One more die for each step of edge, keeping the best if it is positive and the worst if not."""
    return Roll(die, dice + abs(edge), dice, lowest=(edge > 0) == low_is_best) if edge else Roll(die, dice)
