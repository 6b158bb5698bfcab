"""A link that ends a sentence or stands in brackets often arrives with that mark stuck to it."""

from urllib.parse import quote, unquote_plus

from pyapp.formats.fields import field_of
from pyapp.formats.values import text

_OPENED_BY = {")": "(", "]": "[", "}": "{", ">": "<", "”": "“", "»": "«"}
_AFTER_A_VALUE = ".,;:…'\"’"
_AFTER_A_NUMBER = "!?*_"  # only where the links that Tussle writes end, since these can be part of dice


def is_free_text(key: str) -> bool:
    """Such a value may end in a full stop of its own."""
    field = field_of(key.strip().lower())
    return field is not None and field.reader is text


def without_stuck_marks(query: str) -> str:
    before, equals, last = query.rpartition("=")
    key, whole = before.rpartition("&")[2].lower(), unquote_plus(last)
    value = _without_stray_brackets(whole)
    if not is_free_text(key):
        value = value.rstrip(_AFTER_A_VALUE)
    if (number := value.rstrip(_AFTER_A_VALUE + _AFTER_A_NUMBER)).isdecimal() and key in ("v", "won"):
        value = number
    return query if value == whole or "&" in last else before + equals + quote(value, safe=",")


def _without_stray_brackets(value: str) -> str:
    """A full stop after such a bracket is no part of any text either."""
    while True:
        bare = value.rstrip(_AFTER_A_VALUE)
        opener = _OPENED_BY.get(bare[-1:])
        if not opener or bare.count(opener) >= bare.count(bare[-1]):
            return value
        value = bare[:-1]
