"""What is wrong with the set-up: a seat's messages on its card, and the others beside the verdict."""

from pyapp.browser import page
from pyapp.formats.fields import SEAT_OF
from pyapp.locales import _
from pyapp.table.editing import ignoring
from pyapp.table.problems import can_be_ignored, messages
from pyapp.table.value import Table
from pyapp.text.refusal import Refusal
from pyapp.ui.shell import errors
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Html, button, html, joined


def draw(table: Table, before: Table) -> None:
    refusals = messages(table)
    if not (refusals or messages(before)):
        return
    page.draw(
        {
            f"errors-{seat}" if seat else "errors": joined(
                _message(table, refusal) for refusal in refusals if SEAT_OF.get(refusal.field, 0) == seat
            )
            for seat in (0, *table.setup.seats)
        }
    )
    errors.mark("setup", refusals)


def reveal_first() -> None:
    if message := page.find("#seats .error"):
        for part in (message.closest(".seat"), message):  # the whole card, if there is room
            page.reveal(part, page.by_id("seats"))


def _message(table: Table, refusal: Refusal) -> Html:
    # Translators: a button. “It” is a faulty setting that came in a link.
    label = _("Ignore it")
    ignore = button(label, _ignore, refusal.field) if can_be_ignored(table, refusal.field) else ""
    return html("<div>{}{}</div>", errors.message("setup", refusal), ignore)


def _ignore(app: App, key: str) -> None:
    app.move(ignoring(app.table, key))
