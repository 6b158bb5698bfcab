"""The form: a set-up, with the real dice that are typed into it."""

from typing import NamedTuple

from pyapp import games
from pyapp.core.contest import play
from pyapp.core.dice.die import Die, Face, RandomBelow
from pyapp.core.dice.supply import Lying, Supply
from pyapp.core.faults import Fault
from pyapp.core.result import Result
from pyapp.core.setup import Setup
from pyapp.formats.fields import rows, without
from pyapp.formats.setups.faces import typed_faces
from pyapp.formats.setups.reading import read_setup
from pyapp.formats.setups.reading import setup_fields as setup_fields
from pyapp.formats.values import Fields
from pyapp.games.game import Game
from pyapp.text.faults import refusal_for
from pyapp.text.refusal import Problems

_ENCOUNTER = rows("encounter")


class Form(NamedTuple):
    """While there are problems, the set-up has stand-ins for the bad values: fit to show, not to play."""

    setup: Setup
    game: Game
    typed: dict[int, list[Face]]
    problems: Problems
    asked: frozenset[int] = frozenset()  # the seats that throw real dice

    def checked(self) -> Form:
        self.problems.raise_any()
        return self

    def supply(self, random_below: RandomBelow | None, lying: Lying | None = None) -> Supply:
        return Supply(random_below, self.typed, self.asked, lying)

    def play(self, random_below: RandomBelow | None, lying: Lying | None = None) -> Result:
        """Raises a Refusal, or Unfinished when real dice are still to be thrown."""
        try:
            return play(self.checked().setup, self.supply(random_below, lying))
        except Fault as fault:
            raise refusal_for(fault) from None


def read_form(fields: Fields) -> Form:
    problems = Problems()
    setup = read_setup(fields, problems)
    for field in _ENCOUNTER:
        problems.attempt(None, field.read, fields, "", (1, len(setup.seats)) if field.key == "you" else ())
    typed: dict[int, list[Face]] = {}
    for seat in setup.seats:
        key = f"dice{seat}"
        if fields.get(key) and (faces := problems.attempt(None, typed_faces, fields[key], _dice_of(setup, seat), key)):
            typed[seat] = faces
    return Form(setup, games.game_for(setup.rule), typed, problems, frozenset(typed))


def _dice_of(setup: Setup, seat: int) -> set[Die]:
    """The kinds that a seat's faces may be of. Which face is of which kind shows only when the contest is played."""
    from pyapp.core.real_dice import opening_dice

    if setup.rule.takes_notation and not setup.at(seat).roll:
        return set()
    return set(opening_dice(setup, seat)) or {setup.rule.die}


def rematch_fields(setup: Setup) -> dict[str, str]:
    """The same set-up for another contest: a ruling lasts for one, and a default tie needs no mention."""
    fields = without(setup_fields(setup), lambda field: field.per_roll)
    return fields | {"tie": ""} if setup.tie == setup.rule.tie else fields
