"""The sealed roll that is on the table, and small moves on it."""

from pyapp.table.sealed_state import SealedState
from pyapp.table.value import Table, Visit


def visit_of(table: Table) -> tuple[Visit, SealedState]:
    if not (table.sealed and table.sealed.state):
        raise ValueError("No sealed roll is on the table")
    return table.sealed, table.sealed.state


def shown_anyway(table: Table) -> Table:
    """A disputed result, as an onlooker would see it."""
    visit, _ = visit_of(table)
    return table._replace(phase=visit._replace(faults={}, state=SealedState("revealed", is_disputed=True)))


def moving(table: Table, is_moving: bool) -> Table:
    visit, state = visit_of(table)
    return table._replace(phase=visit._replace(state=state._replace(is_moving=is_moving)))
