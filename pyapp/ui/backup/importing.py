"""Taking a backup in, from a file or as text."""

from typing import NamedTuple

from pyapp.browser import device, page
from pyapp.core.work import Work
from pyapp.formats.backup.file import check_size, open_backup
from pyapp.locales import _, pgettext
from pyapp.storage.backup import import_backup
from pyapp.storage.reports import Report
from pyapp.text.refusal import Refusal
from pyapp.text.words import quoted
from pyapp.ui import backup
from pyapp.ui.backup import changing, room
from pyapp.ui.shell import jobs, notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import button, text_area
from pyapp.ui.shell.sheets import Sheet


class _File(NamedTuple):
    name: str
    content: bytes | str
    make_room: bool = False


_waiting: list[_File] = []  # they go in one after another, whether the sheet stays open or not


async def take_file(app: App) -> None:
    picker = page.by_id("backup-file")
    if not picker.files.length:  # not the file itself, which is false when it is empty
        return
    file = picker.files.item(0)
    picker.value = ""  # so that the same file can be picked again
    try:
        check_size(file.size)
    except Refusal as refusal:
        notices.say(_with_nothing_changed(refusal), error=True)
    else:
        _take(app, [_File(file.name, await device.read_file(file))])


def _with_nothing_changed(refusal: Refusal) -> str:
    return " ".join([str(refusal), _("Nothing was changed.")])


def show_pasting(app: App) -> None:
    sheets.show(app, _pasting)


def _pasting(app: App) -> Sheet:
    body = text_area(_("The text that “Copy as text” gave"), "backup", sheets.typed().get("backup", ""), 6)
    return Sheet(_("Paste a backup"), body, button(pgettext("verb", "Import"), _take_text, look="primary"))


def _take_text(app: App) -> None:
    def take(_parts: object) -> None:
        sheets.back(app)
        _take(app, [_File(_("The pasted text"), pasted)])

    pasted = sheets.fields()["backup"]
    jobs.run(sheets.JOB, open_backup(pasted), take)  # text that is no backup stays in its box, with the reason


def _take(app: App, files: list[_File]) -> None:
    _waiting.extend(files)
    changing.run(app, "importing", _import_all(app), lambda outcomes: _tell(app, outcomes), _("Importing…"))


def _import_all(app: App) -> Work[list[tuple[_File, Report | Refusal]]]:
    outcomes: list[tuple[_File, Report | Refusal]] = []
    while _waiting:
        file = _waiting.pop(0)
        try:
            outcomes.append((file, (yield from import_backup(app.storage, file.content, make_room=file.make_room))))
        except Refusal as refusal:
            outcomes.append((file, Refusal(_with_nothing_changed(refusal))))
    return outcomes


def _tell(app: App, outcomes: list[tuple[_File, Report | Refusal]]) -> None:
    page.apply_theme()
    total, to_try_again = Report(), []
    for file, outcome in outcomes:
        if isinstance(outcome, Report):
            total.include(outcome)
            if outcome.no_room and not file.make_room:
                to_try_again.append(file._replace(make_room=True))
    if total.conflicts and page.by_id("backup-file"):
        page.by_id("sheet-body").scrollTop = 0  # where the choices are
    if to_try_again:
        room.offer_room(app, total, lambda: _take(app, to_try_again))
    said = " ".join(f"{quoted(file.name)}: {outcome}" if outcomes[1:] else str(outcome) for file, outcome in outcomes)
    if any(file.make_room for file, _outcome in outcomes):
        said = room.with_what_gave_way(app, said)
    offer = button(_("Choose"), backup.show) if total.conflicts and not page.by_id("backup-file") else ""
    notices.say(said, offer, error=any(isinstance(outcome, Refusal) for _file, outcome in outcomes), stays=True)
