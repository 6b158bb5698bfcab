"""A contest's note, which is saved as it is typed."""

from functools import cache

from pyapp.browser.page import when, window
from pyapp.browser.timer import Timer
from pyapp.formats.contests.stored import Contest
from pyapp.locales import _
from pyapp.text.refusal import Refusal
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded
from pyapp.ui.shell.markup import Content, hint, html, on_typing, text_area, warning

PAUSE_MS = 300  # saving looks through all of storage for what other tabs have done, so not at every key


class Note:
    def __init__(self, contest_id: str) -> None:
        self.contest_id = contest_id
        self.text = ""  # in the box
        self.was = ""  # the stored note that it set out from
        self.problem = ""

    @property
    def is_unsaved(self) -> bool:
        return self.text.strip() != self.was

    def field(self, contest: Contest | None) -> Content:
        """It follows what is stored, unless there is typing that is not saved yet."""
        if contest and not self.is_unsaved and contest.note != self.was:
            self.text = self.was = contest.note
        if not (contest or self.is_unsaved):
            return ""
        box = text_area(_("Note"), "note", self.text, 2)
        return html(
            '<section id="note" {}>{}{}</section>',
            on_typing(_typed),
            box,
            # Translators: “it” is a note.
            warning(self.problem) if self.problem else hint(_("It is saved as you type.")),
        )

    def save(self, app: App) -> None:
        if not self.is_unsaved:
            return
        try:
            self.was = app.storage.history.write_note(self.contest_id, self.text, self.was).note
        except Refusal as refusal:
            # Translators: of a note. {reason} is a whole sentence.
            self.problem = _("Not saved. {reason}", reason=refusal)
        else:
            self.problem = ""
            if self.is_unsaved:
                self.text, self.problem = self.was, _("Another tab had changed this note, so both are kept.")
        app.storage_changed()


class _Saver:
    """Saves after a pause in the typing, or when the page goes."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.note: Note | None = None
        self.timer = Timer(guarded(self.save))
        when("pagehide", window)(guarded(lambda _event: self.save()))

    def save(self) -> None:
        if self.note:
            self.note.save(self.app)


_saver = cache(_Saver)


def _typed(app: App, text: str) -> None:
    saver = _saver(app)
    saver.note = sheets.state(Note)
    saver.note.text = text
    saver.timer.start(PAUSE_MS)
