"""Recently deleted, and Undo as a short cut to it."""

from itertools import islice

from pyapp.browser import page
from pyapp.locales import _, ngettext, pgettext
from pyapp.storage.deleted import DAYS_KEPT, Deletion
from pyapp.storage.deletion_words import how_many_and_which
from pyapp.storage.reports import Report
from pyapp.storage.store import Storage
from pyapp.ui.backup import changing, room
from pyapp.ui.history.labels import when
from pyapp.ui.shell import notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Html, button, hidden_field, hint, html, on_tap, warning
from pyapp.ui.shell.sheets import Sheet

SCREENFUL = 20


def offer_undo(app: App, deletion_id: str) -> None:
    app.storage_changed()
    if not (deletion := app.storage.deleted.get(deletion_id)):
        notices.say(_("Nothing was deleted."))
        return
    how_many, which = how_many_and_which(app.storage, deletion)
    if which:
        # Translators: as in “Deleted 2 characters: Ayla and Bo.” {things} is in its dictionary form.
        said = [_("Deleted {things}: {names}.", things=how_many, names=which)]
    else:
        # Translators: {things} is in its dictionary form: “2 contests”. You may write “Deleted: {things}.”
        said = [_("Deleted {things}.", things=how_many)]
    if app.storage.deleted.lost_with_the_page(deletion):
        # Translators: “it” is whatever was just deleted.
        said.append(_("It can be restored until this page closes."))
    notices.say(" ".join(said), button(_("Undo"), _restore, deletion_id))


def show(app: App) -> None:
    sheets.show(app, _sheet)


def _sheet(app: App) -> Sheet:
    length = int(sheets.typed().get("length", SCREENFUL))
    deletions = list(islice(app.storage.deleted.newest(), length + 1))
    how_long = ngettext(
        "What you delete is kept here for {count} day, unless storage runs out.",
        "What you delete is kept here for {count} days, unless storage runs out.",
        DAYS_KEPT,
    )
    body = [
        hint(how_long),
        html('<ol class="deletions">{}</ol>', [_row(app.storage, deletion) for deletion in deletions[:length]]),
        "" if deletions else html("<p>{}</p>", _("Nothing is here.")),
        button(_("Show older"), _show_older, look="more") if len(deletions) > length else "",
        hidden_field("length", str(length)),
    ]
    foot = button(_("Delete these for good"), _ask_to_empty, look="danger") if deletions else ""
    return Sheet(_("Recently deleted"), body, foot, tall=True)


def _row(storage: Storage, deletion: Deletion) -> Html:
    how_many, which = how_many_and_which(storage, deletion)
    now = storage.values.clock()
    facts = [how_many] if which else []
    facts.append(when(min(deletion.time, now), now))  # its id may have been taken from a clock that was ahead
    if held := storage.deleted.lost_with_the_page(deletion):
        facts.append(_not_for_long(held, deletion.size))
    return html(
        '<li id="deletion-{id}"><span id="what-{id}"><b>{}</b> <small>{}</small></span>'
        '<button type="button" aria-describedby="what-{id}" {}>{}</button></li>',
        which or how_many,
        " · ".join(facts),
        on_tap(_restore, deletion.id),
        _("Restore"),
        id=deletion.id,
    )


def _not_for_long(held: int, size: int) -> str:
    if held == size:
        # Translators: how long something deleted can still be restored.
        return _("only until this page closes")
    return ngettext("{count} of them only until this page closes", "{count} of them only until this page closes", held)


def _show_older(app: App) -> None:
    length = int(sheets.fields()["length"])
    sheets.fill(app, {"length": str(length + SCREENFUL)})
    page.focus(page.find(f".deletions > :nth-child({length + 1}) button"))


def _restore(app: App, deletion_id: str, make_room: bool = False) -> None:
    def done(report: Report) -> None:
        said = str(report)
        if make_room:
            said = room.with_what_gave_way(app, said)
        else:
            room.offer_room(app, report, lambda: _restore(app, deletion_id, make_room=True), sparing=deletion_id)
        notices.say(said, stays=make_room or bool(report.no_room or report.renamed or report.unread))

    from pyapp.storage.restoring import restore

    work = restore(app.storage, deletion_id, make_room=make_room)
    changing.run(app, f"restoring {deletion_id}", work, done, _("Restoring…"))


def _ask_to_empty(app: App) -> None:
    sheets.show(app, _question)


def _question(app: App) -> Sheet:
    said = ngettext(
        "This empties Recently deleted, which holds {count} thing. It cannot be undone.",
        "This empties Recently deleted, which holds {count} things. It cannot be undone.",
        app.storage.deleted.size(),
    )
    foot = [button(pgettext("do not delete", "Keep"), sheets.back), button(_("Delete"), _empty, look="danger")]
    return Sheet(_("Delete for good?"), warning(said), foot)


def _empty(app: App) -> None:
    sheets.back(app)
    changing.run(app, "emptying", app.storage.deleted.empty(), lambda _unused: None, _("Deleting…"))
