"""Finding contests by name, ability, note and rule. It reads the stored text and judges no dice."""

import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote_plus

from pyapp.core.work import Work
from pyapp.formats.contests.stored import read_contest
from pyapp.formats.fields import VERSION
from pyapp.formats.lengths import MAX_VALUE
from pyapp.formats.versions import Newer, Unreadable
from pyapp.storage.store import Storage
from pyapp.text.names import told_apart
from pyapp.text.words import folded

_WORDS = re.compile(r"&(?:name\d+|stat\d+|house|note)=([^&]*)")
_KNOWN_VERSIONS = tuple([f"v={version}&" for version in range(1, VERSION + 1)])
_UNNAMED = folded(told_apart([""])[1])


def sift(storage: Storage, words: str = "", rule: str = "") -> Iterator[tuple[str, bool]]:
    """Each contest's id, newest first, and whether it has all the words and the rule."""
    history, wanted = storage.history, folded(words).split()
    for contest_id in history.ids():
        if not wanted and not rule:
            yield contest_id, True
            continue
        value = _latest_value(storage, contest_id)
        # Tussle stores other letters as escapes of up to twelve, and such letters are slow to fold.
        value = value[: MAX_VALUE if value.isascii() else MAX_VALUE // 12]
        if rule and f"&rule={rule}&" not in value:
            yield contest_id, False
            continue
        said = " ".join(map(_readable, _WORDS.findall(value)))
        missing = [word for word in wanted if word not in said]
        # “Player 1” and the 2 of “Goblin 2” are not stored, so only a search for such words needs the whole contest.
        if missing and all(map(_may_be_added, missing)) and (contest := history.get(contest_id)):
            said = folded(" ".join(contest.names.values()))
            missing = [word for word in missing if word not in said]
        yield contest_id, not missing


def clear(storage: Storage, words: str = "", rule: str = "") -> Work[str]:
    """Delete the contests that fit, but for those that are a later release's to read. Returns the deletion's id."""
    ids = []
    for contest_id, fits in sift(storage, words, rule):
        if fits and not _is_newer(storage, contest_id):
            ids.append(contest_id)
        yield
    return (yield from storage.deleted.add_contests(ids))


def _latest_value(storage: Storage, contest_id: str) -> str:
    return storage.values.get(storage.history.latest_key(contest_id)) or ""


def _is_newer(storage: Storage, contest_id: str) -> bool:
    value = _latest_value(storage, contest_id)
    if value.startswith(_KNOWN_VERSIONS):  # as nearly all do
        return False
    try:
        read_contest(contest_id, value)
    except Unreadable as why:
        return isinstance(why, Newer)
    return False


def _may_be_added(word: str) -> bool:
    return word in _UNNAMED or word.isdecimal()


@lru_cache(maxsize=1024)  # the same few names come up again and again
def _readable(stored: str) -> str:
    return folded(unquote_plus(stored))
