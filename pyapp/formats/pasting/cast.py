"""What a paste comes to: the rows of the preview, and a note on every line that is guessed or left out."""

from typing import NamedTuple

from pyapp.formats.library.characters import Character
from pyapp.formats.pasting.line import Line
from pyapp.formats.pasting.scores import score_in
from pyapp.text.refusal import Refusal


class Cell(NamedTuple):
    line: Line
    ability: str
    typed: str
    score: str  # "" if it cannot be read
    fault: str = ""


def cell(line: Line, ability: str, typed: str) -> Cell:
    try:
        return Cell(line, ability, typed, score_in(typed))
    except Refusal as refusal:
        return Cell(line, ability, typed, "", str(refusal))


class Entry:
    """One with no name is shown, and not saved."""

    def __init__(self, line: Line, name: str, group: str) -> None:
        self.line, self.name, self.group = line, name, group
        self.cells: dict[str, Cell] = {}  # by same_entry
        self.is_a_guess = False

    def character(self, dropped: tuple[str, ...] = ()) -> Character:
        kept = (one for key, one in self.cells.items() if one.score and key not in dropped)
        return Character(self.name, tuple((one.ability, one.score) for one in kept), self.group)


class Note(NamedTuple):
    line: Line
    text: str
    why: str


class Cast:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.characters: list[Character] = []  # what is to be saved
        self.abilities: dict[str, str] = {}  # their spellings by same_entry, in the order of the columns
        self.groups: dict[str, Line] = {}  # the headings, by their words
        self.guesses: list[Note] = []
        self.left_out: list[Note] = []  # it seems to be meant, and cannot be used
        self.passed_over: list[Note] = []  # titles, description and rules text
