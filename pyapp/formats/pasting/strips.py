"""The strip of a stat block: abilities side by side, with their scores under them.

    STR      DEX      CON
    17 (+3)  13 (+1)  14 (+2)

Copied from a web page, each cell may come on a line of its own.
"""

import re

from pyapp.formats.library.characters import MAX_SCORES
from pyapp.formats.pasting.line import Line
from pyapp.formats.pasting.rows import Row
from pyapp.formats.pasting.scores import is_blank, is_score
from pyapp.formats.pasting.vocabulary import NAME, is_usual_ability, term
from pyapp.locales import _

_SCORE = re.compile(r"[^\s(),;|]+(?: ?\([^()]*\))?")
_MODIFIER = re.compile(r"\(?[-+−–]\d+\)?")


def read_strip(rows: list[Row], at: int) -> tuple[Line, int] | None:
    """The strip that starts at this row, and how many rows it takes. No row is empty."""
    abilities = _abilities(rows[at])
    end = at + 1
    if len(abilities) == 1 and is_usual_ability(abilities[0]):
        while end < min(len(rows), at + MAX_SCORES) and is_usual_ability(rows[end].text):
            abilities.append(rows[end].text)
            end += 1
    scores: list[str] = []
    while len(scores) < len(abilities) and end < len(rows) and (more := _scores(rows[end])):
        scores += more
        end += 1
    if not scores or term(abilities[0]) in NAME:
        return None
    if len(scores) != len(abilities):
        abilities = rows[at].text.split() if len(rows[at].filled) == 1 and end == at + 2 else []
    line = Line(rows[at].line, rows[at].text, "scores", after_a_gap=rows[at].after_a_gap)
    if len(scores) != len(abilities):
        # Translators: said of a pasted stat block, with a row of abilities and a row of scores.
        why = _("Its abilities and the scores under them are not as many. Write - where there is no score.")
        return (line._replace(role="fault", why=why), end - at) if is_usual_ability(_first_word(rows[at])) else None
    if end < len(rows) and len(scores) == 1 and _MODIFIER.fullmatch(rows[end].text):
        end += 1
    pairs = tuple(pair for pair in zip(abilities, scores, strict=True) if not is_blank(pair[1]))
    return line._replace(scores=pairs), end - at


def _first_word(row: Row) -> str:
    return row.filled[0].split()[0]


def _abilities(row: Row) -> list[str]:
    """ "STR DEX CON" is three, and "Armor Class" one."""
    if any(letter.isdigit() for letter in row.text):
        return []
    words = row.text.split()
    return words if len(row.filled) == 1 and all(map(is_usual_ability, words)) else row.filled


def _scores(row: Row) -> list[str]:
    """Nothing unless the row is scores alone."""
    if not (is_score(_first_word(row)) or is_blank(_first_word(row))):
        return []
    cells = row.filled if len(row.filled) > 1 and row.kind != "spaced" else _SCORE.findall(row.text)
    return cells if any(map(is_score, cells)) and all(is_score(cell) or is_blank(cell) for cell in cells) else []
