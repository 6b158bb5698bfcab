"""How long a stored value may be. Each is read in one step, so its length decides how long the page is deaf."""

import re

from pyapp.formats.versions import Unreadable
from pyapp.locales import ngettext

MAX_VALUE = 50_000  # letters; twelve seats and an encounter with every text at its limit, in emoji, take 32,000
MAX_WITH_DICE = 200_000  # an earlier release had no limit on a contest's dice, and they are quick to check

_DICE = r"&(?:dice|from)\d+=[-,\drReE]*"


def is_too_long(value: str) -> bool:
    return len(value) > MAX_VALUE and (len(value) > MAX_WITH_DICE or len(re.sub(_DICE, "", value)) > MAX_VALUE)


def within_limit(value: str) -> str:
    if is_too_long(value):
        raise Unreadable(
            ngettext("It is over the limit of {count} letter.", "It is over the limit of {count} letters.", MAX_VALUE)
        )
    return value
