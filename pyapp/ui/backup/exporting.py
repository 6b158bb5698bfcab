"""A backup as a file or as text, and the history for a spreadsheet."""

import time
from collections.abc import Callable

from pyapp.browser import device, page
from pyapp.core.work import Work
from pyapp.locales import _, number
from pyapp.storage.backup import export
from pyapp.ui.backup.handing_over import Advice, File, hand_over
from pyapp.ui.shell import jobs, notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import button, hint, text_area
from pyapp.ui.shell.sheets import Sheet

LONGEST_SHOWN = 100_000  # characters; a longer text is slow to lay out, so it is shown only if it cannot be copied


class _Text:
    """The backup is made ready before the tap on Copy, since Safari allows copying only inside the tap."""

    def __init__(self) -> None:
        self.backup = ""
        self.shown = False


def _export(name: str, work: Work[str], done: Callable[[str], object]) -> None:
    if not jobs.run(f"exporting {name}", work, done):
        notices.say(_("Exporting…"), stays=True)


def _name(suffix: str) -> str:
    return f"tussle-{time.strftime('%Y-%m-%d')}.{suffix}"


def everything(app: App) -> None:
    def done(backup: str) -> None:
        advice = Advice(
            # Translators: “it” is a downloaded file. Copy as text is a button.
            if_missing=_("If it is not there, use Copy as text."),
            if_impossible=_("A file cannot be saved from here: use Copy as text."),
        )
        hand_over(app, File(_name("json"), "application/json", backup, advice, lambda: _backed_up(app)))

    _export("file", export(app.storage), done)


def spreadsheet(app: App) -> None:
    from pyapp.formats.contests.spreadsheet import history_csv

    def done(csv: str) -> None:
        advice = Advice(
            # Translators: “it” is a downloaded file.
            if_missing=_("If it is not there, take a backup to your usual browser, and export there."),
            if_impossible=_("A file cannot be saved from here: take a backup to your usual browser, and export there."),
        )
        hand_over(app, File(_name("csv"), "text/csv", csv, advice))

    _export("sheet", history_csv(app.storage.history.each()), done)


def show_as_text(app: App) -> None:
    def done(backup: str) -> None:
        text.backup, text.shown = backup, len(backup) <= LONGEST_SHOWN
        notices.dismiss()
        sheets.redraw(app)

    text = _Text()
    sheets.show(app, _as_text, text)
    _export("text", export(app.storage), done)


def _as_text(app: App, text: _Text) -> Sheet:
    # Translators: “it” is the backup’s text. The arrow leads from a sheet to one of its buttons.
    said = [_("Copy it into a note or a mail to yourself. Backup → Paste as text takes it back.")]
    if text.backup:
        # Translators: “it” is the backup’s text.
        said.append(_("It is {size} kB.", size=number(len(text.backup) // 1000 + 1)))
    body = [
        hint(" ".join(said)),
        text_area(_("The backup"), "backup", text.backup, 6, readonly=True) if text.backup and text.shown else "",
    ]
    return Sheet(_("Backup as text"), body, button(_("Copy"), _copy, look="primary") if text.backup else "")


async def _copy(app: App) -> None:
    text = sheets.state(_Text)
    if await device.copy(text.backup):
        _backed_up(app)
        notices.say(_("Copied the backup."))
        return
    text.shown = True
    sheets.redraw(app)
    if box := page.find("#sheet-body [name=backup]"):
        box.select()
    notices.say(_("This browser will not let Tussle copy. The text is selected: copy it yourself."), stays=True)


def _backed_up(app: App) -> None:
    if app.storage.history:
        app.storage.settings.backed_up(len(app.storage.history))
