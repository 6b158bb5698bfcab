"""Share under a result: the words for a chat, and a link that shows those dice."""

from pyapp.browser import page
from pyapp.locales import _
from pyapp.table import story
from pyapp.text.refusal import Refusal
from pyapp.ui.share import sending
from pyapp.ui.share.messages import result_message
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import button, row
from pyapp.ui.shell.sheets import Sheet


def show(app: App, contest_id: str) -> None:
    contest = app.storage.history.get(contest_id)
    if not contest:
        raise Refusal(_("That contest is no longer in the history."))
    sheets.show(
        app,
        _sheet,
        result_message(page.site_address(), contest, story.card_fields(app.table, app.storage.history.cached)),
    )


def _sheet(app: App, message: str) -> Sheet:
    link = message.rpartition("\n")[2]
    body = [
        sending.selectable(
            "result-text", _("For a chat. The link shows these dice."), message, 4 if page.embedded else 8
        ),
        sending.selectable("link", _("The link alone"), link, 2),
        row(button(_("Copy link"), sending.copy, "link")),
        "" if page.embedded else sending.qr_code(link),
    ]
    return Sheet(_("Share this result"), body, sending.buttons("result-text", _("Copy result"), _("Share result")))
