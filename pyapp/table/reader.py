"""Whose side an author's texts and `hide=1` take: the seat that `you` names, or else whoever acts."""

from collections.abc import Mapping
from typing import Literal

from pyapp.core.result import Result
from pyapp.formats.fields import FIELD
from pyapp.formats.values import plain
from pyapp.table.parties import party_of
from pyapp.table.value import Table
from pyapp.text.refusal import Refusal

type Ending = Literal["win", "lose", "draw"]  # each is also the key of its text

_ENDINGS: dict[str, Ending] = {"won": "win", "lost": "lose", "drew": "draw"}


def seats(table: Table) -> frozenset[int]:
    """The reader's, with any allies. None while `you` is at fault, since any seat might be the monster's."""
    setup = table.setup
    try:
        you = FIELD["you"].read(table.settings, limit=(1, len(setup.seats)))
    except Refusal:
        return frozenset()
    if you is None:
        return frozenset(filter(setup.acts, setup.seats))
    return frozenset(seat for seat in setup.seats if party_of(setup, seat) == party_of(setup, you))


def blank_seats(table: Table) -> frozenset[int]:
    """Those that still need a score, or their dice."""

    def is_blank(seat: int) -> bool:
        one = table.at(seat)
        needs_dice = table.setup.rule.takes_notation and not plain(one.get("fixed"))
        return not plain(one.get("roll" if needs_dice else "score"))

    return frozenset(filter(is_blank, table.setup.seats))


def reseated(before: Table, new_seats: Mapping[int, int]) -> dict[str, str]:
    """`you` goes with its contestant through a swap. A stand-in takes it over with the seat."""
    you = plain(before.settings.get("you", ""))
    moved = {str(old): str(new) for old, new in new_seats.items()}
    return {"you": moved[you]} if you in moved else {}


def ending_of(result: Result, seat: int) -> Ending:
    """Against several, only beating them all is a win."""
    return _ENDINGS[result.standing(seat)]
