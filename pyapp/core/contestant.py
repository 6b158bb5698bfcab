"""Whoever is in one seat of a contest."""

from typing import NamedTuple

from pyapp.core.bonus import NO_BONUS, Bonus
from pyapp.core.dice.notation import Notation

FIXED_KINDS = ("meet", "beat")
SIDES = ("a", "b")


class Contestant(NamedTuple):
    score: int | None
    bonus: Bonus = NO_BONUS
    edge: int = 0
    roll: Notation | None = None
    fixed: str = ""  # "meet" or "beat": it throws nothing, and its target is its result
    side: str = "a"  # read only between sides
    name: str = ""
    stat: str = ""
    plus: int = 0  # where the score is a die, the number that goes with it: the 2 of d12+2

    @property
    def target(self) -> int:
        """Without any bonus dice."""
        return (self.score or 0) + self.plus + self.bonus.number
