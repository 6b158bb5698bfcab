"""The preview's lists of what was guessed, left out or passed over. Each line can be tapped and put right."""

from collections.abc import Sequence

from pyapp.formats.library.descriptions import and_more
from pyapp.formats.pasting.cast import Note
from pyapp.locales import _
from pyapp.ui.library import correcting
from pyapp.ui.shell.markup import Content, choice, hint, html, isolated, sentence

MOST_LISTED = 20
MOST_OPEN = 3  # more are folded away, or they would push the grid off the screen
MOST_QUOTED = 70  # letters of a line


def listing(title: str, notes: Sequence[Note], look: str, *, may_open: bool = True) -> Content:
    if not notes:
        return ""
    template = '<details class="notes {}"{}><summary>{} <span class="tag">{}</span></summary>{}{}</details>'
    more = hint(and_more(len(notes) - MOST_LISTED)) if len(notes) > MOST_LISTED else ""
    is_open = may_open and len(notes) <= MOST_OPEN
    return html(template, look, " open" if is_open else "", title, len(notes), map(_line, notes[:MOST_LISTED]), more)


def _line(note: Note) -> Content:
    text = note.text if len(note.text) <= MOST_QUOTED else note.text[:MOST_QUOTED] + "…"
    title = sentence(_("Line {number}: {text}"), number=note.line.number, text=isolated(text))
    return choice(title, note.why, correcting.show, note.line.key)
