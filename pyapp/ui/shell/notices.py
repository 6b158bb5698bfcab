"""The short message above the verdict, or at the foot of an open sheet."""

from pyapp.browser import page
from pyapp.browser.timer import Timer
from pyapp.locales import _
from pyapp.ui.shell.markup import Content, html, icon_button

READING_MS = 6000


def say(text: str, offer: Content = "", *, error: bool = False, stays: bool = False) -> None:
    """A plain message goes by itself. An error, or one that offers a button, waits for the player's next move."""
    hook = html(' data-testid="error"') if error else ""
    close = icon_button("close", _("Dismiss"), dismiss)
    page.draw({"notice": html('<div class="notice"><p{}>{}</p>{}{}</div>', hook, text, offer, close)}, anew=True)
    _timer.cancel()
    if not (offer or error or stays):
        _timer.start(READING_MS)


def dismiss(*_unused: object) -> None:
    page.draw({"notice": ""})


_timer = Timer(dismiss)
