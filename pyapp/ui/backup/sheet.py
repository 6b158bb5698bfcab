"""The Backup sheet."""

from pyapp.browser import device
from pyapp.storage.reports import things_in_words
from pyapp.ui.backup import exporting, importing
from pyapp.ui.backup.choices import Choices, bring_up_to_date
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, button, heading, hint, html, on_change, row, warning
from pyapp.ui.shell.sheets import Sheet


def show(app: App) -> None:
    sheets.show(app, _sheet, Choices())


def _sheet(app: App, choices: Choices) -> Sheet:
    body = [
        _unsaved(app),
        html("<div>{}</div>", choices.markup),
        _where_it_is_kept(),
        row(button("Export everything", exporting.everything, look="primary")),
        row(
            button("Copy as text", exporting.show_as_text, look="slim"),
            button("History as CSV", exporting.spreadsheet, look="slim"),
        ),
        heading("Import"),
        html(
            '<label class="field"><span>A backup file. It is added to what is here.</span>'
            '<input type="file" id="backup-file" accept=".json,.txt,application/json,text/plain" {}></label>',
            on_change(importing.take_file),
        ),
        row(button("Paste as text", importing.show_pasting)),
        _on_ios(),
    ]
    return Sheet("Backup", body, then=lambda: bring_up_to_date(app, choices))


def _where_it_is_kept() -> Html:
    things, place = "Your history, characters, house rules and saved contests", device.surroundings()
    if place.is_inside_an_app:
        return warning(
            f"This is another app’s own browser. {things} stay in it, and that app may clear them. "
            "To take them along, use Copy as text here, then Paste as text in your usual browser."
        )
    return hint(f"{things} are kept in this {'app' if place.is_ios_home_screen else 'browser'} alone.")


def _on_ios() -> Content:
    if device.surroundings().is_ios_home_screen:
        return ""
    advice = (
        "Safari clears a site after a week without a visit, but not an app on the home screen. Export first, "
        "then add Tussle to the home screen and import there: it starts with an empty storage of its own."
    )
    return [heading("On an iPhone or iPad"), hint(advice)]


def _unsaved(app: App) -> Html:
    if not (keys := app.storage.values.unsaved):
        return Html()
    advice = "" if app.storage.blocked else ", or delete old contests to make room"
    cause = "blocked here" if app.storage.blocked else "full"
    return warning(
        f"Storage is {cause}. Not saved: {things_in_words(keys)}. Export before you close this page{advice}."
    )
