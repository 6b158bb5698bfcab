"""Tussle from Python: `play` a contest, or ask for its `odds`. The app does not ship this file.

Both take the keys of a link (docs/links.md), and raise a Refusal that says what is wrong with them.
"""

from secrets import randbelow

from pyapp.core.odds import winning
from pyapp.core.result import Result
from pyapp.core.work import finish
from pyapp.formats.fields import only
from pyapp.formats.setups.form import Form, read_form


def play(**keys: str | int) -> Result:
    """A seat throws the faces of its `diceN`, or else random ones. Too few faces raise Unfinished."""
    return _form(keys).play(randbelow)


def odds(**keys: str | int) -> winning.Odds:
    """The chance to win by seat or side, and under "none" the chance that nobody does."""
    return finish(winning.odds(_form(keys).setup))


def _form(keys: dict[str, str | int]) -> Form:
    fields = {key: str(value) for key, value in keys.items()}
    if unknown := fields.keys() - only(fields, "setup", "house", "dice").keys():
        raise TypeError(f"No such key: {', '.join(sorted(unknown))}")
    return read_form(fields).checked()
