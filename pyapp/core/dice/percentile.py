"""Percentile dice with extra tens dice."""

from typing import NamedTuple

from pyapp.core.dice.die import DICE
from pyapp.core.dice.distribution import Distribution
from pyapp.core.dice.hands import keep_some
from pyapp.core.dice.roller import Roller
from pyapp.core.work import Work


class Percentile(NamedTuple):
    """Several tens dice that share one units die. Each face is a whole reading, 1 to 100, and one is kept."""

    tens: int
    lowest: bool

    def throw(self, roller: Roller) -> int:
        first = roller.die(DICE["d100"])
        readings = [first] + [roller.die(DICE["d100"], units=first % 10) for _ in range(self.tens - 1)]
        return keep_some(roller, range(self.tens), readings, 1, self.lowest)[0]

    def span(self) -> tuple[int, int]:
        return 1, 100

    def distribution(self) -> Work[Distribution]:
        # Whatever the units die shows, the tens dice pick among ten readings in the same order.
        chances = [((nth + 1) ** self.tens - nth**self.tens) / 10 ** (self.tens + 1) for nth in range(10)]
        yield
        return Distribution(1, [chance for chance in (chances[::-1] if self.lowest else chances) for _ in range(10)])
