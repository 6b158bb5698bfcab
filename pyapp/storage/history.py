"""The contests that are kept: one key each, so that tabs need no lock and a roll writes one small value."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from pyapp.core.dice.supply import Lying
from pyapp.core.result import Result
from pyapp.formats.contests.stored import MAX_NOTE, Contest, new_contest, read_contest
from pyapp.formats.lengths import MAX_VALUE, is_too_long
from pyapp.formats.values import Fields, text
from pyapp.formats.versions import Unreadable
from pyapp.locales import _, ngettext, pgettext
from pyapp.storage import writing
from pyapp.storage.key_values import ID, KeyValues
from pyapp.text.refusal import Refusal

if TYPE_CHECKING:
    from pyapp.formats.contests.amending import Amendment

CONTEST = "c:"
KEY = re.compile(rf"^{CONTEST}({ID})(?:\.{ID})?$", re.MULTILINE)
MOST_CACHED = 64  # contests
MAX_AMENDMENTS = 30  # of one contest: the next one plays them all again
MOST_PIECES = 15_000  # faces, keys and escapes in a contest's versions; thirty of twelve full pools have 14,000


class History:
    def __init__(self, values: KeyValues, refresh: Callable[[], None]) -> None:
        self._values = values
        self._refresh = refresh  # takes in what other tabs have written
        self._values.watchers[CONTEST] = self._changed
        self.changes = 0  # goes up whenever what was worked out from the history may be out of date
        self._ids: list[str] = []  # in order
        self._listing: set[str] | None = None  # that they were taken from
        self._amendments: dict[str, list[str]] = {}  # each contest's keys, in order
        self._cache: dict[str, Contest | None] = {}

    def __len__(self) -> int:
        return len(self._contests())

    def __contains__(self, contest_id: str) -> bool:
        ids = self._contests()
        place = bisect_left(ids, contest_id)
        return ids[place : place + 1] == [contest_id]

    def ids(self) -> list[str]:
        """Newest first, whether they can be read or not."""
        return self._contests()[::-1]

    def newest_id(self) -> str:
        return ids[-1] if (ids := self._contests()) else ""

    def keys(self, contest_id: str) -> list[str]:
        """Of each version, the original first."""
        self._contests()
        return [CONTEST + contest_id, *self._amendments.get(contest_id, ())]

    def last_keys(self, contest_id: str) -> list[str]:
        """As `keys`. Where there are more amendments than may be made, the earliest are passed over."""
        self._contests()
        return [CONTEST + contest_id, *self._amendments.get(contest_id, [])[-MAX_AMENDMENTS:]]

    def latest_key(self, contest_id: str) -> str:
        self._contests()
        amendments = self._amendments.get(contest_id)
        return amendments[-1] if amendments else CONTEST + contest_id

    def read(self, contest_id: str) -> Contest:
        """The latest version. An earlier one never stands in for one that is Unreadable."""
        key = self.latest_key(contest_id)
        return read_version(key, self._values.get(key) or "")

    def get(self, contest_id: str) -> Contest | None:
        try:
            return self.read(contest_id)
        except Unreadable:
            return None

    def cached(self, contest_id: str) -> Contest | None:
        """As `get`, for the few that the table asks for at every key press: each is read and judged once."""
        if contest_id not in self._cache:
            self._add_to_cache(contest_id, self.get(contest_id))
        return self._cache[contest_id]

    def _add_to_cache(self, contest_id: str, contest: Contest | None) -> None:
        if len(self._cache) >= MOST_CACHED:
            del self._cache[next(iter(self._cache))]
        self._cache[contest_id] = contest

    def versions(self, contest_id: str) -> list[Contest]:
        """Those of `last_keys` that can be read, the original first, as far back as one step can read."""
        versions, pieces = [], 0
        for key in reversed(self.last_keys(contest_id)):
            value = self._values.get(key) or ""
            with suppress(Unreadable):
                versions.append(read_version(key, value))
            pieces += value.count(",") + value.count("&") + value.count("%")
            if pieces > MOST_PIECES or is_too_long(value):
                break
        return versions[::-1]

    def newest(self) -> Iterator[Contest]:
        return filter(None, map(self.get, self.ids()))

    def each(self) -> Iterator[list[Contest]]:
        """Every contest's versions, the oldest contest first. None of them where the latest cannot be read."""
        for contest_id in reversed(self.ids()):
            latest = self.get(contest_id)
            if not latest:
                yield []
            else:
                yield [latest] if latest.id == contest_id else self.versions(contest_id)

    def ending_in(self, ending: str) -> list[str]:
        return [contest_id for contest_id in self._contests() if contest_id.endswith(ending)]

    def add(self, result: Result, more: Fields | None = None, ending: str = "") -> Contest:
        """`ending` is five hex digits for its id, by which to find it again."""
        contest = new_contest(self._values.new_id(self.newest_id(), ending), result, self._values.now(), more=more)
        writing.put(self._values, CONTEST + contest.id, contest.value)
        self._add_to_cache(contest.id, contest)
        return contest

    def amend(
        self, contest: Contest, amendment: Amendment, thrown: Lying | None = None, ask: Collection[int] | None = None
    ) -> Contest:
        """Stores a new version. See `amended` for the rest."""
        from pyapp.formats.contests.amending import amended

        latest = self._up_to_date(contest.contest_id)
        if latest.id != contest.id:
            raise Refusal(_("That contest has been amended in another tab. Look at it again before you amend it."))
        if len(self.last_keys(contest.contest_id)) > MAX_AMENDMENTS:
            raise Refusal(
                ngettext(
                    "A contest can be amended up to {count} time. Roll a new one instead.",
                    "A contest can be amended up to {count} times. Roll a new one instead.",
                    MAX_AMENDMENTS,
                )
            )
        versions = self.versions(contest.contest_id)
        result, changed = amended(versions, amendment, self._values.random_below, thrown or {}, ask)
        id = f"{contest.contest_id}.{self._values.new_id(latest.id[-16:])}"
        version = new_contest(id, result, self._values.now(), latest, {"changed": changed})
        writing.put(self._values, CONTEST + id, version.value)
        return version

    def write_note(self, contest_id: str, typed: str, was: str) -> Contest:
        """`was` is the note as the writer saw it. If another tab has changed it since, both notes are kept."""
        from pyapp.formats.contests.notes import both, with_note

        latest = self._up_to_date(contest_id)
        # Translators: a field’s name, as in “The note has 600 characters”.
        note = text(typed, pgettext("field", "note"), "note", max(MAX_NOTE, len(was)))
        if latest.note != was:
            note = latest.note if note == was else both(latest.note, note)
        noted = with_note(latest, note)
        if is_too_long(noted.value):
            raise Refusal(
                ngettext(
                    "With that note the contest would be over the limit of {count} letter.",
                    "With that note the contest would be over the limit of {count} letters.",
                    MAX_VALUE,
                ),
                "note",
            )
        if note != latest.note:
            writing.change(self._values, CONTEST + noted.id, noted.value)
            # Words that were rubbed out must not live on in a backup.
            for earlier in self.versions(contest_id)[:-1] if self._values.stored(CONTEST + noted.id) else ():
                if earlier.note:
                    self._values.write(CONTEST + earlier.id, with_note(earlier, "").value)
        return noted

    def _up_to_date(self, contest_id: str) -> Contest:
        self._refresh()
        if contest := self.get(contest_id):
            return contest
        raise Refusal(_("That contest is no longer in the history."))

    def _contests(self) -> list[str]:
        """From the keys alone: no value is read until it is shown."""
        if (listing := self._values.listing()) is not self._listing:
            keys = self._values.keys(CONTEST)
            self._listing, self._ids, self._amendments = listing, sorted(set(KEY.findall("\n".join(keys)))), {}
            for key in sorted([key for key in keys if "." in key]):
                if match := KEY.fullmatch(key):
                    self._amendments.setdefault(match[1], []).append(key)
        return self._ids

    def _changed(self, key: str | None) -> None:
        self.changes += 1
        if key is None:
            self._cache = {}
        elif self._listing is not None and (match := KEY.fullmatch(key)):
            contest_id = match[1]
            self._cache.pop(contest_id, None)
            if "." in key:
                _keep_in_order(self._amendments.setdefault(contest_id, []), key, self._values.has(key))
            is_there = bool(self._amendments.get(contest_id)) or self._values.has(CONTEST + contest_id)
            _keep_in_order(self._ids, contest_id, is_there)


def _keep_in_order(ordered: list[str], one: str, is_there: bool) -> None:
    place = bisect_left(ordered, one)
    if ordered[place : place + 1] == [one]:
        del ordered[place]
    if is_there:
        ordered.insert(place, one)


def read_version(key: str, value: str) -> Contest:
    return read_contest(key.removeprefix(CONTEST), value)
