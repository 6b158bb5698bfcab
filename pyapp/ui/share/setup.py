"""The Share sheet: the set-up on the table as a link and a QR code."""

from collections.abc import Callable

from pyapp.formats.setups.links import fragment
from pyapp.locales import _
from pyapp.table import hiding
from pyapp.table.undo import own
from pyapp.ui import share
from pyapp.ui.share import sending
from pyapp.ui.share.messages import shareable
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, choice
from pyapp.ui.shell.sheets import Sheet


def show(app: App, offer: Callable[[App], Content]) -> None:
    table = own(app.table) if app.table.sealed else app.table
    sheets.show(app, _sheet, sending.address(fragment(shareable(table.fields) | hiding.link_fields(table))), offer)


def _sheet(app: App, link: str, offer: Callable[[App], Content]) -> Sheet:
    body = [
        offer(app),
        sending.qr_code(link),
        sending.selectable("link", _("The link sets the table up. It never rolls by itself."), link),
        choice(_("Embed in a wiki"), _("As a card that readers roll on the page"), share.show_snippets),
    ]
    return Sheet(_("Share this set-up"), body, sending.buttons("link", _("Copy link"), _("Share link")))
