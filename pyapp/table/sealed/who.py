"""Who can be asked to throw."""

from pyapp.formats.fields import SEAT_OF
from pyapp.table.hiding import hidden_seats
from pyapp.table.value import Table
from pyapp.text.refusal import Blank


def can_throw(table: Table) -> list[int]:
    return [seat for seat in table.setup.seats if not table.setup.at(seat).fixed]


def must_throw(table: Table) -> list[int]:
    """Those with a blank score, which only their own player can fill in."""
    blank = {SEAT_OF.get(refusal.field) for refusal in table.form.problems.refusals if isinstance(refusal, Blank)}
    return [seat for seat in can_throw(table) if seat in blank]


def usually_asked(table: Table) -> list[int]:
    """Never a hidden opponent, wherever a swap has put them."""
    hidden = hidden_seats(table)
    return must_throw(table) or [seat for seat in can_throw(table) if seat not in hidden][:1]
