"""“Keep”, under a result that came in a link."""

from pyapp.locales import _
from pyapp.table import keeping
from pyapp.table.value import Visit
from pyapp.ui import backup
from pyapp.ui.shell import notices
from pyapp.ui.shell.app import App


def keep(app: App) -> None:
    app.storage.refresh()
    if isinstance(app.table.phase, Visit) and keeping.keep(app.table.phase, app.storage.history):
        # Translators: it fills the blank of “Saved {what}.”
        backup.saved(app, _("this result"))
    else:
        app.storage_changed()
        notices.say(_("That result is in your history already."))
