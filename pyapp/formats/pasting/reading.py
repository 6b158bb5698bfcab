"""From a pasted text to its lines, each part by the reader for its shape."""

import re
from collections import Counter

from pyapp.core.work import Work
from pyapp.formats.pasting import check_size, tables
from pyapp.formats.pasting.corrections import Layout
from pyapp.formats.pasting.documents import next_document, read_document
from pyapp.formats.pasting.line import Line
from pyapp.formats.pasting.names import with_names_found
from pyapp.formats.pasting.outline import outlined
from pyapp.formats.pasting.prose import read_line
from pyapp.formats.pasting.records import read_records
from pyapp.formats.pasting.rows import pasted_rows
from pyapp.formats.pasting.strips import read_strip
from pyapp.locales import _, number
from pyapp.text.refusal import Refusal

MAX_LINES = 20_000
MAX_LINE = 8_000

_PLAINER = dict.fromkeys(("\r\n", *"\r\u2028\u2029"), "\n") | {"\u00a0": " ", "\u202f": " ", "\ufeff": "", "\0": ""}
_QUOTE = re.compile(r"^(?:> ?)+", re.MULTILINE)  # Markdown's, around a whole stat block


def read_lines(pasted: str, layout: Layout) -> Work[list[Line]]:
    """Raises ModuleNotFoundError for YAML until that library has been fetched."""
    check_size(len(pasted))
    text = pasted
    for mark, replacement in _PLAINER.items():
        text = text.replace(mark, replacement)
        yield
    lines: list[Line] = []
    at, line_number = 0, 1
    while document := next_document(text, at):
        yield
        try:
            tree, end = yield from read_document(text, document)
        except Refusal:
            if document.is_marked:
                raise
            break  # it only looked like YAML
        lines += yield from _read_text(text[at : document.start], line_number, layout)
        line_number += text.count("\n", at, document.start)
        at = end
        lines += yield from _read_tree(tree, line_number)
        line_number += text.count("\n", document.start, at)
    lines += yield from _read_text(text[at:], line_number, layout)
    lines = yield from with_names_found(lines)
    lines = yield from outlined(lines)
    return (yield from _with_keys(lines))


def _read_tree(tree: object, line_number: int) -> Work[list[Line]]:
    lines = []
    for line in read_records(tree, line_number):
        if line:
            lines.append(line)
        yield
    return lines


def _read_text(text: str, first: int, layout: Layout) -> Work[list[Line]]:
    if text.count("\n") >= MAX_LINES:
        raise Refusal(
            _("That is too many lines: the limit is {limit} at a time. Add them in parts.", limit=number(MAX_LINES))
        )
    texts = _QUOTE.sub("", text).split("\n")
    if too_long := next((nth for nth, line in enumerate(texts, first) if len(line) > MAX_LINE), 0):
        raise Refusal(
            _(
                "Line {line} is too long: the limit is {limit} letters. Give each character a line.",
                line=too_long,
                limit=number(MAX_LINE),
            )
        )
    rows, after_a_gap = [], True
    for row in pasted_rows(texts, first):
        if row.cells:
            rows.append(row._replace(after_a_gap=after_a_gap))
        after_a_gap = not row.cells
        yield
    lines: list[Line] = []
    at = 0
    while at < len(rows):
        if strip := read_strip(rows, at):
            lines.append(strip[0])
            at += strip[1]
        elif tables.is_header(rows, at) and (body := (yield from tables.table_at(rows, at))):
            lines += yield from tables.read_table(rows[at], body, layout)
            at += 1 + len(body)
        else:
            lines.append(read_line(rows[at]))
            at += 1
        yield
    return lines


def _with_keys(lines: list[Line]) -> Work[list[Line]]:
    seen: Counter[str] = Counter()
    keyed = []
    for line in lines:
        start = line.text[:60]
        seen[start] += 1
        keyed.append(line._replace(key=f"{seen[start]}:{start}"))
        yield
    return keyed
