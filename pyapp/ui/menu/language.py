"""Choosing the language. A page has one from start to end, so it starts anew in another."""

from pyapp.browser import page
from pyapp.locales import LANGUAGES, _
from pyapp.text.refusal import Refusal
from pyapp.ui.backup import changing
from pyapp.ui.shell import notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded
from pyapp.ui.shell.markup import choice, hint, html
from pyapp.ui.shell.sheets import Sheet


def show(app: App) -> None:
    sheets.show(app, _sheet)


def _sheet(app: App) -> Sheet:
    rows = [
        choice(html('<span lang="{}">{}</span>', code, name), "", _pick, code, pressed=code == page.language())
        for code, name in LANGUAGES.items()
    ]
    about = _(
        "All but English are model-translated, and no native speaker has checked them. Corrections are welcome: "
        "each language is one file in Tussle’s source, in pyapp/locales."
    )
    return Sheet(_("Language"), [rows, choice(_("As this device"), "", _pick, "auto"), hint(about)])


def _pick(app: App, setting: str) -> None:
    app.storage.refresh()
    if app.storage.unsaved or changing.is_under_way():
        raise Refusal(_("A new language restarts Tussle, and some things are not saved. Export a backup first."))

    def arrived() -> None:
        app.storage.settings.set("lang", setting)
        page.restart_in(setting)

    def failed() -> None:
        notices.say(_("That language must be downloaded once. Check the connection."), error=True)

    page.fetch_language(setting, guarded(arrived), guarded(failed))
