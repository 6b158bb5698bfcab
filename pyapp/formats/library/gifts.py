"""Gift links: characters, saved contests and house rules, handed to another player under the key `give`."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from typing import Any, NamedTuple

from pyapp.core.recipe import Recipe
from pyapp.core.work import Work
from pyapp.formats.fields import MAX_LINK
from pyapp.formats.lengths import within_limit
from pyapp.formats.library.characters import Character
from pyapp.formats.library.named import CHARACTERS, HOUSE_RULES, SAVED_CONTESTS, Kind
from pyapp.formats.library.saved_contests import SavedContest
from pyapp.formats.setups.links import fragment
from pyapp.formats.versions import Newer, Unreadable
from pyapp.locales import _, ngettext, number
from pyapp.text.refusal import Refusal

MAX_UNPACKED = 500_000  # bytes: far more than any honest link holds
MAX_THINGS = 1000  # as many as one paste

_KINDS: tuple[Kind[Any], ...] = (CHARACTERS, SAVED_CONTESTS, HOUSE_RULES)


class Gift(NamedTuple):
    characters: tuple[Character, ...] = ()
    saved_contests: tuple[SavedContest, ...] = ()
    house_rules: tuple[Recipe, ...] = ()


def gift_link(
    characters: Sequence[Character] = (),
    saved_contests: Sequence[SavedContest] = (),
    house_rules: Sequence[Recipe] = (),
) -> str:
    """Compressed, so that a whole party fits in a QR code."""
    groups: tuple[Sequence[Any], ...] = (characters, saved_contests, house_rules)
    _check_count(groups)
    stored, size = [], 0
    for kind, items in zip(_KINDS, groups, strict=True):
        values = []
        for item in items:
            values.append(kind.encode(item))
            size += len(values[-1].encode()) + len(",")
            if size > MAX_UNPACKED - len("[[],[],[]]"):
                raise Refusal(_("That is too much for one link. Hand it over in parts, or as a backup."), "give")
        stored.append(f"[{','.join(values)}]")
    unpacked = f"[{','.join(stored)}]".encode()
    return fragment({"give": urlsafe_b64encode(zlib.compress(unpacked, 9)).decode().rstrip("=")})


def _check_count(groups: Sequence[Sequence[object]]) -> None:
    if (count := sum(map(len, groups))) > MAX_THINGS:
        why = ngettext(
            "That is {count} thing in one link; the limit is {limit}.",
            "That is {count} things in one link; the limit is {limit}.",
            count,
            limit=number(MAX_THINGS),
        )
        raise Refusal(why, "give")


def read_gift(value: str) -> Work[Gift]:
    if len(value) > MAX_LINK:
        # Translators: characters are letters here.
        raise Refusal(_("The link has over {limit} characters, which is the limit.", limit=number(MAX_LINK)), "give")
    try:
        stored = json.loads(zlib.decompressobj().decompress(urlsafe_b64decode(value.strip() + "=="), MAX_UNPACKED))
        _check_count(stored)
        groups: list[list[Any]] = []
        for kind, items in zip(_KINDS, stored, strict=True):
            groups.append([])
            for item in items:
                yield
                encoded = within_limit(json.dumps(item, ensure_ascii=False))
                yield from kind.reading_ahead(encoded)
                groups[-1].append(kind.decode(encoded))
        return Gift(*map(tuple, groups))
    except Newer:
        raise Refusal(_("This link is for a newer version of Tussle. Update Tussle to open it."), "give") from None
    except ValueError, TypeError, RecursionError, zlib.error, Unreadable:
        raise Refusal(_("This link is cut short or damaged, so nothing can be taken from it."), "give") from None
