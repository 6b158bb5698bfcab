"""What a list says of the values that it cannot show."""

from collections.abc import Callable
from typing import Any

from pyapp.formats.library.named import CHARACTERS, SAVED_CONTESTS
from pyapp.locales import ngettext
from pyapp.storage.named import Named
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, row, warning


def notes(saved: Named[Any], delete_damaged: Callable[[App], object]) -> Content:
    wording = {CHARACTERS: _of_characters, SAVED_CONTESTS: _of_saved_contests}[saved.kind]
    update, cannot_be_read, delete = wording(len(saved.newer), len(saved.damaged))
    parts: list[Content] = []
    if saved.newer:
        parts.append(warning(update))
    if saved.damaged:
        parts.append(warning(cannot_be_read))
        parts.append(row(button(delete, delete_damaged, look="danger")))
    return parts


def _of_characters(newer: int, damaged: int) -> tuple[str, str, str]:
    return (
        ngettext(
            "Update Tussle to see {count} character from a newer version.",
            "Update Tussle to see {count} characters from a newer version.",
            newer,
        ),
        ngettext(
            "{count} damaged character cannot be read. Importing a backup may mend that.",
            "{count} damaged characters cannot be read. Importing a backup may mend that.",
            damaged,
        ),
        ngettext("Delete {count} damaged character", "Delete {count} damaged characters", damaged),
    )


def _of_saved_contests(newer: int, damaged: int) -> tuple[str, str, str]:
    return (
        ngettext(
            "Update Tussle to see {count} saved contest from a newer version.",
            "Update Tussle to see {count} saved contests from a newer version.",
            newer,
        ),
        ngettext(
            "{count} damaged saved contest cannot be read. Importing a backup may mend that.",
            "{count} damaged saved contests cannot be read. Importing a backup may mend that.",
            damaged,
        ),
        ngettext("Delete {count} damaged saved contest", "Delete {count} damaged saved contests", damaged),
    )
