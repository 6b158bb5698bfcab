"""The sealed rolls that this browser has asked for or thrown in, the open ones first."""

from pyapp.core.work import finish
from pyapp.formats.sealed.results import setup_with
from pyapp.games import game_for
from pyapp.locales import _, ngettext, pgettext
from pyapp.storage.sealed import SealedRoll
from pyapp.table import links
from pyapp.table.undo import own
from pyapp.text.names import cast_in_words
from pyapp.text.words import isolated
from pyapp.ui import history
from pyapp.ui.history.labels import when
from pyapp.ui.sealed import pasting
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, choice, heading, hint, html, icon_button
from pyapp.ui.shell.sheets import Sheet

AT_ONCE = 8

_HOW = _("To have players throw on their own phones, set a contest up, tap the link icon, then “Ask players to roll”.")
_OPEN = pgettext("heading over sealed rolls", "Open")
_FINISHED = pgettext("heading over sealed rolls", "Finished")


def show(app: App) -> None:
    sheets.show(app, _sheet)


def _sheet(app: App) -> Sheet:
    rolls, start = app.storage.sealed_rolls, int(sheets.typed().get("start", 0))
    still_open = rolls.open_ids()
    ids = [*rolls.newest_first(still_open), *rolls.newest_first(rolls.ids() - still_open)]
    start = start if start < len(ids) else 0
    shown, body = ids[start : start + AT_ONCE], list[Content]()
    for title, of_kind in ((_OPEN, still_open), (_FINISHED, {*ids} - still_open)):
        if rows := [_row(app, id) for id in shown if id in of_kind]:
            body += [heading(title), rows]
    foot = [
        button(pgettext("page of sealed rolls", "Newer"), _turn_to, start - AT_ONCE) if start else "",
        button(pgettext("page of sealed rolls", "Older"), _turn_to, start + AT_ONCE)
        if start + AT_ONCE < len(ids)
        else "",
        button(_("Paste replies"), pasting.show),
    ]
    return Sheet(_("Sealed rolls"), body or hint(_HOW), foot)


def _row(app: App, id: str) -> Content:
    roll, delete = app.storage.sealed_rolls.get(id), icon_button("delete", _("Delete"), _delete, id)
    if not roll:
        return html('<div class="sealed-roll">{}{}</div>', hint(_("Damaged, or from a newer Tussle.")), delete)
    setup = setup_with(roll.challenge.terms, roll.replies.values())
    facts = [_state(roll), isolated(game_for(setup.rule).name), when(roll.time, app.storage.values.clock())]
    row = choice(cast_in_words(setup), " · ".join([*facts, roll.challenge.fingerprint]), _open, id)
    return html('<div class="sealed-roll">{}{}</div>', row, delete)


def _state(roll: SealedRoll) -> str:
    if not roll.secret:
        return _("You threw") if roll.result else _("You threw; waiting for the result")
    if roll.result:
        # Translators: said to the GM, of a sealed roll that they have finished.
        return _("You rolled it")
    # Translators: said to the GM. So many of the players’ replies have arrived.
    return ngettext(
        "You asked; {count} of {total} in",
        "You asked; {count} of {total} in",
        len(roll.replies),
        total=len(roll.challenge.asked),
    )


def _turn_to(app: App, start: int) -> None:
    sheets.fill(app, {"start": str(start)})


def _open(app: App, id: str) -> None:
    if roll := app.storage.sealed_rolls.get(id):
        sheets.close()
        link = roll.result if roll.result and not roll.secret else roll.challenge.link
        app.move(links.followed(app.table, link, app.character))


def _delete(app: App, id: str) -> None:
    visit = app.table.sealed
    if visit and visit.state and visit.state.challenge and visit.state.challenge.id == id:
        app.move(own(app.table))
    history.offer_undo(app, finish(app.storage.deleted.add(app.storage.sealed_rolls.keys(id))))
