"""A table of characters: a spreadsheet's cells, CSV, or a wiki's."""

from pyapp.core.work import Work
from pyapp.formats.library.characters import MAX_SCORES
from pyapp.formats.pasting.columns import Columns, column_called, find_columns, shown_title
from pyapp.formats.pasting.corrections import Layout
from pyapp.formats.pasting.line import BOLD, COLUMN, PLAIN, Line
from pyapp.formats.pasting.prose import read_line
from pyapp.formats.pasting.rows import Row
from pyapp.formats.pasting.scores import is_blank, is_score, looks_like_a_score
from pyapp.formats.pasting.vocabulary import ABILITY, NAME, SCORE, is_usual_ability, term
from pyapp.formats.values import MAX_NAME
from pyapp.locales import _

_SUMS = ("total", "totals", "sum", "average", "grand total")
_ROWS_BELOW = 12  # how far under a header its first character may be


def is_header(rows: list[Row], at: int, *, in_a_table: bool = False) -> bool:
    """No row is empty. In a table, a row of words may be a faulty character."""
    row = rows[at]
    if len(row.cells) < 2 or any(map(is_score, row.cells)):
        return False
    below = [one for one in rows[at + 1 : at + _ROWS_BELOW] if len(one.filled) > 1]
    if not below:
        return False
    if column_called(row.cells, NAME) >= 0 and len(row.filled) > 1:
        return column_called(below[0].cells, NAME) < 0 or any(map(is_score, below[0].cells))
    corner_was_lost = len(below[0].cells) == len(row.cells) + 1
    scored = (at - corner_was_lost for at, cell in enumerate(below[0].cells) if at and is_score(cell))
    if in_a_table or not any(map(row.cell, scored)) or max(map(len, row.cells)) > MAX_NAME:
        return False
    return not (read_line(row).label or _is_prose(row) or _is_prose(below[0]))


def _is_prose(row: Row) -> bool:
    """`Ayla: Muscle 14, Wits 9` and `Hester Quill, 44, archivist` have commas too."""
    scores = [cell for cell in row.cells if is_score(cell)]
    if not scores and not row.kind and len(row.cells[0]) > MAX_NAME:
        return True
    if not scores:
        has_a_number = any(letter.isdigit() for letter in row.text) and not any(map(looks_like_a_score, row.cells))
        return has_a_number and bool(read_line(row).scores)
    return len(scores) == 1 and not row.kind and ", " in row.text and read_line(row).role == "words"


def table_at(rows: list[Row], at: int) -> Work[list[Row]]:
    """The rows under this header, down to the last that is a character. Headings may be among them."""
    header, end = rows[at], at + 1
    for below in range(at + 1, len(rows)):
        row, is_set_off = rows[below], below > end or rows[below].after_a_gap
        yield
        if len(row.filled) < 2:
            continue
        if row.cells == header.cells or is_header(rows, below, in_a_table=not is_set_off or end == at + 1):
            break
        if not any(map(is_score, row.cells)) and (_is_prose(row) or (is_set_off and row.kind != header.kind)):
            break
        if all(map(is_score, row.filled)) and is_set_off and len(row.cells) != len(header.cells):
            break
        end = below + 1
    return rows[at + 1 : end]


def read_table(header: Row, rows: list[Row], layout: Layout) -> Work[list[Line]]:
    body = [row for row in rows if len(row.filled) > 1]
    top = Line(
        header.line,
        header.text,
        "header",
        level=BOLD if header.kind == "wiki" else PLAIN,
        after_a_gap=header.after_a_gap,
    )
    if header.cells[0] and column_called(header.cells, NAME) < 0 and _longest(body) == len(header.cells) + 1:
        header = header._replace(cells=["", *header.cells])  # the empty corner was lost in copying
    is_ones_own = column_called(header.cells[:1], ABILITY) == 0 and column_called(header.cells, NAME) < 0
    if is_ones_own and (at := column_called(header.cells, SCORE)) > 0:  # it stands under their name
        return [Line(row.line, row.text, "scores", scores=((row.cell(0), row.cell(at)),)) for row in body]
    if _has_names_across(header, body) != layout.swapped and len(body) <= MAX_SCORES:
        if not (layout.swapped or column_called(header.cells[:1], ABILITY) == 0):
            # Translators: how Tussle has understood the first row of a pasted table.
            top = top._replace(why=_("Taken as names across the top."))
        header, *body = _turned(header, body)
        rows = body
    elif not (layout.swapped or column_called(header.cells, NAME) >= 0 or any(map(is_usual_ability, header.cells))):
        # Translators: how Tussle has understood the first row of a pasted table.
        top = top._replace(why=_("Taken as abilities, with names down the side."))
    columns = yield from find_columns(header.cells, body, layout.group_title)
    lines = [top._replace(group=header.cell(columns.group)), *_about_columns(header, columns)]
    name = group = ""
    for row in rows:
        if len(row.filled) == 1:
            line = read_line(row._replace(text=row.filled[0]))
            lines.append(
                line._replace(role="group", name=row.filled[0]) if row.cell(columns.group) and columns.group else line
            )
        else:
            name = row.cell(columns.name) or (name if columns.ability >= 0 else "")
            group = row.cell(columns.group) or (group if columns.merged_groups else "")
            lines.append(_character(row, name, group, columns))
        yield
    return lines


def _longest(rows: list[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def _has_names_across(header: Row, body: list[Row]) -> bool:
    if column_called(header.cells[:1], ABILITY) == 0:
        return column_called(header.cells, NAME) < 0
    down = sum(is_usual_ability(row.cell(0)) for row in body)
    return 2 * down >= min(len(body), 4) and down > sum(map(is_usual_ability, header.cells[1:]))


def _turned(header: Row, body: list[Row]) -> list[Row]:
    columns = [[title, *(row.cell(at) for row in body)] for at, title in enumerate(header.cells) if title or not at]
    columns[0][0] = NAME[0]
    return [Row(header.line, cells[0], cells) for cells in columns]


def _about_columns(header: Row, columns: Columns) -> list[Line]:
    why = _("This column holds no scores. Tap it if it holds the groups.")
    titles = (shown_title(columns.titles, at) for at in columns.unused)
    lines = [Line(header.line, title, "fault", label=COLUMN, why=why) for title in titles]
    if columns.group_is_a_guess:
        title = shown_title(columns.titles, columns.group)
        lines.append(Line(header.line, title, "header", label=COLUMN, why=_("Taken as the column of groups.")))
    return lines


def _character(row: Row, name: str, group: str, columns: Columns) -> Line:
    scores = tuple(
        (row.cell(columns.ability) if columns.ability >= 0 else columns.titles[at].rstrip(":"), cell)
        for at, cell in enumerate(row.cells)
        if at in columns.scores and not is_blank(cell)
    )
    line = Line(row.line, row.text, "name", name, scores, group, whole=True)
    if len(row.cells) > len(columns.titles):
        # Translators: “it” is a row of a pasted table.
        why = _("It has more cells than the header, so its scores may be in the wrong columns.")
    elif row.kind == "spaced" and len(row.cells) < len(columns.titles):
        # Translators: “it” is a row of a pasted table.
        why = _("It has fewer cells than the header. Write - where there is no score.")
    elif term(name) in _SUMS:
        why = _("Taken as a row of sums.")
    elif not any(looks_like_a_score(score) for _ability, score in scores):
        why = _("It has no score.")
    else:
        return line
    return line._replace(role="fault", why=why)
