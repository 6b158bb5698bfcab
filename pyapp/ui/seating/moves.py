"""Carries a move out on the table."""

from pyapp.browser import page
from pyapp.locales import _
from pyapp.table import seats
from pyapp.table.value import Table
from pyapp.ui import seating
from pyapp.ui.shell import notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import button


def make(app: App, table: Table) -> None:
    from pyapp.table.casting import why_scores_are_missing

    sheets.close()
    app.move(table)
    if why := why_scores_are_missing(table, app.character):
        lacking = (
            seat for seat, one in enumerate(table.setup.contestants, 1) if one.score is None and app.character(one.name)
        )
        notices.say(why, button(_("Use another score"), seating.show_abilities, next(lacking)))


def add(app: App) -> None:
    app.move(seats.with_another_seat(app.table))
    page.reveal(page.by_id("seats").lastElementChild, page.by_id("seats"))


def swap(app: App) -> None:
    app.move(seats.swapped(app.table))
