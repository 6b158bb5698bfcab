"""Something that is different here and in a backup. The backup's version is stored until the player chooses."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pyapp.core.work import Work
from pyapp.formats.library.characters import Character
from pyapp.formats.versions import Unreadable
from pyapp.storage.conflict_keys import CONFLICT, our_key_in
from pyapp.storage.merging_characters import combined
from pyapp.storage.named import Named
from pyapp.storage.numbering import Numbering
from pyapp.storage.room import store_or_hold
from pyapp.storage.store import Storage
from pyapp.text.words import same_name


class Conflict(NamedTuple):
    key: str
    value: str  # the backup's version, as it is stored
    named: Named[Any]
    ours: Any  # None if it has been deleted since
    theirs: Any

    @property
    def our_key(self) -> str:
        return our_key_in(self.key)


class Replaced(NamedTuple):
    """What it takes to undo “Use the backup’s”."""

    deletions: list[str]  # which hold our versions
    changes: list[tuple[Conflict, Any]]  # each conflict, and what took the place of ours


def waiting(storage: Storage) -> list[str]:
    """Their keys."""
    return sorted(storage.values.keys(CONFLICT))


def look_up(storage: Storage, key: str) -> Work[Conflict | None]:
    """None if it has been settled, or cannot be read."""
    named = next((named for named in storage.all_named() if named.owns(our_key_in(key))), None)
    if not named:
        return None
    yield from named.load()
    yield
    value = storage.values.get(key) or ""
    try:
        conflict = Conflict(key, value, named, named.at(our_key_in(key)), named.decode(value))
    except Unreadable:
        return None
    if conflict.ours == conflict.theirs:  # the player has made the same change meanwhile
        storage.values.remove(key)
        return None
    return conflict


def keep_ours(storage: Storage, keys: Iterable[str]) -> Work[None]:
    """A character gains the abilities that only the backup has."""
    storage.refresh()
    for key in keys:
        if conflict := (yield from look_up(storage, key)):
            ours, theirs = conflict.ours, conflict.theirs
            merged = combined(ours, theirs, theirs_counts=False) if isinstance(ours, Character) else None
            if merged and merged != ours:
                conflict.named.write(conflict.our_key, merged)
            storage.values.remove(key)


def keep_both(storage: Storage, keys: Iterable[str]) -> Work[None]:
    """Each stays just as it is, but for a number after a name that is taken."""
    storage.refresh()
    for key in keys:
        if conflict := (yield from look_up(storage, key)):
            if copy := (yield from _under_a_free_name(conflict.named, conflict.theirs)):
                conflict.named.write("", copy)
            storage.values.remove(key)


def take_theirs(storage: Storage, keys: Iterable[str]) -> Work[Replaced]:
    """Ours goes to Recently deleted first. A character keeps the abilities that only ours has."""
    storage.refresh()
    keys, replaced = list(keys), Replaced([], [])
    for named in storage.all_named():
        if of_this_kind := [key for key in keys if key.startswith(CONFLICT + named.kind.prefix)]:
            replaced.deletions.append((yield from storage.deleted.add(map(our_key_in, of_this_kind), as_copies=True)))
    done = set()
    for key in keys:
        # Two backups can each have a version of one thing. The second waits, or it would replace the first for good.
        if our_key_in(key) not in done and (conflict := (yield from look_up(storage, key))):
            if taken := (yield from _as_the_backup_has_it(conflict)):
                conflict.named.write(conflict.our_key, taken)
                replaced.changes.append((conflict, taken))
            storage.values.remove(key)
            done.add(conflict.our_key)
    return replaced


def take_back(storage: Storage, replaced: Replaced) -> Work[None]:
    """Ours is back, and the choice is open again. Where the backup's has been edited since, both are kept."""
    from pyapp.storage.restoring import restore

    storage.refresh()
    for conflict, taken in replaced.changes:
        named, key = conflict.named, conflict.our_key
        is_name_free = conflict.ours and not named.namesakes(conflict.ours.name).keys() - {key}
        is_untouched = is_name_free and named.at(key) == taken
        if is_untouched and store_or_hold(storage.values, {conflict.key: conflict.value}):
            named.write(key, conflict.ours)
        yield
    for deletion in replaced.deletions:
        if storage.deleted.get(deletion):
            yield from restore(storage, deletion)


def _as_the_backup_has_it(conflict: Conflict) -> Work[Any]:
    ours, theirs = conflict.ours, conflict.theirs
    if isinstance(ours, Character) and (merged := combined(ours, theirs, theirs_counts=True)):
        theirs = merged._replace(name=theirs.name)
    if ours and same_name(ours.name) == same_name(theirs.name):
        return theirs
    return (yield from _under_a_free_name(conflict.named, theirs))


def _under_a_free_name(named: Named[Any], item: Any) -> Work[Any]:
    """None if it is saved already."""
    if item in named.namesakes(item.name).values():
        return None
    return (yield from Numbering(named.named).copy_of(item)) if named.named(item.name) else item
