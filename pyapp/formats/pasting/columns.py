"""What each column of a table holds."""

from collections.abc import Sequence
from typing import NamedTuple

from pyapp.core.work import Work
from pyapp.formats.pasting.rows import Row
from pyapp.formats.pasting.scores import is_blank, is_score
from pyapp.formats.pasting.vocabulary import ABILITY, GROUP, NAME, NO_GROUP, SCORE, term
from pyapp.locales import _

_NUMBERING = ("#", "no", "nr", "id", "index", "unnamed: 0")


class Columns(NamedTuple):
    """Counted from 0; −1 where the table has none."""

    titles: list[str]
    name: int
    group: int
    ability: int  # where each row holds one ability, and its score in the one column of `scores`
    scores: set[int]
    unused: list[int]  # they hold words, and no score
    merged_groups: bool  # a group is written once, beside the first of its members
    group_is_a_guess: bool


def column_called(cells: Sequence[str], words: Sequence[str]) -> int:
    titles = [term(cell) for cell in cells]
    return next((titles.index(word) for word in words if word in titles), -1)


def shown_title(titles: Sequence[str], at: int) -> str:
    """By which the player knows a column, and chooses it."""
    return titles[at] or _("Column {number}", number=at + 1)


def find_columns(titles: list[str], body: list[Row], group_title: str | None) -> Work[Columns]:
    """`group_title` is the player's own choice of a column for groups, "" for none."""
    with_scores: set[int] = set()
    words: dict[int, list[str]] = {}
    for row in body:
        for at, cell in enumerate(row.cells[: len(titles)]):
            if is_score(cell):
                with_scores.add(at)
            elif not is_blank(cell):
                words.setdefault(at, []).append(cell)
        yield
    only_words = sorted(words.keys() - with_scores)

    group = column_called([title if at not in with_scores else "" for at, title in enumerate(titles)], GROUP)
    if group < 0:
        group = column_called(titles, GROUP[:2])
    name = column_called(titles, NAME)
    if name < 0:  # names differ from row to row, and groups do not
        name = max((at for at in sorted(words) if at != group), key=lambda at: len(set(words[at])), default=0)
    ability, score = column_called(titles, ABILITY), column_called(titles, SCORE)
    ability = ability if score >= 0 and ability in only_words else -1
    if ability == name:
        name = next((at for at in only_words if at not in (ability, group)), 0)

    taken = {name, ability, column_called(titles, _NUMBERING)} | ({0} if name and not titles[0] else set())
    is_a_guess = group < 0 and group_title is None
    if is_a_guess:
        spare = [at for at in only_words if at not in taken and term(titles[at]) not in NO_GROUP]
        group = next((at for at in spare if len(set(words[at])) < len(words[at]) or at < name), -1)
    elif group_title is not None:
        group = next((at for at in range(len(titles)) if shown_title(titles, at) == group_title), -1)
    group = -1 if group == name else group

    unused = [at for at in only_words if at not in {*taken, group}]
    scores = {score} if ability >= 0 else set(range(len(titles))) - {*taken, *unused, group}
    groups = [row.cell(group) for row in body if row.cell(group)]
    merged = group < name and len(set(groups)) == len(groups)
    return Columns(titles, name, group, ability, scores, unused, merged, is_a_guess and group >= 0)
