"""A paste under way: its text, the corrections to it, and what they come to."""

import gc
from typing import NamedTuple

from pyapp.browser import libraries
from pyapp.core.work import Work
from pyapp.formats import pasting
from pyapp.formats.library.characters import same_entry
from pyapp.formats.library.look_alikes import look_alikes
from pyapp.formats.pasting.cast import Cast
from pyapp.formats.pasting.corrections import Corrections, Layout, read_corrections
from pyapp.formats.pasting.line import Line
from pyapp.formats.values import MAX_NAME
from pyapp.text.refusal import Refusal
from pyapp.ui.library import held_text
from pyapp.ui.library.arrivals import Arrival, arrivals
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App

MOST_IN_THE_BOX = 60_000  # letters. A longer text is held beside it, or every tap would have to draw it again
MANY_LINES = 200


class Question(NamedTuple):
    """All that a preview depends on."""

    held: str
    typed: str
    corrections: str
    group: str
    page: int
    changes: int  # to storage


class Preview(NamedTuple):
    lines: list[Line]
    cast: Cast
    coming: list[Arrival]
    look_alikes: list[tuple[str, str]]


class Draft:
    def __init__(self) -> None:
        self.held = held_text.kept()
        self.page = 0
        self.is_open = True
        self.answered: Question | None = None
        self.answer: Preview | Refusal | None = None  # None while a library is on its way
        self._read: tuple[tuple[str, str, Layout], list[Line]] | None = None

    def hold(self, text: str) -> None:
        self.held = text
        held_text.keep(text)

    def take(self, text: str) -> None:
        """As all that the box has."""
        pasting.check_size(len(self.held) + len(text))
        if len(text) > MOST_IN_THE_BOX:
            self.hold(f"{self.held}\n\n{text}" if self.held else text)
        sheets.keep(sheets.typed() | {"list": "" if len(text) > MOST_IN_THE_BOX else text})

    def question(self, app: App) -> Question:
        text, fixes, group = (sheets.typed().get(name, "") for name in ("list", "corrections", "group"))
        return Question(self.held, text, fixes, group, self.page, app.storage.values.changes)

    def previewing(self, app: App, question: Question) -> Work[Preview]:
        """Raises ModuleNotFoundError if it needs the library for YAML, which has not been fetched."""
        yield from pasting.loading()
        from pyapp.formats.pasting.gathering import gather
        from pyapp.formats.pasting.reading import read_lines

        fixes, saved = read_corrections(question.corrections), app.storage.characters
        source = question.held, question.typed, fixes.layout
        if not self._read or self._read[0] != source:
            yield from libraries.importing("yaml")
            text = f"{question.held}\n\n{question.typed}" if question.held else question.typed
            _spare_the_collector(text.count("\n"))
            self._read = source, (yield from read_lines(text, fixes.layout))
        lines = self._read[1]
        yield from saved.load()
        cast = yield from gather(lines, fixes, saved.named)
        _spare_the_collector(len(lines))
        coming: list[Arrival] = []
        for one in cast.characters:
            coming += arrivals([one], saved.named, question.group[:MAX_NAME].strip())
            yield
        pairs = yield from look_alikes([*saved.all(), *cast.characters])
        # A paste changes no saved name, so where the short one is the saved one, the long one gives way.
        directed = [pair if same_entry(pair[0]) in cast.abilities else (pair[1], pair[0]) for pair in pairs]
        return Preview(lines, cast, coming, [pair for pair in directed if same_entry(pair[0]) in cast.abilities])


def _spare_the_collector(lines: int) -> None:
    """A long paste makes enough objects to set it off, and it would walk all that there are in one long pause."""
    if lines > MANY_LINES:
        gc.freeze()


def corrections() -> Corrections:
    return read_corrections(sheets.typed().get("corrections", ""))


def correct(app: App, corrected: Corrections) -> None:
    sheets.fill(app, sheets.typed() | {"corrections": corrected.as_text()})
