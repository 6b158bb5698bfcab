"""The little of Markdown, MediaWiki, DokuWiki and HTML that a list of characters is written in."""

import re
from collections.abc import Iterator

from pyapp.formats.pasting.line import BOLD, PLAIN, WITH_COLON

MAX_SPAN = 200  # columns that merged cells may cover
_LONG_CELL = 200  # no name or score is this long, so the rest of it need not be read
_LONG_ROW = 8_000
_MARKS = frozenset("[*'_/`<&\\")

# Each repeat is bounded or stops at its own opening mark, so no line can take more than linear time.
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]|\[([^\[\]]*)\]\([^()]*\)")
_EMPHASIS = re.compile(r"(\*\*\*|\*\*|'''|''|__|//|`|(?<![\w*])[*_](?=\w))(.{1,200}?)\1(?!\w)")
_BREAK = re.compile(r"<[bh]r ?/?>|&(?:nb|em|en)sp;|\\\\ ", re.IGNORECASE)
_BULLET = re.compile(r"(?:[-*•–+]+|\d{1,4}[.)])\s+|[*•](?!\*)")
_HEADING = re.compile(r"(#+(?=\s)|==+)[^=]")
_IN_BRACKETS = re.compile(r"\[[^\[\]]+\]")
_ALL_BOLD = re.compile(r"(\*\*|'''|__)[^*_]+\1")
_ALL_ITALIC = re.compile(r"(\*|''|_|//)[^*_'\s][^*_]*\1")
_CELL_BORDER = re.compile(r"(?<!\\)[|^]")
_END_OF_ROW = re.compile(r"</tr>", re.IGNORECASE)
_START_OF_CELL = re.compile(r"<t[dh]\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*>")
_SPAN = re.compile(r"(col|row)span\s*=\s*[\"']?(\d{1,4})")


def unmarked(text: str) -> str:
    """What a reader of the page would see."""
    if _MARKS.isdisjoint(text):
        return text
    # Twice, for italics inside bold.
    text = _BREAK.sub(" ", _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", _LINK.sub(r"\1\2", text))))
    return text.replace("&minus;", "−").replace("&amp;", "&")


def without_bullet(line: str) -> str:
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def heading(line: str, raw: str) -> tuple[int, str]:
    """The level and the words of `## Party`, `== Party ==`, `**Party**`, `[Party]` or `Party:`. Any other is PLAIN."""
    if marked := _HEADING.match(line):
        return min(len(marked[1]), BOLD - 1), line.strip(" \t=#:")
    if line.endswith(":") or _IN_BRACKETS.fullmatch(line):
        return WITH_COLON, line.strip(" :[]")
    return BOLD if _ALL_BOLD.fullmatch(raw) and not line.endswith(".") else PLAIN, line


def is_italic(raw: str) -> bool:
    return _ALL_ITALIC.fullmatch(raw) is not None


def is_ruling(line: str) -> bool:
    """`|---|:-:|`, `-----` or a fence: drawn, and not read."""
    return not line.strip(" \t|+-=:`~_*") or line.startswith("```")


def piped_cells(line: str) -> list[str]:
    """A row of a Markdown or DokuWiki table."""
    cells = _CELL_BORDER.split(line)
    return [cell.replace("\\|", "|") for cell in cells[line.startswith(("|", "^")) :]]


def mediawiki_rows(lines: list[str], start: int) -> Iterator[tuple[int, int, list[str]]]:
    """The table that opens at `start`: each row's first line, the line after it, and its cells. A caption is a row."""
    cells: list[str] = []
    from_above: dict[int, tuple[int, str]] = {}
    first = start
    for at in range(start + 1, len(lines) + 1):
        line = unmarked(lines[at]).strip() if at < len(lines) else "|}"
        if line.startswith(("|-", "|}", "|+")):
            if cells:
                yield first, at, _spread(cells, from_above)
            cells = []
            if line.startswith("|+"):
                yield at, at + 1, [line[2:].rpartition("|")[2] + ":"]
            elif line.startswith("|}"):
                yield at, at + 1, []
                return
        elif line.startswith(("|", "!")):
            first = first if cells else at
            cells += (line[1:].replace("!!", "||") if line[0] == "!" else line[1:]).split("||")
        elif cells and line and len(cells[-1]) < _LONG_CELL:  # a cell's text may run on
            cells[-1] += " " + line


def html_rows(lines: list[str], start: int) -> Iterator[tuple[int, int, list[str]]]:
    """As `mediawiki_rows`. Markdown has HTML tables wherever its own will not do."""
    source, first = "", start
    for at in range(start, len(lines)):
        *rows, source = _END_OF_ROW.split(f"{source[-_LONG_ROW:]} {lines[at]}")
        for row in rows:
            yield first, at + 1, [unmarked(_TAG.sub("", cell)) for cell in _START_OF_CELL.split(row)[1:]]
            first = at
        if "</table" in source.lower():
            break
    yield at, at + 1, []


def _spread(cells: list[str], from_above: dict[int, tuple[int, str]]) -> list[str]:
    """One text for each column. `from_above` holds the cells that reach down from earlier rows, and how far."""
    row: list[str] = []

    def take_from_above() -> None:
        while len(row) in from_above:
            rows, text = from_above.pop(len(row))
            if rows > 1:
                from_above[len(row)] = rows - 1, text
            row.append(text)

    for cell in cells:
        take_from_above()
        attributes, _, text = cell.rpartition("|")
        spans = {way: int(count) for way, count in _SPAN.findall(attributes)}
        if spans.get("row", 1) > 1 and len(row) < MAX_SPAN:
            from_above[len(row)] = spans["row"] - 1, text
        row += [text] + [""] * (min(spans.get("col", 1), MAX_SPAN) - 1)
    take_from_above()
    return row
