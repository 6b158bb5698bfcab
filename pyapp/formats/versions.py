"""Format versions. What is stored is of the current one, and a link names the lowest that can read it."""

from pyapp.core.dice.notation import MAX_LENGTH
from pyapp.formats.fields import VERSION, field_of
from pyapp.formats.values import Fields
from pyapp.locales import _
from pyapp.text.refusal import Refusal

_RULES = ("oac", "contest", "5e", "d20", "fate", "gurps", "pendragon", "coc", "yze", "house")

# Where a key of version 1 has since gained values: the ones that it had.
_VALUES_OF_VERSION_1 = {"rule": _RULES, "mode": ("all", "each"), "allfail": ("tie", "nobody", "nearest")}


class Unreadable(Refusal):
    """A stored value that this release cannot read."""


class Newer(Unreadable):
    """It may well be whole, and is a later release's to read."""


def check_version(version: str) -> None:
    """Of a stored value."""
    if not (version.isdecimal() and len(version) < 10 and int(version)):
        # Translators: “it” is anything stored, such as a contest or a character.
        raise Unreadable(_("It is damaged."))
    if int(version) > VERSION:
        # Translators: “it” is anything stored, such as a contest or a character.
        raise Newer(_("It was saved by a newer version of Tussle."))


def version_for(fields: Fields) -> int:
    """Of a link."""
    return max([1, *(_version_of(key, value) for key, value in fields.items() if value)])


def _version_of(key: str, value: str) -> int:
    field = field_of(key)
    if field is None:
        return 1
    if key in _VALUES_OF_VERSION_1:
        return 1 if value.lower() in _VALUES_OF_VERSION_1[key] else 2
    if field.key == "bonus":
        return 1 if is_number(value) else 2 if len(value) <= MAX_LENGTH else 3  # version 2 counted labels too
    if field.key == "dice":
        return 1 if all(map(is_number, value.split(","))) else 2
    return field.version


def is_number(value: str) -> bool:
    digits = value[1:] if value.startswith(("+", "-")) else value
    return digits.isdecimal() and len(digits) < 20
