"""Characters as people keep them. docs/characters.md shows each shape.

    text → a reader for each shape → Lines → outline says what each is → corrections → gathering → a Cast

`reading.py` is the way in. The readers are `documents` (JSON, YAML, infoboxes), `tables`, `strips` and `prose`.
"""

from importlib import import_module

from pyapp.core.work import Work
from pyapp.locales import _, number
from pyapp.text.refusal import Refusal

MAX_TEXT = 2_000_000  # letters in one paste, or bytes in one file

_HEAVIEST = (
    "vocabulary",
    "markup",
    "rows",
    "score_lists",
    "prose",
    "tables",
    "documents",
    "records",
    "names",
    "reading",
)


def check_size(size: int) -> None:
    if size > MAX_TEXT:
        raise Refusal(
            _("That is too much text: the limit is {limit} letters at a time. Add it in parts.", limit=number(MAX_TEXT))
        )


def loading() -> Work[None]:
    """The readers a module at a time: compiling all their patterns at once would hold the page."""
    for name in _HEAVIEST:
        import_module(f"{__name__}.{name}")
        yield
