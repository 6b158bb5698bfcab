"""The dice that an amendment finds lying on the table, and picking some up to roll them again or set them."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from pyapp.core.dice.die import Face
from pyapp.core.dice.percentile import Percentile
from pyapp.core.dice.roller import RolledDie, first_slot
from pyapp.core.dice.supply import Lying, Turn
from pyapp.core.result import Result, Throw


class Spot(NamedTuple):
    """Where one die of a contest lies."""

    turn: Turn
    slot: str


def laid_down(lying: Lying, result: Result) -> Lying:
    """With this version's dice. Those that it did not need stay set aside, so that a later one finds them."""
    found = {turn: dict(faces) for turn, faces in lying.items()}
    for throw in result.all_throws():
        faces = found.get(throw.turn, {})
        if any(not (one.bonus or one.face.total) for one in throw.dice):  # a total would be taken in their place
            faces = {slot: face for slot, face in faces.items() if not face.total}
        found[throw.turn] = faces | {one.slot: one.face._replace(carried=True) for one in throw.dice}
    return found


def picked_up(lying: Lying, spots: Collection[Spot]) -> Lying:
    """Without these dice, or the extra dice that followed from them."""

    def goes(turn: Turn, slot: str) -> bool:
        return any(spot.turn == turn and _follows(slot, spot.slot) for spot in spots)

    return {turn: {slot: face for slot, face in faces.items() if not goes(turn, slot)} for turn, faces in lying.items()}


def _follows(slot: str, leader: str) -> bool:
    """A die comes first, then its reroll ("_r1"), then its explosions ("_e1", "_e2")."""

    def order(slot: str) -> int:
        extra = slot.partition("_")[2]
        return int(extra[1:]) if extra.startswith("e") else 0 if extra else -1

    return slot == leader or (first_slot(slot) == first_slot(leader) and order(slot) > order(leader))


def dice_of(result: Result) -> dict[Spot, RolledDie]:
    """In the order thrown."""
    return {Spot(throw.turn, one.slot): one for throw in result.all_throws() for one in throw.dice}


def with_shared_units(result: Result, spots: Iterable[Spot]) -> list[Spot]:
    """Percentile readings that share one units die are picked up together."""
    found = dict.fromkeys(spots)
    for throw in result.all_throws():
        readings = [Spot(throw.turn, one.slot) for one in _readings(result, throw)]
        if any(spot in found for spot in readings):
            found |= dict.fromkeys(readings)
    return list(found)


def _readings(result: Result, throw: Throw) -> list[RolledDie]:
    if throw.turn.rolloff or not throw.dice:
        return []
    hand = result.setup.rule.hand(result.setup.at(throw.seat))
    return [one for one in throw.dice if not one.bonus] if isinstance(hand, Percentile) else []


def set_to(result: Result, spot: Spot, value: int) -> dict[str, Face]:
    """By slot. Any readings that share its units die keep their tens."""
    dice = dice_of(result)
    sharing = {
        other.slot: dice[other].face.value // 10 % 10 * 10 + value % 10 or 100
        for other in with_shared_units(result, [spot])
    }
    return {slot: Face(value, entered=True) for slot, value in (sharing | {spot.slot: value}).items()}


def throws_real_dice(result: Result) -> set[int]:
    """The seats to ask, not roll for, when an amendment of this contest needs dice that were never thrown."""
    return {seat for seat in result.setup.seats if any(face.entered for face in result.faces(seat))}
