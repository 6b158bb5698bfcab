"""The hashes that a sealed roll is made of, and the checksum that each of its links ends with."""

import hashlib
import hmac
import re
from functools import lru_cache
from urllib.parse import urlencode

from pyapp.core.dice.die import RandomBelow
from pyapp.core.dice.fair import WORDS
from pyapp.formats.fields import only
from pyapp.formats.setups.links import check_link, fragment, parse
from pyapp.formats.values import Fields, filled
from pyapp.locales import _
from pyapp.text.refusal import Refusal

CHECKSUM_DIGITS = 16


class Broken(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _("This link has been changed or cut short, so its seal does not hold. Ask for it again."), "link"
        )


def _as_bytes(keys: Fields) -> bytes:
    return b"&".join(map(_pair, sorted(keys.items())))


@lru_cache(maxsize=512)  # each die hashes the same replies again
def _pair(item: tuple[str, str]) -> bytes:
    return urlencode([item]).encode()


def hashed(keys: Fields) -> str:
    return hashlib.sha256(_as_bytes(keys)).hexdigest()


def hashed_with(secret: str, keys: Fields) -> str:
    return hmac.new(secret.encode(), _as_bytes(keys), "sha256").hexdigest()


def random_bits(random_below: RandomBelow) -> str:
    """128 of them, in hex."""
    return "".join(f"{random_below(WORDS):08x}" for _word in range(4))


def checked_hex(value: str, digits: int = 32) -> str:
    if not re.fullmatch(f"[0-9a-f]{{{digits}}}", value):
        raise Broken
    return value


def fingerprint(digest: str) -> str:
    """Short enough to compare by eye."""
    return "-".join(digest[start : start + 4] for start in (0, 4, 8, 12)).upper()


def link_with(keys: Fields) -> str:
    return fragment({**keys, "checksum": hashed(filled(keys))[:CHECKSUM_DIGITS]})


def keys_of(link: str) -> dict[str, str]:
    """Without blanks, or such keys as a chat adds. Anyone can work a checksum out, so it only tells of an edit."""
    check_link(link)
    keys = filled(only(parse(link), "setup", "house", "dice", "seal"))
    if keys.pop("checksum", "") != hashed(keys)[:CHECKSUM_DIGITS]:
        raise Broken
    return keys
