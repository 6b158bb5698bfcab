"""Share under a result in a wiki's card that hides scores: words alone."""

from pyapp.locales import _
from pyapp.table import story
from pyapp.text.refusal import Refusal
from pyapp.ui.share import sending
from pyapp.ui.share.messages import hidden_result_message
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.sheets import Sheet


def show(app: App) -> None:
    told = story.last_roll(app.table, app.storage.history.cached)
    if not told:
        raise Refusal(_("That contest is no longer in the history."))
    sheets.show(app, _sheet, hidden_result_message(app.table, told.result))


def _sheet(app: App, message: str) -> Sheet:
    body = sending.selectable("result-text", _("For a chat. A link would give the hidden scores away."), message, 4)
    return Sheet(_("Share this result"), body, sending.buttons("result-text", _("Copy result"), _("Share result")))
