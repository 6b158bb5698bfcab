"""A new challenge goes on the table, and its link is offered."""

from pyapp.table.sealed import asking
from pyapp.table.value import Table
from pyapp.ui.sealed import sending
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App


def ask(app: App, table: Table, seats: list[int]) -> None:
    _show(app, asking.asked(table, seats, app.storage, app.random_below))


def ask_again(app: App) -> None:
    _show(app, asking.asked_again(app.table, app.storage, app.random_below))


def _show(app: App, table: Table) -> None:
    sheets.close()
    app.move(table)
    app.storage_changed()
    sending.show(app)
