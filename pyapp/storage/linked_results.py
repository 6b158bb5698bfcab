"""Results that have a link, each kept in the history once.

Such a contest's id ends in a hash of what happened, or of its secret. So it is found without reading the others,
after a backup too.
"""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING
from zlib import crc32

from pyapp.core.result import Result
from pyapp.formats.contests.stored import Contest, new_contest
from pyapp.formats.values import Fields
from pyapp.storage.history import History

if TYPE_CHECKING:
    from pyapp.formats.sealed.results import SealedResult

LATEST = 30  # the contests among which to look for a result that was rolled here, and has come back in a link


def _what_happened(contest: Contest) -> str:
    passed_over = ("v", "time", "note", "linked", "changed", "first", "lead", "lasted", "from")
    return str(sorted(item for item in contest.fields.items() if item[0].rstrip("0123456789") not in passed_over))


def _of(result: Result) -> str:
    return _what_happened(new_contest("0", result, 0))


def _ending(text: str) -> str:
    return f"{crc32(text.encode()) % 16**5:05x}"


def _versions(history: History, text: str) -> Iterator[Contest]:
    for contest_id in sorted(history.ending_in(_ending(text))):
        yield from history.versions(contest_id)


def kept(history: History, result: Result) -> Contest | None:
    """Of a link with no seal."""
    wanted = _of(result)
    return next((one for one in _versions(history, wanted) if _what_happened(one) == wanted), None)


def was_rolled_here(history: History, result: Result) -> bool:
    wanted = _of(result)
    return any(_what_happened(contest) == wanted for contest in islice(history.newest(), LATEST))


def keep(history: History, result: Result, linked: str) -> None:
    history.add(result, {"linked": linked}, _ending(_of(result)))


def sealed_under(history: History, secret: str) -> list[Contest]:
    """There is one at most, unless someone has forged another. These are the versions that were sealed."""
    return [one for one in _versions(history, secret) if f"&secret={secret}&" in one.sealed]


def kept_sealed(history: History, found: SealedResult) -> Contest | None:
    """Its latest version."""
    same = (one for one in sealed_under(history, found.secret.bits) if one.sealed == found.link)
    return next((history.cached(one.contest_id) for one in same), None)


def keep_sealed(history: History, found: SealedResult, more: Fields) -> Contest:
    return history.add(found.result, {**more, "sealed": found.link}, _ending(found.secret.bits))
