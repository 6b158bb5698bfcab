"""A score that is a die, as in Savage Worlds: `8`, `d8`, or with a number of its own, `d12+2`."""

import re

from pyapp.formats.values import plain, whole_number
from pyapp.locales import _, pgettext
from pyapp.text.refusal import Refusal
from pyapp.text.words import quoted

# A trait die always explodes, so saying that it does changes nothing. In a link a plus arrives as a space.
_TRAIT = re.compile(r"(?:1?[dwk]|\+)?(\d+)!{0,2}(?:( *[-+] *| +)(\d+))?", re.IGNORECASE)


def read_trait(typed: str, key: str) -> tuple[int, int]:
    """The die's sides, and what it adds. Whether the game has such a die is for `core.checks.faults` to say."""
    if not (found := _TRAIT.fullmatch(plain(typed))):
        # Translators: a trait is an attribute or a skill in Savage Worlds.
        why = _("The trait must be one die, such as d8 or d12+2, and {typed} is not.", typed=quoted(typed.strip()))
        raise Refusal(why, key)
    sides, sign, plus = found.groups("")
    die = whole_number(sides, pgettext("field", "score"), key)
    # Translators: the 2 of d12+2.
    return die, whole_number(sign + (plus or "0"), pgettext("field", "number after the die"), key)


def spell_trait(sides: int | None, plus: int) -> str:
    """What `read_trait` reads back."""
    return f"d{sides}{plus:+}" if plus else str(sides or "")
