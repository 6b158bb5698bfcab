"""Characters, saved contests or house rules for another player, as a link and a QR code."""

from pyapp.locales import _
from pyapp.ui.share import sending
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.sheets import Sheet


def show(app: App, gift: str) -> None:
    sheets.show(app, _sheet, sending.address(gift))


def _sheet(app: App, link: str) -> Sheet:
    # Translators: “it” is a link, which is shown as a QR code too.
    label = _("Whoever scans or opens it is offered their own copy.")
    body = [sending.qr_code(link), sending.selectable("link", label, link)]
    return Sheet(_("Hand out"), body, sending.buttons("link", _("Copy link"), _("Share link")))
