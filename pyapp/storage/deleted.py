"""Recently deleted. A deletion is packed into parts that take less room than what was deleted did."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import batched, groupby
from typing import NamedTuple

from pyapp.core.work import Work
from pyapp.locales import _, ngettext
from pyapp.storage.history import History
from pyapp.storage.key_values import DELETED, ID, KeyValues
from pyapp.storage.ordering import by_thing, thing_of
from pyapp.storage.parts import MAX_THINGS, DamagedPart, pack
from pyapp.storage.room import exchange
from pyapp.text.refusal import Refusal

DAYS_KEPT = 30
DAYS_OF_DOUBT = 7  # between the two readings of the clock that must both find a deletion too old
OVERDUE_SINCE = "deleted-overdue"  # the key of the first of them
# A part, which gives way as a whole, is closed at so many keys or letters.
PART_KEYS = MAX_THINGS
PART_LETTERS = 30_000
MAX_PARTS = 10_000

_DAY = 86_400_000  # milliseconds
# The deletion's id, the part's number, and how many things are in the part.
_KEY = re.compile(rf"{DELETED}({ID})\.[0-9]{{4}}\.([0-9]{{1,3}})")


class Deletion(NamedTuple):
    id: str
    parts: list[str]  # their keys, with the oldest things first
    size: int  # how many contests, characters, house rules or saved contests

    @property
    def time(self) -> float:
        return int(self.id[:11], 16) / 1000


class Deleted:
    def __init__(self, values: KeyValues, history: History, refresh: Callable[[], None]) -> None:
        self._values = values
        self._history = history
        self._refresh = refresh

    def newest(self) -> Iterator[Deletion]:
        return _deletions(self._keys(DELETED))

    def get(self, id: str) -> Deletion | None:
        return next(_deletions(self._keys(f"{DELETED}{id}.")), None)

    def packed(self, part: str) -> str | None:
        """None if it has gone, such as by being restored in another tab."""
        return self._values.held_parts.get(part) or self._values.stored(part)

    def lost_with_the_page(self, deletion: Deletion) -> int:
        """How many of its things have given way, and are only held in memory."""
        held = [part for part in deletion.parts if part in self._values.held_parts]
        return sum(int(count) for _id, count in _KEY.findall("\n".join(held)))

    def size(self) -> int:
        """How many things it holds."""
        return sum(int(count) for _id, count in _KEY.findall("\n".join(self._keys(DELETED))))

    def taking_room(self, sparing: str = "") -> list[Deletion]:
        """Those that could give way, apart from the one with the id `sparing`."""
        return [deletion for deletion in _deletions(self._values.keys(DELETED)) if deletion.id != sparing]

    def given_way(self) -> list[Deletion]:
        """As much of each deletion as has given up its room, until the player has taken note of that."""
        return list(_deletions(part for part in self._values.gave_way if part in self._values.held_parts))

    def _keys(self, start: str) -> set[str]:
        return {*self._values.keys(start), *(key for key in self._values.held_parts if key.startswith(start))}

    def add_contests(self, ids: Iterable[str]) -> Work[str]:
        self._refresh()
        yield
        in_order = sorted(ids)
        yield
        return (yield from self.add(key for id in in_order for key in self._history.keys(id)))

    def add(self, keys: Iterable[str], *, as_copies: bool = False) -> Work[str]:
        """Delete these, the oldest first. Returns the deletion's id. What could not be restored is not deleted."""
        self._values.listing()  # a long step of its own, where there are many keys
        yield
        newest = next(self.newest(), None)
        yield
        # Nothing is deleted before it is rolled, so a clock that is behind cannot make the deletion look old.
        id = self._values.new_id(after=max(newest.id if newest else "", self._history.newest_id()))
        yield
        counted: set[str] = set()
        for number, contents in enumerate(self._in_parts(keys)):
            things = set(map(thing_of, contents)) - counted
            part = f"{DELETED}{id}.{number:04}.{len(things)}"
            if number >= MAX_PARTS or not (yield from self._keep(id, part, contents, as_copies)):
                raise _too_full(0 if as_copies else len(counted))
            counted |= things
            yield
        if self._values.unsaved:
            self._refresh()
        return id

    def _in_parts(self, keys: Iterable[str]) -> Iterator[dict[str, str]]:
        contents, letters = dict[str, str](), 0
        for its_keys in by_thing(keys):
            found = {key: value for key in its_keys if (value := self._values.get(key)) is not None}
            contents |= found
            letters += sum(map(len, found.values()))
            if len(contents) >= PART_KEYS or letters >= PART_LETTERS:
                yield contents
                contents, letters = {}, 0
        if contents:
            yield contents

    def _keep(self, id: str, part: str, contents: dict[str, str], as_copies: bool) -> Work[bool]:
        values = self._values
        while True:
            try:
                packed = yield from pack(self._under_new_keys(contents) if as_copies else contents)
            except DamagedPart:
                return False
            now = {key: value for key in contents if (value := values.get(key)) is not None}
            if now == contents:
                break
            contents = now  # such as a note that was written while this was being packed
        old = () if as_copies else contents
        was_stored = any(key not in values.unsaved for key in contents)
        if not contents or exchange(values, old, {part: packed}, make_room=was_stored, sparing=id):
            return True
        if was_stored:
            return False
        for key in old:  # they would not have outlasted the page either
            values.remove(key)
        values.held_parts[part] = packed
        return True

    def _under_new_keys(self, contents: dict[str, str]) -> dict[str, str]:
        """Under its old key, a copy would pass for what has taken its place, and Restore would not bring it back."""
        return {f"{key.partition(':')[0]}:{self._values.new_id()}": value for key, value in contents.items()}

    def expire(self) -> Work[None]:
        """What is past its 30 days goes for good, once the clock has said so twice, a week apart."""
        values, now = self._values, self._values.now()
        noted = values.get(OVERDUE_SINCE) or ""
        since = int(noted) if noted.isdecimal() and len(noted) < 20 else None
        if since is not None and since <= now:  # else the clock has been set back, and the first reading is void
            if now < since + DAYS_OF_DOUBT * _DAY:
                return
            yield from self._remove(self._overdue(since))
        if self._overdue(now):
            values.write(OVERDUE_SINCE, str(now))
        elif noted:
            values.remove(OVERDUE_SINCE)

    def _overdue(self, now: int) -> list[str]:
        earliest = f"{DELETED}{max(now - DAYS_KEPT * _DAY, 0):011x}"
        return [key for key in self._keys(DELETED) if key < earliest]

    def empty(self) -> Work[None]:
        """For good."""
        self._refresh()
        yield
        yield from self._remove(self._keys(DELETED))
        self._values.remove(OVERDUE_SINCE)
        self._refresh()  # what is not saved may have room now

    def _remove(self, keys: Iterable[str]) -> Work[None]:
        for batch in batched(keys, PART_KEYS, strict=False):
            for part in filter(_KEY.fullmatch, batch):  # any other key may be a later release's
                self._values.remove(part)
            yield


def _too_full(deleted: int) -> Refusal:
    if deleted:
        outcome = ngettext(
            "Only {count} was deleted: storage is too full to keep this in Recently deleted.",
            "Only {count} were deleted: storage is too full to keep this in Recently deleted.",
            deleted,
        )
    else:
        outcome = _("Nothing was changed: storage is too full to keep this in Recently deleted.")
    advice = _("Deleting many contests at once makes room.")
    return Refusal(f"{outcome} {advice}")


def _deletions(parts: Iterable[str]) -> Iterator[Deletion]:
    """Newest first, and only as many as are asked for."""
    matches = filter(None, map(_KEY.fullmatch, sorted(parts, reverse=True)))
    for id, group in groupby(matches, lambda match: match[1]):
        its_parts = list(group)[::-1]
        yield Deletion(id, [part[0] for part in its_parts], sum(int(part[2]) for part in its_parts))
