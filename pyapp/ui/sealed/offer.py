"""“Ask players to roll”, in the sheet that shares a set-up."""

from pyapp.locales import _
from pyapp.table.sealed import who
from pyapp.table.undo import own
from pyapp.table.value import Table
from pyapp.text import sealed as words
from pyapp.text.names import names
from pyapp.text.refusal import Refusal
from pyapp.text.words import listed
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, choice, html, isolated
from pyapp.ui.shell.preloading import preload

FOR_ASKING = ("formats.sealed.hashing", "storage.sealed", "ui.sealed.steps", "ui.table.seal", "ui.table.cups")


def _table(app: App) -> Table:
    return own(app.table) if app.table.sealed else app.table


def _picked(app: App) -> list[int]:
    picked = sheets.typed().get("asked")
    return who.usually_asked(_table(app)) if picked is None else [int(seat) for seat in picked.split()]


def offer(app: App) -> Content:
    preload(app, FOR_ASKING)
    table, picked = _table(app), _picked(app)
    named = listed(words.called(table.setup, picked)) or _("Nobody")
    seats = [
        button(isolated(names(table.setup)[seat]), _toggle, seat, pressed=seat in picked)
        for seat in who.can_throw(table)
    ]
    return [
        choice(_("Ask players to roll"), _("On their own phones, under seal: {names}", names=named), _ask),
        html(
            '<details class="asked"><summary>{}</summary><div class="row">{}</div></details>',
            _("Choose who throws"),
            seats,
        ),
    ]


def _toggle(app: App, seat: int) -> None:
    if seat in who.must_throw(_table(app)):
        raise Refusal(_("That seat’s score is blank, so its player must throw. Fill it in to roll for them yourself."))
    sheets.fill(app, {"asked": " ".join(map(str, sorted({*_picked(app)} ^ {seat})))})


def _ask(app: App) -> None:
    from pyapp.ui.sealed import asking

    asking.ask(app, _table(app), _picked(app))
