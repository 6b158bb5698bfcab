"""Which seats a set-up has."""

from pyapp.formats.fields import SEAT_OF
from pyapp.formats.values import Fields


def seat_count(fields: Fields) -> int:
    return max([2, *(SEAT_OF[key] for key in fields if key in SEAT_OF)])


def with_every_seat(fields: Fields, seats: int) -> dict[str, str]:
    """A last seat that is all blank is named even so."""
    return dict(fields) if seat_count(fields) == seats else {**fields, f"score{seats}": ""}


def usual_side(seat: int) -> str:
    return "a" if seat == 1 else "b"
