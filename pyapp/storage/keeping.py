"""Results that have a link, each kept in the history once.

Such a contest's id ends in a hash of that link. So it is found without reading the others, after a backup too.
"""

from itertools import islice
from zlib import crc32

from pyapp.core.result import Result
from pyapp.formats.contests import Contest, new_contest
from pyapp.formats.values import Fields
from pyapp.storage.history import History

LATEST = 30  # the contests among which to look for a result that was rolled here, and has come back in a link


def _what_happened(contest: Contest) -> str:
    if contest.sealed:
        return contest.sealed
    passed_over = ("v", "time", "note", "linked", "changed", "first", "lead", "lasted", "from")
    return str(sorted(item for item in contest.fields.items() if item[0].rstrip("0123456789") not in passed_over))


def _ending(what_happened: str) -> str:
    return f"{crc32(what_happened.encode()) % 16**5:05x}"


def _of(result: Result, sealed: str) -> str:
    return sealed or _what_happened(new_contest("0", result, 0))


def kept(history: History, result: Result, sealed: str = "") -> Contest | None:
    """Its latest version. `sealed` is its link, if that has a seal."""
    wanted = _of(result, sealed)
    for contest_id in history.ending_in(_ending(wanted)):
        if any(_what_happened(version) == wanted for version in history.versions(contest_id)):
            return history.at_hand(contest_id)
    return None


def was_rolled_here(history: History, result: Result) -> bool:
    wanted = _of(result, "")
    return any(_what_happened(contest) == wanted for contest in islice(history.newest(), LATEST))


def keep(history: History, result: Result, marks: Fields) -> Contest:
    """`marks` are the keys that say what it is: `sealed` and `linked`."""
    sealed = marks.get("sealed", "")
    return kept(history, result, sealed) or history.add(result, marks, _ending(_of(result, sealed)))
