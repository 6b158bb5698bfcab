"""Says what is stored, what could not be, and what gave way to it."""

from pyapp.browser import page
from pyapp.browser.timer import Timer
from pyapp.locales import _, ngettext
from pyapp.table.value import Table
from pyapp.ui import backup
from pyapp.ui.shell import jobs, notices
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded
from pyapp.ui.shell.markup import Html, button, warning

CATCH_UP_MS = 300  # after the start or a change, so that neither waits for it
STAYS_IN_THE_APP = _("What you save here stays in this app’s own browser, not your usual one.")


def start(app: App) -> None:
    _draw(app)
    app.watch_storage(_draw)
    app.watch_table(_moved)
    if not page.embedded:
        soon = Timer(guarded(lambda: _catch_up(app)))
        soon.start(CATCH_UP_MS)
        app.watch_storage(lambda _app: soon.start(CATCH_UP_MS))


def _catch_up(app: App) -> None:
    def done(has_news: bool) -> None:
        if has_news:
            app.storage_changed()

    jobs.run("catching up", app.storage.catch_up(), done)


def _moved(app: App, before: Table) -> None:
    table, settings = app.table, app.storage.settings
    if table.last != before.last:
        _draw(app)
    if table.phase != "showing" or table.rolls <= before.rolls:
        return
    if not table.in_wiki:
        settings.use_rule(table.setup.rule.id)
        if settings.is_time_for_a_backup(contests := len(app.storage.history)):
            said = ngettext(
                "Your {count} contest is kept in this browser alone. Make a backup now and then.",
                "Your {count} contests are kept in this browser alone. Make a backup now and then.",
                contests,
            )
            notices.say(said, button(_("Backup"), backup.show))
        elif table.rolls == 1 and _is_inside_an_app():
            notices.say(STAYS_IN_THE_APP, button(_("Backup"), backup.show))
    elif news := _what_gave_way(app):  # a card has no room for a lasting warning
        notices.say(news, stays=True)
        _take_note(app)


def _is_inside_an_app() -> bool:
    from pyapp.browser import device

    return device.surroundings().is_inside_an_app


def _draw(app: App) -> None:
    page.mark({"history": {"data-count": len(app.storage.history)}})
    news = _what_gave_way(app)
    page.draw({"unsaved": warning([news, button(_("OK"), _take_note)]) if news else _unsaved(app)})


def _what_gave_way(app: App) -> str:
    if not app.storage.values.gave_way:  # as nearly always, and then nothing need be loaded
        return ""
    from pyapp.storage.deletion_words import what_gave_way

    if not (news := what_gave_way(app.storage)):
        return ""
    if count := app.storage.unsaved:
        cause = ngettext(
            "Storage is full, and {count} change not saved.", "Storage is full, and {count} changes not saved.", count
        )
    else:
        cause = _("Storage is full.")
    return f"{cause} {news}"


def _take_note(app: App) -> None:
    app.storage.values.gave_way.clear()
    _draw(app)


def _unsaved(app: App) -> Html:
    if page.embedded:
        return Html()
    if app.storage.blocked:
        return warning(_("Storage is blocked here, so history is not saved. It lasts for this page."))
    if count := app.storage.unsaved:
        said = ngettext(
            "Storage is full: {count} change not saved.", "Storage is full: {count} changes not saved.", count
        )
        return warning([said, " ", button(_("Backup"), backup.show)])
    return Html()


def saved(app: App, what: str) -> None:
    """Tells of a write, with a true word on whether it is safe. Call it after closing a sheet, which clears notices."""
    app.storage_changed()
    # Translators: {what} is a name, or in its dictionary form “3 characters”. You may write “Saved: {what}.”
    said = _("Saved {what}.", what=what)
    if app.storage.unsaved:
        # Translators: {what} is a name, or in its dictionary form “3 characters” or “this result”.
        said = _("Storage is blocked or full, so {what} may last only while this page is open.", what=what)
        notices.say(said, button(_("Backup"), backup.show))
    elif _is_inside_an_app():
        notices.say(f"{said} {STAYS_IN_THE_APP}", button(_("Backup"), backup.show))
    else:
        notices.say(said)
