"""Asking before an import or a restoring takes the room of Recently deleted."""

from collections.abc import Callable
from typing import NamedTuple

from pyapp.locales import _
from pyapp.storage.deletion_words import in_words, what_gave_way
from pyapp.storage.reports import Report, counted
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import button, hint, html, warning
from pyapp.ui.shell.sheets import Sheet


class _Question(NamedTuple):
    left_out: str
    in_the_way: str
    make_room: Callable[[], object]


def offer_room(app: App, report: Report, make_room: Callable[[], object], sparing: str = "") -> None:
    """If something was left out that might fit. `sparing` is the id of a deletion that would not give way."""
    if report.no_room and (deletions := app.storage.deleted.taking_room(sparing)):
        sheets.show(app, _sheet, _Question(counted(report.no_room), in_words(app.storage, deletions), make_room))


def with_what_gave_way(app: App, said: str) -> str:
    news = what_gave_way(app.storage)
    return f"{said} {news}" if news else said


def _sheet(app: App, question: _Question) -> Sheet:
    # Translators: {things} is in its dictionary form, as in “2 contests and 1 character”.
    left_out = _("Storage is full, so there was no room for {things}.", things=question.left_out)
    # Translators: {things} is in its dictionary form, as in “2 contests and 1 character”.
    cost = _(
        "Recently deleted holds {things}. Making room deletes the oldest of that for good.", things=question.in_the_way
    )
    body = [html("<p>{}</p>", left_out), warning(cost), hint(_("Only as much goes as is needed."))]
    foot = [button(_("Not now"), sheets.back, look="primary"), button(_("Make room"), _make_room, look="danger")]
    return Sheet(_("Make room?"), body, foot)


def _make_room(app: App) -> None:
    question = sheets.state(_Question)
    sheets.back(app)
    question.make_room()
