"""The list of past contests, newest first, a screenful at a time."""

from pyapp import games
from pyapp.browser import page
from pyapp.core.work import Work
from pyapp.locales import _, ngettext, number
from pyapp.storage.reports import things_in_words
from pyapp.storage.search import clear, sift
from pyapp.ui import history
from pyapp.ui.backup import changing
from pyapp.ui.history.rows import rows
from pyapp.ui.shell import jobs, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Html, button, html, joined, row, select_field, text_field, warning
from pyapp.ui.shell.sheets import Sheet

AT_ONCE = 8  # rows that are drawn inside the tap; the rest of the first screenfuls follow
SCREENFUL = 20

type Filter = tuple[str, str]  # words and a rule


class _List:
    """What is listed. It stays while a search runs again, so that the list never empties and jumps to its top."""

    def __init__(self) -> None:
        self.filter: Filter = "", ""
        self.length = AT_ONCE
        self.rules: list[tuple[str, str]] = []  # to filter by
        self.ids: list[str] = []
        self.as_of: tuple[Filter, int] | None = None  # the filter and the history for which `ids` is complete


def show(app: App) -> None:
    sheets.show(app, _sheet, _List())


def _sheet(app: App, listed: _List) -> Sheet:
    words, rule = wanted = sheets.typed().get("words", ""), sheets.typed().get("only", "")
    if wanted != listed.filter:
        listed.filter, listed.length = wanted, SCREENFUL
    if not words.strip() and not rule:
        listed.ids, listed.as_of = app.storage.history.ids(), _now(app, listed)
    body = [
        _unsaved(app),
        row(
            text_field(_("Name or note"), "words", words),
            select_field(_("Rule"), "only", [("", _("Any rule")), *listed.rules], rule),
        ),
        html(
            '<p id="found" class="hint" role="status">{}</p><div id="contests">{}</div>',
            _count(app, listed),
            _rows(app, listed),
        ),
    ]
    foot = [
        # Translators: who has beaten whom how often, and how fair the dice have been. Keep it short.
        button(_("Records"), history.show_records, look="slim"),
        button(_("Recently deleted"), history.show_deleted, look="slim"),
        button(_("Clear all"), _clear, look="slim danger"),
    ]
    return Sheet(
        _("History"),
        body,
        foot,
        tall=True,
        then=lambda: jobs.run(sheets.JOB, _search(app, listed), lambda _unused: _fill_in(app, listed)),
    )


def _fill_in(app: App, listed: _List) -> None:
    """What can wait until the first rows are on the screen."""

    def the_rest() -> Work[None]:
        for contest_id in listed.ids[listed.length : SCREENFUL]:
            rows(app.storage, [contest_id], "")  # each is remembered once it has been drawn
            yield
        rules = []
        for id in games.IDS:
            rules.append((id, games.game(id).name))
            yield
        yield from app.storage.deleted.expire()
        listed.rules, listed.length = [*rules, ("house", _("House rules"))], max(listed.length, SCREENFUL)

    if listed.length == AT_ONCE or not listed.rules:
        jobs.run(sheets.JOB, the_rest(), lambda _unused: sheets.redraw(app))


def _now(app: App, listed: _List) -> tuple[Filter, int]:
    return listed.filter, app.storage.history.changes


def _unsaved(app: App) -> Html:
    if app.storage.blocked:
        return warning(_("Storage is blocked here, so this history lasts only while the page is open."))
    if not (keys := app.storage.values.unsaved):
        return Html()
    # Translators: {things} is in its dictionary form, as in “2 contests and 1 character”.
    return warning(_("Storage is full. Not saved: {things}. Deleting makes room.", things=things_in_words(keys)))


def _count(app: App, listed: _List) -> str:
    total, fitting = len(app.storage.history), len(listed.ids)
    if not total:
        return _("No contests yet. Each roll is kept here.")
    if listed.as_of != _now(app, listed):
        return _("Looking…")
    if not fitting:
        # Translators: a search has found nothing.
        return _("No contest fits.")
    if fitting == total:
        return ngettext("{count} contest", "{count} contests", total)
    # Translators: as in “3 of 20 contests”.
    return ngettext("{found} of {count} contest", "{found} of {count} contests", total, found=number(fitting))


def _rows(app: App, listed: _List) -> Html:
    history = app.storage.history
    more = button(_("Show older"), _show_older, look="more") if len(listed.ids) > listed.length >= SCREENFUL else ""
    return joined([rows(app.storage, [id for id in listed.ids[: listed.length] if id in history], "listed"), more])


def _search(app: App, listed: _List) -> Work[None]:
    if (as_of := _now(app, listed)) == listed.as_of:
        return
    found: list[str] = []
    for contest_id, fits in sift(app.storage, *listed.filter):
        if fits:
            found.append(contest_id)
            if len(found) == listed.length + 1:  # enough to show; the rest are only counted
                listed.ids, listed.as_of = found, None
                page.draw({"contests": _rows(app, listed)})
        yield
    listed.ids, listed.as_of = found, as_of
    page.draw({"found": joined(_count(app, listed)), "contests": _rows(app, listed)})


def _show_older(app: App) -> None:
    listed = sheets.state(_List)
    first_new = listed.ids[listed.length]
    listed.length += SCREENFUL
    sheets.redraw(app)
    if summary := page.find(f"#listed-{first_new} button"):
        page.focus(summary)


def _clear(app: App) -> None:
    """Only what the filter lets through. It needs no confirmation, since it can be restored."""
    listed = sheets.state(_List)
    if listed.ids:
        work = clear(app.storage, *listed.filter)
        changing.run(app, "clearing", work, lambda deletion: history.offer_undo(app, deletion), _("Deleting…"))
