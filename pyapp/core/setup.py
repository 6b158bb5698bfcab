"""A contest before any die is thrown."""

from typing import NamedTuple

from pyapp.core.contestant import Contestant
from pyapp.core.rule import Attempt, Rule
from pyapp.core.ties import ACTOR

MAX_SEATS = 12
MODES = ("all", "each", "sides")
NEEDS = ("one", "half", "all")
SERIES_LIMITS = (2, 9)  # of the wins, or the lead, that take a series

type Seats = tuple[int, ...]


class Setup(NamedTuple):
    rule: Rule
    contestants: tuple[Contestant, ...]
    tie: str
    mode: str = "all"
    need: str = "one"  # how many of side a must beat the best of side b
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
