"""A contest before any die is thrown."""

from collections.abc import Iterator
from typing import NamedTuple

from pyapp.core.contestant import Contestant
from pyapp.core.dice.die import MAX_POOL
from pyapp.core.faults import Fault
from pyapp.core.rule import Attempt, Rule
from pyapp.core.ties import ACTOR

MAX_SEATS = 12

type Seats = tuple[int, ...]


class Setup(NamedTuple):
    rule: Rule
    contestants: tuple[Contestant, ...]
    tie: str
    mode: str = "all"  # or "each" or "sides"
    need: str = "one"  # or "half" or "all": how many of side a must beat the best of side b
    first: int = 0  # the wins that take a series
    lead: int = 0  # or else how many wins ahead take it
    auto: int | None = None  # the seat that the GM rules the winner
    extras: tuple[tuple[str, str], ...] = ()  # keys and values that go with the contest, and mean nothing to the engine

    @property
    def seats(self) -> Seats:
        return tuple(range(1, len(self.contestants) + 1))

    @property
    def has_series(self) -> bool:
        return bool(self.first or self.lead)

    def at(self, seat: int) -> Contestant:
        return self.contestants[seat - 1]

    def on_side(self, side: str) -> Seats:
        return tuple(seat for seat, contestant in enumerate(self.contestants, 1) if contestant.side == side)

    @property
    def needed(self) -> int:
        """How many of side a must beat the best of side b."""
        acting = len(self.on_side("a"))
        return {"one": 1, "half": (acting + 1) // 2, "all": acting}[self.need]

    @property
    def pairings(self) -> list[Seats]:
        """The seats in each verdict."""
        return [(ACTOR, seat) for seat in self.seats[1:]] if self.mode == "each" else [self.seats]

    @property
    def playing(self) -> Seats:
        """The seats whose result matters: those in a verdict that the GM has not ruled on."""
        if self.auto is None:
            return self.seats
        return tuple(sorted({seat for seats in self.pairings if self.auto not in seats for seat in seats}))

    def acts(self, seat: int) -> bool:
        return self.at(seat).side == "a" if self.mode == "sides" else seat == ACTOR

    def attempt(self, seat: int) -> Attempt:
        contestant = self.at(seat)
        hand = self.rule.hand(contestant)
        return Attempt(hand, self.rule.target(contestant, self.contestants), self.acts(seat), hand.span())


def faults(setup: Setup) -> list[Fault]:
    """Why these values, each fine by itself, cannot be played together. Blank values are not its concern."""
    found = [fault for seat in setup.seats for fault in _seat_faults(setup, seat)]
    if setup.mode == "sides":
        found += [Fault("empty-side", "mode", side=side) for side in "ab" if not setup.on_side(side)]
    elif setup.has_series and len(setup.contestants) > 2:
        found.append(Fault("crowded-series", "first" if setup.first else "lead"))
    if setup.first and setup.lead:
        found.append(Fault("two-kinds-of-series", "lead"))
    if setup.playing and all(setup.at(seat).fixed for seat in setup.playing):
        found.append(Fault("nobody-rolls", f"fixed{setup.playing[0]}"))
    return found


def _seat_faults(setup: Setup, seat: int) -> Iterator[Fault]:
    rule, contestant = setup.rule, setup.at(seat)
    if contestant.fixed:
        if not rule.takes_fixed:
            yield Fault("no-fixed-number", f"fixed{seat}")
        elif contestant.bonus.dice:
            yield Fault("fixed-with-dice", f"bonus{seat}")
        return
    if contestant.bonus.dice and not rule.takes_bonus_dice:
        yield Fault("no-bonus-dice", f"bonus{seat}")
    if rule.pool and contestant.target > MAX_POOL:
        yield Fault("pool-too-big", f"score{seat}", dice=contestant.target)
    if rule.scores and contestant.score is not None and contestant.score not in rule.scores:
        yield Fault("no-such-score", f"score{seat}", score=contestant.score, scores=rule.scores)
