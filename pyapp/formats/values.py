"""Single values as people type them. Each reader takes the text, what to call it, and the key to blame."""

from collections.abc import Callable, Mapping

from pyapp.core.bonus import Bonus, parse_bonus
from pyapp.core.dice.notation import Notation
from pyapp.core.faults import Fault
from pyapp.locales import _, ngettext
from pyapp.text.faults import refusal_for
from pyapp.text.refusal import Blank, Refusal
from pyapp.text.words import minus, quoted

MAX_NUMBER = 999
MAX_NAME = 60
MAX_KEYS = 1000  # of one stored set-up or contest. Twelve seats need under 200

type Fields = Mapping[str, str]  # raw strings under the link's keys

# Text that is copied from a page often brings marks that nobody can see.
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
_PLAIN = str.maketrans("−–—－＋，；、／＝？", "----+,;,/=?", _INVISIBLE)


def plain(typed: str) -> str:
    """With the signs of a plain keyboard, and nothing invisible."""
    return (typed if typed.isascii() else typed.translate(_PLAIN)).strip()


def _blank(what: str, key: str) -> Blank:
    # Translators: {what} is a “field”: a noun phrase in its dictionary form with no article, such as “score” or “number
    # of dice”. Word it so that no gender or case is needed, as in “Missing: {what}.”
    return Blank(_("Enter the {what}.", what=what), key)


def whole_number(typed: str, what: str, key: str, low: int = -MAX_NUMBER, high: int = MAX_NUMBER) -> int:
    number = plain(typed)
    if not number:
        raise _blank(what, key)
    sign, digits = (number[0], number[1:].lstrip()) if number[0] in "+-" else ("", number)
    if not digits.isdecimal():
        # Translators: {what} is a “field”, such as “score”. You may start with “{what}: …”.
        why = _(
            "The {what} must be a whole number in digits, and {typed} is not.", what=what, typed=quoted(typed.strip())
        )
        raise Refusal(why, key)
    if len(digits) > 20 or not low <= (value := int(sign + digits)) <= high:
        # Translators: {what} is a “field”, such as “score”. You may start with “{what}: …”.
        why = _(
            "The {what} must be from {low} to {high}, and {typed} is not.",
            what=what,
            low=minus(low),
            high=high,
            typed=quoted(typed.strip()),
        )
        raise Refusal(why, key)
    return value


def text(typed: str, what: str, key: str, limit: int = MAX_NAME) -> str:
    typed = typed.strip()
    if len(typed) > limit:
        # Translators: {what} is a “field”, such as “name”. You may start with “{what}: …”. Characters are letters.
        why = ngettext(
            "The {what} has {count} character; the limit is {limit}.",
            "The {what} has {count} characters; the limit is {limit}.",
            len(typed),
            what=what,
            limit=limit,
        )
        raise Refusal(why, key)
    return typed.encode(errors="replace").decode()  # half an emoji cannot be stored or put in a link


def needed_text(typed: str, what: str, key: str) -> str:
    if not plain(typed):
        raise _blank(what, key)
    return text(typed, what, key)


def choice(typed: str, what: str, key: str, *choices: str) -> str:
    wanted = plain(typed).lower()
    for option in choices:
        if option.lower() == wanted:
            return option
    # Translators: {what} is a “field”, such as “mode”. You may start with “{what}: …”. {choices} stay in English.
    why = _(
        "The {what} cannot be {typed}. Use one of: {choices}.",
        what=what,
        typed=quoted(typed.strip()),
        choices=", ".join(choices),
    )
    raise Refusal(why, key)


def switch(typed: str, what: str, key: str) -> bool:
    return choice(typed, what, key, "0", "1") == "1"


def notation(typed: str, what: str, key: str) -> Notation:
    from pyapp.core.dice.parser import parse  # most tables never need it

    return _parsed(parse, typed, key)


def bonus(typed: str, what: str, key: str) -> Bonus:
    """Labels are the player's own text, so only a bonus without any is made plain."""
    return _parsed(parse_bonus, typed.encode(errors="replace").decode() if "[" in typed else plain(typed), key)


def _parsed[T](parser: Callable[[str], T], typed: str, key: str) -> T:
    try:
        return parser(typed)
    except Fault as fault:
        raise refusal_for(fault, key) from None


def filled(fields: Fields) -> dict[str, str]:
    return {key: value for key, value in fields.items() if value}
