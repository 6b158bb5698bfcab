"""Text on its way out: to the share sheet, the clipboard or a camera. Each starts inside the tap, as Safari needs."""

from functools import lru_cache

from pyapp.browser import device, page
from pyapp.locales import _
from pyapp.ui.shell import notices
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, button, hint, html

# Bytes: 77 squares across, each nearly 3 px or half a millimetre on a phone. A camera cannot part finer ones.
MOST_IN_A_CODE = 520


def address(fragment: str) -> str:
    return f"{page.site_address()}#{fragment}"


def selectable(id: str, label: str, text: str, rows: int = 3) -> Html:
    """It has no name, so it is no part of what the sheet keeps as typed."""
    template = (
        '<label class="field to-copy"><span>{}</span><textarea id="{}" rows="{}" readonly{}>{}</textarea></label>'
    )
    return html(template, label, id, rows, html(' data-testid="link"') if id == "link" else "", text)


def buttons(id: str, copy_label: str, share_label: str) -> Content:
    """For the text in `selectable(id)`, which ends with a link. A frame is seldom allowed the share sheet."""
    if device.can_share() and not page.embedded:
        return [button(copy_label, copy, id), button(share_label, send, id, look="primary")]
    return button(copy_label, copy, id, look="primary")


@lru_cache(maxsize=1)
def qr_code(link: str) -> Html:
    if len(link.encode()) <= MOST_IN_A_CODE and (code := device.qr_code(link)):
        return html('<div id="qr" class="qr" role="img" aria-label="{}">{}</div>', _("QR code of the link"), Html(code))
    return hint(_("This link is too long for a QR code that a phone could scan. Send it as a link."))


async def send(app: App, id: str) -> None:
    text, _newline, link = page.by_id(id).value.rpartition("\n")
    if not await device.share(link, text):
        await copy(app, id)


async def copy(app: App, id: str) -> None:
    box = page.by_id(id)
    if await device.copy(box.value):
        notices.say(_("Copied."))
        return
    notices.say(_("The clipboard is blocked here. The text is selected: copy it from there."), stays=True)
    page.reveal(box, page.by_id("sheet-body"))
    page.focus(box)
    box.setSelectionRange(0, 2**31 - 1)  # select() would scroll a card's host
