"""The sheet in which a reader picks one of their own characters for a card."""

from pyapp.browser import page
from pyapp.formats.setups.links import parse
from pyapp.formats.values import Fields, plain
from pyapp.locales import _
from pyapp.table.editing import with_values
from pyapp.text.names import names
from pyapp.ui.embed.choices import choices
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, choice, hint, html, isolated, row
from pyapp.ui.shell.sheets import Sheet


def show(app: App) -> None:
    sheets.show(app, _sheet)


def _sheet(app: App) -> Sheet:
    fields, setup = app.table.fields, app.table.setup
    any_dice = setup.rule.takes_notation
    needed = "roll" if any_dice else "score"
    preset = parse(page.window.tussle.card.link())
    blank = [seat for seat in setup.seats if not plain(preset.get(f"{needed}{seat}", ""))] or [1]
    seat = int(
        sheets.typed().get("seat") or next((seat for seat in blank if not fields.get(f"{needed}{seat}")), blank[0])
    )
    rows: list[Content] = [
        choice(isolated(character.name), html("{} {}", isolated(one.ability), one.score), _pick, seat, one.changes)
        for character in app.storage.characters.all()
        for one in choices(character, seat, preset, setup.rule)
    ]
    seats = [button(isolated(names(setup)[one]), _for_seat, one, pressed=one == seat) for one in blank]
    if any_dice:
        nobody = hint(_("None of your characters has dice to roll here."))
    else:
        nobody = hint(_("None of your characters has a number to roll here."))
    return Sheet(_("Pick your character"), [row(seats) if len(blank) > 1 else "", rows or nobody])


def _for_seat(app: App, seat: int) -> None:
    sheets.fill(app, {"seat": str(seat)})


def _pick(app: App, seat: int, changes: Fields) -> None:
    sheets.close()
    app.move(with_values(app.table, {seat: changes}))
