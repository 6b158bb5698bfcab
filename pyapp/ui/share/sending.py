"""Text on its way out: to the share sheet, the clipboard or a camera. Each starts inside the tap, as Safari needs."""

from pyapp.browser import device, page
from pyapp.browser.timer import Timer
from pyapp.locales import _
from pyapp.ui.shell import notices
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded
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


def qr_code(link: str) -> Html:
    """A new one is a white square for a frame, since making it takes as long as opening its sheet."""
    if len(link.encode()) > MOST_IN_A_CODE:
        return hint(_("This link is too long for a QR code that a phone could scan. Send it as a link."))
    if link not in _latest_code:
        _code_timer.start_after_next_frame()
    template = '<div id="qr" class="qr" role="img" aria-label="{}" data-link="{}">{}</div>'
    return html(template, _("QR code of the link"), link, Html(_latest_code.get(link, "")))


@guarded
def _fill_the_code() -> None:
    if square := page.find("#qr:empty"):
        link = square.getAttribute("data-link")
        _latest_code.clear()
        _latest_code[link] = device.qr_code(link) or ""
        page.draw({"qr": _latest_code[link]}, anew=True)


_latest_code: dict[str, str] = {}  # by its link
_code_timer = Timer(_fill_the_code)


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
