"""Pasted lines as rows of cells, whichever way each is written."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from pyapp.formats.pasting import markup
from pyapp.formats.values import plain

_LINES_IN_A_CELL = 20  # a quote that is still open after these was never meant to open a cell
_GAP = re.compile(r"\s{2,}")
_BEFORE_A_SCORE = re.compile(r'([\t;,]) {0,9}"?[-+−]?[dD]?\d')
_DITTO = ":::"  # DokuWiki's cell that is one with the cell above


class Row(NamedTuple):
    line: int  # counted from 1
    text: str  # as it reads, for a row that is no part of a table
    cells: list[str]  # none for an empty row
    kind: str = ""  # "wiki", or "spaced" where the columns are only lined up, so that an empty cell cannot be seen
    raw: str = ""  # with its bold and italics
    after_a_gap: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""


def pasted_rows(lines: list[str], first: int) -> Iterator[Row]:
    """`first` is the number of the first line."""
    before_scores = _BEFORE_A_SCORE.findall("\n".join(lines))
    separator = max("\t;,", key=before_scores.count) if before_scores else ","
    at = int(lines[0].lower().startswith("sep="))  # Excel's note of the separator
    above = Row(0, "", [])
    while at < len(lines):
        if (opening := lines[at].lstrip()[:6].lower()).startswith(("{|", "<table")):
            table = markup.html_rows if opening == "<table" else markup.mediawiki_rows
            for start, after, cells in table(lines, at):
                yield _row(cells, "wiki")._replace(line=first + start)
                at = after
            continue
        row, count = _next_row(lines[at : at + _LINES_IN_A_CELL], separator, above)
        if row:
            yield (above := row._replace(line=first + at, raw=lines[at].strip()))
        at += count


def _next_row(lines: list[str], separator: str, above: Row) -> tuple[Row | None, int]:
    """With how many lines it takes. A ruled line is no row, not even an empty one."""
    line = markup.unmarked(lines[0]).strip()
    if line and markup.is_ruling(line):
        return None, 1
    if line.startswith(("|", "^")) or (" | " in line and "\t" not in line and separator not in line):
        cells = markup.piped_cells(line)
        cells = [above.cell(column) if cell.strip() == _DITTO else cell for column, cell in enumerate(cells)]
        return _row(cells, "wiki"), 1
    border = next((mark for mark in (separator, *"\t;,|") if mark in lines[0]), separator)
    if border not in lines[0] and len(cells := _GAP.split(line)) > 1:
        return _row(cells, "spaced", line), 1
    cells, count = _separated(lines, border)
    is_quoted = line.startswith('"') or count > 1
    return _row(list(map(markup.unmarked, cells)), "", "" if is_quoted else line.strip(border)), count


def _separated(lines: list[str], border: str) -> tuple[list[str], int]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=border, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:  # the quotes belong to a name, as in "Big" Tom
        return lines[0].split(border), 1


def _row(cells: list[str], kind: str, text: str = "") -> Row:
    cells = [" ".join(cell.split()) if plain(cell) else "" for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return Row(0, text.strip() if cells and text else ", ".join(filter(None, cells)), cells, kind)
