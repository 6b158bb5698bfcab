"""The Backup sheet."""

from pyapp.browser import device
from pyapp.locales import _, pgettext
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
        row(button(_("Export everything"), exporting.everything, look="primary")),
        row(
            button(_("Copy as text"), exporting.show_as_text, look="slim"),
            button(_("History as CSV"), exporting.spreadsheet, look="slim"),
        ),
        heading(pgettext("heading", "Import")),
        html(
            '<label class="field"><span>{}</span>'
            '<input type="file" id="backup-file" accept=".json,.txt,application/json,text/plain" {}></label>',
            _("A backup file. It is added to what is here."),
            on_change(importing.take_file),
        ),
        row(button(_("Paste as text"), importing.show_pasting)),
        _on_ios(),
    ]
    return Sheet(_("Backup"), body, then=lambda: bring_up_to_date(app, choices))


def _where_it_is_kept() -> Html:
    place = device.surroundings()
    if place.is_inside_an_app:
        return warning(
            _(
                "This is another app’s own browser. "
                "Your history, characters, house rules and saved contests stay in it, and that app may clear them. "
                "To take them along, use Copy as text here, then Paste as text in your usual browser."
            )
        )
    if place.is_ios_home_screen:
        return hint(_("Your history, characters, house rules and saved contests are kept in this app alone."))
    return hint(_("Your history, characters, house rules and saved contests are kept in this browser alone."))


def _on_ios() -> Content:
    if device.surroundings().is_ios_home_screen:
        return ""
    advice = _(
        "Safari clears a site after a week without a visit, but not an app on the home screen. Export first, "
        "then add Tussle to the home screen and import there: it starts with an empty storage of its own."
    )
    return [heading(_("On an iPhone or iPad")), hint(advice)]


def _unsaved(app: App) -> Html:
    if not (keys := app.storage.values.unsaved):
        return Html()
    if app.storage.blocked:
        cause, advice = _("Storage is blocked here."), _("Export before you close this page.")
    else:
        cause = _("Storage is full.")
        advice = _("Export before you close this page, or delete old contests to make room.")
    # Translators: {things} is in its dictionary form, as in “2 contests and 1 character”.
    unsaved = _("Not saved: {things}.", things=things_in_words(keys))
    return warning(f"{cause} {unsaved} {advice}")
