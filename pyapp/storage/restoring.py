"""Bringing a deletion back. What has no room stays deleted, and what has changed since is merged as an import is."""

from pyapp.core.work import Work
from pyapp.locales import _
from pyapp.storage.deleted import PART_KEYS
from pyapp.storage.ordering import by_thing, newest_first, thing_of
from pyapp.storage.parts import DamagedPart, pack, unpack
from pyapp.storage.reports import Report
from pyapp.storage.room import exchange, store_or_hold
from pyapp.storage.store import Storage
from pyapp.text.refusal import Refusal

type Things = list[dict[str, str]]  # each as its keys and values


def restore(storage: Storage, id: str, *, make_room: bool = False) -> Work[Report]:
    """The newest first. With `make_room`, other deletions give way."""
    storage.refresh()
    yield
    if not (deletion := storage.deleted.get(id)):
        raise Refusal(_("That is no longer in Recently deleted. Another tab may have restored it."))
    restoring = _Restoring(storage, id, make_room)
    for part in reversed(deletion.parts):
        yield from restoring.bring_back(part)
    return restoring.report


class _Restoring:
    def __init__(self, storage: Storage, id: str, make_room: bool) -> None:
        self.report = Report(restoring=True)
        self._storage = storage
        self._id = id
        self._make_room = make_room

    def bring_back(self, part: str) -> Work[None]:
        """Many at once or, failing that, ever fewer at a time."""
        things = yield from self._things_in(part)
        most_keys = 0 if self.report.no_room else PART_KEYS  # an older one must not slip in where a newer had no room
        while things and most_keys:
            taken = _first(things, most_keys)
            rest = things[len(taken) :]
            smaller = yield from _as_part(part, rest)
            writes, said = yield from self._plan_until_nothing_changes(taken)
            if self._is_gone(part):
                return
            if self._exchange(part, smaller, writes):
                self.report.include(said)
                part, things = next(iter(smaller), ""), rest
            else:
                most_keys = sum(map(len, taken)) // 2 if taken[1:] else 0
            yield
        self.report.include((yield from self._plan(things))[1].as_left_out())

    def _things_in(self, part: str) -> Work[Things]:
        if self._is_gone(part):
            return []
        try:
            contents = yield from unpack(self._storage.deleted.packed(part) or "")
        except DamagedPart:
            # Translators: in a list of what could not be read. A deletion is all that was deleted in one go.
            self.report.unread.append(_("a damaged part of the deletion"))
            return []
        things = []
        for keys in by_thing((yield from newest_first(contents))):
            things.append({key: contents[key] for key in keys})
            yield
        return things

    def _is_gone(self, part: str) -> bool:
        gone = self._storage.deleted.packed(part) is None
        self.report.overtaken |= gone
        return gone

    def _plan_until_nothing_changes(self, things: Things) -> Work[tuple[dict[str, str], Report]]:
        """Planning takes many steps, and between two of them the player may edit what it has looked at."""
        while True:
            as_of = self._storage.values.changes
            plan = yield from self._plan(things)
            if self._storage.values.changes == as_of:
                return plan

    def _plan(self, things: Things) -> Work[tuple[dict[str, str], Report]]:
        merger = self._storage.merger(keep_both=True)
        all_writes, all_said = dict[str, str](), Report()
        for thing in things:
            writes, said = yield from merger.plan(thing)
            all_writes |= writes
            all_said.include(said)
            yield
        return all_writes, all_said

    def _exchange(self, part: str, smaller: dict[str, str], writes: dict[str, str]) -> bool:
        values = self._storage.values
        if part not in values.held_parts:
            old = [] if part in smaller else [part]
            return exchange(values, old, smaller | writes, make_room=self._make_room, sparing=self._id)
        if not store_or_hold(values, writes, make_room=self._make_room, sparing=self._id):
            return False
        values.remove(part)
        values.held_parts |= smaller
        return True


def _first(things: Things, most_keys: int) -> Things:
    """One at least."""
    taken = things[:1]
    keys = len(taken[0])
    for thing in things[1:most_keys]:
        keys += len(thing)
        if keys > most_keys:
            break
        taken.append(thing)
    return taken


def _as_part(part: str, things: Things) -> Work[dict[str, str]]:
    """What takes the place of `part` once only these are left in it."""
    if not things:
        return {}
    contents, names = dict[str, str](), set[str]()
    for thing in reversed(things):
        contents |= thing
        names.update(map(thing_of, thing))
        yield
    return {f"{part.rpartition('.')[0]}.{len(names)}": (yield from pack(contents))}
