"""Speaking up before something is lost."""

from pyapp.browser import page
from pyapp.locales import _, pgettext
from pyapp.ui import backup
from pyapp.ui.backup import changing
from pyapp.ui.shell import notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import button, hint, warning
from pyapp.ui.shell.sheets import Sheet


def update(app: App) -> None:
    """The tap on “Update ready”."""
    app.storage.refresh()  # there may be room by now
    if changing.is_under_way():
        notices.say(_("Tussle is still busy with your history. Tap again in a moment."))
    elif app.storage.unsaved:
        sheets.show(app, _question)
    else:
        page.restart()


def _question(app: App) -> Sheet:
    from pyapp.storage.reports import things_in_words

    if not (keys := app.storage.values.unsaved):
        return Sheet(
            pgettext("noun", "Update"),
            hint(_("Everything is saved now.")),
            button(_("Restart"), _restart, look="primary"),
        )
    if app.storage.blocked:
        # Translators: {things} is in its dictionary form, as in “2 contests and 1 character”.
        loss = _("Storage is blocked, so restarting would lose {things}.", things=things_in_words(keys))
    else:
        # Translators: {things} is in its dictionary form, as in “2 contests and 1 character”.
        loss = _("Storage is full, so restarting would lose {things}.", things=things_in_words(keys))
    body = [warning(loss), hint(_("Export a backup first, and import it afterwards."))]
    foot = [button(_("Backup"), backup.show, look="primary"), button(_("Restart anyway"), _restart, look="danger")]
    return Sheet(_("Not saved yet"), body, foot)


def _restart(app: App) -> None:
    page.restart()
