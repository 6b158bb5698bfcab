"""Rolls the dice of one throw as its hand asks for them, and keeps every one, dropped or not."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pyapp.core.dice.die import Die, Face

type Extra = Literal["", "explosion", "reroll"]


class Place(NamedTuple):
    """Where a die belongs in its throw.

    The slot names it by kind and order, as in "the first explosion of the second d6". So it stays the same when
    another die explodes, or when an amendment adds dice of another kind.
    """

    slot: str
    die: Die
    extra: Extra = ""
    bonus: bool = False
    role: str = ""  # a game's own name for a special die


class RolledDie(NamedTuple):
    die: Die
    face: Face
    counts: bool = True
    extra: Extra = ""
    bonus: bool = False
    slot: str = ""
    role: str = ""


# Gives the face for a place. A number is the units digit that a d100 must share with the reading before it.
type Source = Callable[[Place, int | None], Face]


class Roller:
    def __init__(self, source: Source) -> None:
        self.dice: list[RolledDie] = []
        self.bonus = False  # set once the rule's own dice are thrown
        self._source = source
        self._seen: dict[str, int] = {}

    def die(self, die: Die, role: str = "", units: int | None = None) -> int:
        kind = f"b{role}{die.kind}" if self.bonus else f"{role}{die.kind}"
        nth = self._seen[kind] = self._seen.get(kind, 0) + 1
        return self._take(Place(f"{kind}-{nth}", die, "", self.bonus, role), units)

    def again(self, extra: Extra) -> int:
        """Throw the last die once more."""
        last = self.dice[-1]
        first = first_slot(last.slot)
        nth = self._seen[first + extra] = self._seen.get(first + extra, 0) + 1
        return self._take(Place(f"{first}_{extra[0]}{nth}", last.die, extra, last.bonus, last.role), None)

    def drop(self, start: int, stop: int | None = None) -> None:
        """These of the dice so far do not count."""
        self.dice[start:stop] = [RolledDie(one.die, one.face, False, *one[3:]) for one in self.dice[start:stop]]

    def _take(self, place: Place, units: int | None) -> int:
        face = self._source(place, units)
        self.dice.append(RolledDie(place.die, face, True, place.extra, place.bonus, place.slot, place.role))
        return face.value


def first_slot(slot: str) -> str:
    """The slot of the die that a reroll or an explosion follows from."""
    return slot.partition("_")[0]
