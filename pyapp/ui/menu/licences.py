"""The licences of the software in the site."""

from pyapp.browser import device, page
from pyapp.locales import _
from pyapp.text.refusal import Refusal
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Html, button, html
from pyapp.ui.shell.sheets import Sheet


def link() -> Html:
    """An app on the iOS home screen has no Back button to leave a file by, so there they open in a sheet."""
    if device.surroundings().is_ios_home_screen:
        return button(_("Licences"), _show)
    return html('<a class="plain" href="{}" target="_blank" rel="noopener">{}</a>', _address(), _("Licences"))


def _address() -> str:
    return str(page.find("link[rel=license]").href)


async def _show(app: App) -> None:
    if not (text := await device.fetch_text(_address())):
        raise Refusal(_("The licences could not be downloaded. Check the connection."))
    sheets.show(app, _sheet, text)


def _sheet(app: App, text: str) -> Sheet:
    paragraphs = (
        html("<h3>{}</h3>", part.lstrip("=")) if part.startswith("=") else html('<p class="hint">{}</p>', part)
        for part in text.split("\n\n")
    )
    return Sheet(_("Licences"), paragraphs)
