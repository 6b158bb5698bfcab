"""A finished contest, as facts."""

from typing import Literal, NamedTuple

from pyapp.core.dice.die import Face
from pyapp.core.dice.roller import RolledDie
from pyapp.core.dice.supply import Turn
from pyapp.core.rule import Outcome, Rank
from pyapp.core.setup import Seats, Setup
from pyapp.core.ties import ACTOR

NOBODY = "none"


class Throw(NamedTuple):
    turn: Turn
    dice: tuple[RolledDie, ...]  # in the order thrown
    outcome: Outcome
    reading: int = 0  # of the rule's dice
    target: int = 0  # as the rule uses it, without bonus dice
    bonus_roll: int = 0

    @property
    def seat(self) -> int:
        return self.turn.seat

    @property
    def faces(self) -> tuple[Face, ...]:
        return tuple(thrown.face for thrown in self.dice)


type Round = dict[int, Throw]  # by seat


class Verdict(NamedTuple):
    seats: Seats
    winner: str  # a seat, a side or NOBODY
    unbeaten: Seats  # the winners or, when nobody wins, those who were still in
    decided_by: Literal["dice", "tie", "stalemate", "failure", "ruling"]
    last_round: Round
    compared: tuple[Throw, ...] = ()  # the two throws that decided it, the winner's first


class Result(NamedTuple):
    setup: Setup
    rounds: tuple[Round, ...]  # in the order thrown
    verdicts: tuple[Verdict, ...]  # one, or one for each opponent

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(verdict.winner for verdict in self.verdicts)

    def all_throws(self) -> list[Throw]:
        """In the order thrown."""
        return [throw for round in self.rounds for throw in round.values()]

    def throws(self, seat: int) -> list[Throw]:
        return [round[seat] for round in self.rounds if seat in round]

    def faces(self, seat: int) -> list[Face]:
        return [thrown.face for throw in self.throws(seat) for thrown in throw.dice]

    def deciding_throw(self, seat: int) -> Throw | None:
        """Its last throw. Against several, seat 1 shows the one throw that met them all."""
        throws = self.throws(seat)
        return throws[0 if seat == ACTOR and len(self.verdicts) > 1 else -1] if throws else None

    def standing(self, seat: int) -> Literal["won", "lost", "drew"]:
        own = [verdict for verdict in self.verdicts if seat in verdict.seats]
        if any(seat not in verdict.unbeaten for verdict in own):
            return "lost"
        return "drew" if any(verdict.winner == NOBODY for verdict in own) else "won"

    def places(self) -> dict[int, int]:
        """All against all, best first: the unbeaten, then by the last round that each took part in."""
        unbeaten = self.verdicts[0].unbeaten
        standing: dict[int, tuple[bool, int, Rank]] = {seat: (seat in unbeaten, 0, (0, 0)) for seat in self.setup.seats}
        for number, round in enumerate(self.rounds):
            standing |= {seat: (seat in unbeaten, number, throw.outcome.rank) for seat, throw in round.items()}
        order = sorted(standing, key=standing.__getitem__, reverse=True)
        return {seat: 1 + sum(other > standing[seat] for other in standing.values()) for seat in order}
