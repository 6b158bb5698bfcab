"""“Keep”, under a result that came in a link."""

from pyapp.table import keeping
from pyapp.table.value import Visit
from pyapp.ui import backup
from pyapp.ui.shell import notices
from pyapp.ui.shell.app import App


def keep(app: App) -> None:
    app.storage.refresh()
    if isinstance(app.table.phase, Visit) and keeping.keep(app.table.phase, app.storage.history):
        backup.saved(app, "this result")
    else:
        app.storage_changed()
        notices.say("That result is in your history already.")
