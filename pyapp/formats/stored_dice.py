"""Dice that an earlier release stored in a spelling that is now refused as unclear. They keep its reading."""

from functools import lru_cache

from pyapp.core.dice.notation import MAX_LENGTH, length_of
from pyapp.core.faults import Fault
from pyapp.formats.fields import SEAT_OF
from pyapp.formats.values import Fields

_OF_A_SETUP = {"throw", *(key for key in SEAT_OF if key.startswith(("roll", "bonus")))}


def with_clear_dice(setup: Fields) -> dict[str, str]:
    return {key: made_clear(value) if key in _OF_A_SETUP else value for key, value in setup.items()}


def _may_be_unclear(text: str) -> bool:
    """Most stored dice plainly are not, and need no parser."""
    if not (text.isascii() and text.isprintable()):
        return True
    has_group_of_one = any("," not in group.partition("}")[0] for group in text.split("{")[1:])
    return has_group_of_one or any(mark in text.lower() for mark in ("d66", " ", "[", "!>", "x>"))


@lru_cache(maxsize=512)
def made_clear(text: str) -> str:
    if len(text.strip()) > MAX_LENGTH or not _may_be_unclear(text):
        return text
    from pyapp.core.dice.letters import Letters
    from pyapp.core.dice.parser import Parser

    try:
        clear = Parser(text, offers_fixes=False).made_clear()
    except Fault:
        return text  # it is judged where it is used
    if length_of(clear) > MAX_LENGTH:  # the shortest clear spelling is no longer than what was stored
        return " ".join(Letters(clear).plain.split()).replace("cs>=", "t").replace("t ", "t")
    return clear
