"""The sheet for one contestant's dice. What is typed goes straight onto their card."""

from pyapp.browser import page
from pyapp.core.dice.notation import spell
from pyapp.formats.fields import FIELD
from pyapp.locales import _, pgettext
from pyapp.table import keys
from pyapp.table.editing import with_values
from pyapp.table.hiding import hides_opponents
from pyapp.table.value import Table
from pyapp.text.names import for_sentences, names
from pyapp.text.refusal import Refusal
from pyapp.ui.rules.keypad import dice_field
from pyapp.ui.rules.keys import pressed
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import button, html, on_typing
from pyapp.ui.shell.sheets import Sheet


class _Whose:
    def __init__(self, seat: int) -> None:
        self.seat = seat  # Next moves it on


def show(app: App, seat: int) -> None:
    sheets.show(app, _sheet, _Whose(seat))


def _seat() -> int:
    return sheets.state(_Whose).seat


def _sheet(app: App, whose: _Whose) -> Sheet:
    table, setup = app.table, app.table.setup
    at_the_table = [spell(one.roll) for one in setup.contestants if one.roll and not hides_opponents(table)]
    field = dice_field("roll", table.at(whose.seat).get("roll"), _press, _replace, at_the_table)
    return Sheet(
        _("Dice for {name}", name=for_sentences(names(setup))[whose.seat]),
        html("<div {}>{}</div>", on_typing(_replace), field),
        [
            "" if table.in_wiki else button(_("Same for all"), _for_all),
            button(
                pgettext("on to the next contestant", "Next") if _next_without_dice(table, whose.seat) else _("Done"),
                _done,
                look="primary",
            ),
        ],
    )


def _next_without_dice(table: Table, seat: int) -> int | None:
    later = (other for other in table.setup.seats if other > seat and not table.setup.at(other).fixed)
    return next((other for other in later if not table.at(other).get("roll").strip()), None)


def _replace(app: App, text: str) -> None:
    app.move(keys.typed(app.table, f"roll{_seat()}", text))
    sheets.redraw(app)


def _press(app: App, key: str) -> None:
    _replace(app, pressed(app.table.at(_seat()).get("roll"), key))


def _checked(app: App) -> str:
    text = app.table.at(_seat()).get("roll")
    if not FIELD["roll"].read({"roll": text}):
        raise Refusal(_("Enter the dice, such as 2d6."), "roll")
    return text


def _for_all(app: App) -> None:
    text = _checked(app)
    sheets.close()
    app.move(with_values(app.table, {seat: {"roll": text} for seat in app.table.setup.seats}))


def _done(app: App) -> None:
    _checked(app)
    if waiting := _next_without_dice(app.table, _seat()):
        sheets.state(_Whose).seat = waiting
        sheets.redraw(app)
        page.focus(page.by_id("sheet-title"))  # which says whose dice these are now
    else:
        sheets.close()
