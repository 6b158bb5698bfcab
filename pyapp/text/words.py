"""Small pieces of sentences, and ways to compare what people type."""

from collections.abc import Sequence
from unicodedata import bidirectional, category, normalize

from pyapp.locales import _

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "’": "'", "‘": "'"}
)


def minus(number: int) -> str:
    """A number as it is printed, with a true minus sign."""
    return str(number) if number >= 0 else f"−{-number}"


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else minus(number)


def ordinal(place: int) -> str:
    """Up to 20th."""
    return {1: _("1st"), 2: _("2nd"), 3: _("3rd")}.get(place) or _("{place}th", place=place)


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    # Translators: the end of a list, as in “Ayla, Bo and Cy”.
    return _("{first} and {last}", first=", ".join(items[:-1]), last=items[-1])


def alternatives(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    # Translators: the end of a list, as in “d4, d6 or d8”.
    return _("{first} or {last}", first=", ".join(items[:-1]), last=items[-1])


def quoted(typed: str) -> str:
    """What was typed, short enough for a message."""
    text = f"{typed[:24]}…" if len(typed) > 24 else typed
    # Translators: the language's quotation marks.
    return _("“{text}”", text=text)


def isolated(name: str) -> str:
    """A right-to-left name must not turn the sentence around it."""
    turns = not name.isascii() and any(bidirectional(letter) in ("R", "AL", "RLO", "RLE") for letter in name)
    return f"\u2068{name}\u2069" if turns else name


def same_name(text: str) -> str:
    """Equal for two spellings of one name: case, spacing, Unicode form and invisible marks aside."""
    if not text.isascii():
        text = normalize("NFC", "".join(letter for letter in text if category(letter) != "Cf"))
    return " ".join(text.casefold().split())


def folded(text: str) -> str:
    """For searching: "eowyn" finds "Éowyn"."""
    if not text.isascii():
        letters = (letter for letter in normalize("NFKD", text) if category(letter) not in ("Mn", "Cf"))
        text = "".join(letters).casefold().translate(_PLAIN_LETTERS)
    return " ".join(text.lower().split())


def one_edit_apart(one: str, other: str) -> bool:
    """One letter is added, left out or changed, or two neighbours change places."""
    if abs(len(one) - len(other)) > 1:
        return False
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    swapped = one[1:2] + one[:1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
