"""One score as it is written down: `14`, `45%`, `17 (+3)`, `2d6 + 1`."""

import re
from functools import lru_cache

from pyapp.formats.library.characters import read_score
from pyapp.formats.values import plain
from pyapp.text.refusal import Refusal

_NO_SCORE = ("", "-", "--", "?", "n/a", "na", "none", "null", "#n/a")
_DICE = r"\{|\d*d(?:\d|%|f\b)|\d+[dw]\b|\d+[wk]\d|[wk](?:[468]|1[02]|20|100)\b"  # but K9 is a name
_STARTS_A_SCORE = re.compile(rf"['(\[]?[-+]? ?(?:{_DICE}|\d+(?!\w))", re.IGNORECASE)
_DRESSED_UP = re.compile(r"'?([-+]? ?\d+)(?:[.,]00?)? ?%?")  # 45%, and a spreadsheet's 14.0 or '14
_WITH_A_REMARK = re.compile(r"([^()]*[\d%]) ?\([^()]*\)")  # 17 (+3), 35% (17/7), d6 (A)


# A table has the same few cells over and over.
@lru_cache(maxsize=1024)
def is_blank(cell: str) -> bool:
    return plain(cell).lower() in _NO_SCORE


@lru_cache(maxsize=1024)
def score_in(cell: str) -> str:
    if remarked := _WITH_A_REMARK.fullmatch(plain(cell)):
        cell = remarked[1]
    dressed_up = _DRESSED_UP.fullmatch(plain(cell))
    return read_score(dressed_up[1] if dressed_up else cell)


@lru_cache(maxsize=4096)
def looks_like_a_score(text: str) -> bool:
    """Whether it was meant as one. It may still be refused, as 12.5 is."""
    return _STARTS_A_SCORE.match(plain(text)) is not None


@lru_cache(maxsize=4096)
def is_score(cell: str) -> bool:
    try:
        return looks_like_a_score(cell) and bool(score_in(cell))
    except Refusal:
        return False
