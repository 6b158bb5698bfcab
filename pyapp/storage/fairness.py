"""Whether the faces that a die has shown are as even as a fair one's would be."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, erfc, sqrt
from typing import NamedTuple

from pyapp.core.dice.die import Die
from pyapp.locales import _, ngettext, number
from pyapp.text.words import minus

ENOUGH_PER_COLUMN = 5  # below this, a chi-squared test says nothing
MOST_COLUMNS = 20


class Column(NamedTuple):
    label: str
    seen: int
    share: float  # of all rolls, if the die is fair


def columns(die: Die, rolled: Counter[int]) -> list[Column]:
    """One for each face, or for a big die about ten. So a d100 goes by tens, which a shared units die cannot skew."""
    faces = die.faces
    width = 1 if len(faces) <= MOST_COLUMNS else ceil(len(faces) / 10)
    return [
        Column(
            minus(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}",
            sum(rolled[face] for face in run),
            len(run) / len(faces),
        )
        for run in (faces[start : start + width] for start in range(0, len(faces), width))
    ]


def chance_of_such_a_spread(columns: Sequence[Column]) -> float:
    """How often fair dice stray this far from even: chi-squared, by Wilson and Hilferty's approximation."""
    total, freedom = sum(column.seen for column in columns), len(columns) - 1
    chi_squared = sum((seen - total * share) ** 2 / (total * share) for _label, seen, share in columns)
    variance = 2 / (9 * freedom)
    return erfc(((chi_squared / freedom) ** (1 / 3) - 1 + variance) / sqrt(2 * variance)) / 2


def fairness(columns: Sequence[Column]) -> str:
    needed = round(ENOUGH_PER_COLUMN / min(column.share for column in columns))
    if sum(column.seen for column in columns) < needed:
        return ngettext(
            "Too few to judge: it takes about {count} roll.", "Too few to judge: it takes about {count} rolls.", needed
        )
    chance = chance_of_such_a_spread(columns)
    if chance >= 0.05:
        return _("This looks fair: fair dice are often this uneven.")
    if chance >= 0.001:
        return _(
            "A little uneven. Fair dice do this about one time in {times}, so it may well be luck.",
            times=number(1 / chance),
        )
    return _("Very uneven: fair dice do this less than one time in 1,000.")
