"""What to ask of a player who throws real dice."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from pyapp.core.dice.die import Die, Face
from pyapp.core.dice.hands import Hand, Roll
from pyapp.core.dice.notation import Notation, only, spell
from pyapp.core.dice.percentile import Percentile
from pyapp.core.dice.roller import Place, Roller, first_slot
from pyapp.core.setup import Setup

TOTAL = "total:"  # begins the slot of a called-out total, which goes on to say what dice it stands for


def summed_dice(hand: Hand) -> Notation | None:
    """The hand's dice without its number, if there are several and only their sum matters."""
    dice = only(hand) if isinstance(hand, Roll) else hand
    if not isinstance(dice, Notation) or sum(roll.dice for roll in dice.rolls) < 2:
        return None
    plain = all(isinstance(term, Roll) and not term.keep and not term.counted for _, term in dice.terms)
    return Notation(dice.terms) if plain else None


def total_slot(dice: Notation) -> str:
    return TOTAL + spell(dice)


class Wanted(NamedTuple):
    """One seat's next throw."""

    hand: Hand
    bonus: Notation | None
    known: Mapping[str, Face]  # its dice that are already there, by slot

    @property
    def takes_total(self) -> bool:
        """Whether one called-out total can stand for the rule's dice. Bonus dice still come singly, after it."""
        return summed_dice(self.hand) is not None and self.known.keys().isdisjoint(self._own_slots())

    @property
    def shares_units(self) -> bool:
        return isinstance(self.hand, Percentile) and self.hand.tens > 1

    @property
    def units(self) -> int | None:
        """The shared units digit, if a reading that has it is already there."""
        return next((face.value % 10 for face in self.known.values()), None) if self.shares_units else None

    def _own_slots(self) -> list[str]:
        dice = summed_dice(self.hand)
        places = Wanted(self.hand, None, {}).places(lambda place: None)
        return [place.slot for place in places] + ([total_slot(dice)] if dice else [])

    def places(self, face_at: Callable[[Place], int | None]) -> list[Place]:
        """The dice still to be entered, in the order thrown. What is typed for one can call for another."""
        found: list[Place] = []
        untyped: set[str] = set()

        def source(place: Place, units: int | None) -> Face:
            if place.slot in self.known:
                return self.known[place.slot]
            if first_slot(place.slot) not in untyped:
                found.append(place)
                if (value := face_at(place)) is not None and value in place.die.faces:
                    return Face(value)
                untyped.add(first_slot(place.slot))
            return Face(place.die.faces[0])  # a stand-in that never explodes

        roller, dice = Roller(source), summed_dice(self.hand)
        if not (dice and total_slot(dice) in self.known):
            self.hand.throw(roller)
        if self.bonus:
            roller.bonus = True
            self.bonus.throw(roller)
        return found


def opening(setup: Setup, seat: int) -> Wanted | None:
    """The seat's first throw, unless it throws nothing."""
    contestant = setup.at(seat)
    return Wanted(setup.rule.hand(contestant), contestant.bonus.dice, {}) if opening_dice(setup, seat) else None


def opening_dice(setup: Setup, seat: int) -> tuple[Die, ...]:
    """Those of the seat's first throw, before any explodes."""
    contestant = setup.at(seat)
    if contestant.fixed or seat not in setup.playing:
        return ()
    return _dice_in(setup.rule.hand(contestant), contestant.bonus.dice)


@lru_cache(maxsize=32, typed=True)  # every key press asks for each seat's
def _dice_in(hand: Hand, bonus: Notation | None) -> tuple[Die, ...]:
    return tuple(place.die for place in Wanted(hand, bonus, {}).places(lambda place: None))
