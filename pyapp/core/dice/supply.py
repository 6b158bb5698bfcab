"""Where a contest's faces come from: dice already lying there, faces given, or a fresh roll."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from pyapp.core.dice.die import Face, RandomBelow
from pyapp.core.dice.roller import Place
from pyapp.core.faults import Fault


class Turn(NamedTuple):
    """One seat's throw: the opening one is the 0th, then each tie-break in turn."""

    seat: int
    nth: int = 0
    rolloff: bool = False
    rival: int = 0  # in one against each, seat 1 may have tie-breaks with several


type Lying = Mapping[Turn, Mapping[str, Face]]  # by slot


class Missing(Exception):
    """A real die that is still to be thrown."""


class Supply:
    """Good for one playing of one contest."""

    def __init__(
        self,
        random_below: RandomBelow | None,
        given: Mapping[int, Iterable[Face]],
        ask: Collection[int] = (),
        lying: Lying | None = None,
    ) -> None:
        self.random_below = random_below
        self.given = {seat: deque(faces) for seat, faces in given.items()}
        self.ask = ask
        self.lying = lying or {}
        self.taken: dict[int, list[Face]] = {}  # given or rolled, not lying

    def face(self, turn: Turn, place: Place, units: int | None) -> Face:
        if self.lying and (face := self.lying.get(turn, {}).get(place.slot)):
            return face
        if given := self.given.get(turn.seat):
            face = _checked(given.popleft(), place, units, f"dice{turn.seat}")
        elif turn.seat in self.ask or not self.random_below:
            raise Missing
        elif units is None:
            face = Face(place.die.faces[self.random_below(len(place.die.faces))])
        else:
            face = Face(10 * self.random_below(10) + units or 100)
        self.taken.setdefault(turn.seat, []).append(face)
        return face

    def has_total(self, seat: int) -> bool:
        given = self.given.get(seat)
        return bool(given and given[0].total)

    def total(self, seat: int, span: tuple[int, int]) -> Face:
        face = self.given[seat].popleft()
        if not span[0] <= face.value <= span[1]:
            raise Fault("no-such-total", f"dice{seat}", total=face.value, span=span)
        self.taken.setdefault(seat, []).append(face)
        return face

    def check_empty(self) -> None:
        for seat, spare in self.given.items():
            if spare:
                raise Fault("left-over", f"dice{seat}", faces=[face.value for face in spare])


def _checked(face: Face, place: Place, units: int | None, key: str) -> Face:
    if face.total:
        raise Fault("total-for-a-die", key, total=face.value, die=place.die)
    if face.value == 0 and place.die.kind == "d10":  # as most are printed
        return face._replace(value=10)
    if face.value not in place.die.faces:
        raise Fault("no-such-face", key, face=face.value, die=place.die)
    if units is not None and face.value % 10 != units:
        raise Fault("other-units", key, face=face.value, units=units)
    return face
