"""Tussle's keys in localStorage. What cannot be stored is held for as long as the page is open."""

from collections.abc import Callable
from typing import Protocol

from pyapp.core.dice.die import RandomBelow

PREFIX = "tussle:"  # other sites on this origin share the storage
DELETED = "deleted:"
SEALED = "sealed:"
ID = "[0-9a-f]{16}"


class LocalStorage(Protocol):
    blocked: bool

    def keys(self) -> list[str]: ...
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> bool: ...
    def remove(self, key: str) -> None: ...


class KeyValues:
    def __init__(self, local_storage: LocalStorage, clock: Callable[[], float], random_below: RandomBelow) -> None:
        self.local_storage = local_storage
        self.clock = clock
        self.random_below = random_below
        self.unsaved: dict[str, str] = {}
        # Parts of Recently deleted that are not in storage. They can be restored until the page is closed.
        self.held_parts: dict[str, str] = {}
        self.gave_way: list[str] = []  # the keys of those that gave up their room, until the player has taken note
        # By kind of key: told of each key that comes, changes or goes, and with None when anything may have.
        self.watchers: dict[str, Callable[[str | None], None]] = {}
        self.changes = 0  # goes up whenever what was worked out from storage may be out of date
        self._stored_keys: set[str] = set()  # with their prefix
        self._is_listed = False
        self._last_millisecond = 0

    def new_id(self, after: str = "", ending: str = "") -> str:
        """Sorts by time, and is unique across tabs and devices without a lock.

        It sorts after the id `after` even if the clock has been set back since. Its `ending` is otherwise random.
        """
        self._last_millisecond = max(self.now(), self._last_millisecond + 1)
        millisecond = min(max(self._last_millisecond, int(after[:11] or "0", 16) + 1), 16**11 - 1)
        return f"{millisecond:011x}" + (ending or f"{self.random_below(16**5):05x}")

    def now(self) -> int:
        return int(self.clock() * 1000)

    def keys(self, kind: str) -> list[str]:
        start, skip = PREFIX + kind, len(PREFIX)
        stored = [key[skip:] for key in self.listing() if key.startswith(start)]
        return stored + [key for key in self.unsaved if key.startswith(kind) and PREFIX + key not in self.listing()]

    def has(self, key: str) -> bool:
        return PREFIX + key in self.listing() or key in self.unsaved

    def listing(self) -> set[str]:
        """It is the same set until keys are found to have come or gone in another tab."""
        if not self._is_listed:
            self._is_listed = True
            if (keys := set(self.local_storage.keys())) != self._stored_keys:
                self._stored_keys = keys
        return self._stored_keys

    def forget(self) -> None:
        """Another tab may have written."""
        self._is_listed = False
        self.changes += 1
        for watcher in self.watchers.values():
            watcher(None)

    def get(self, key: str) -> str | None:
        return self.unsaved[key] if key in self.unsaved else self.stored(key)

    def stored(self, key: str) -> str | None:
        return self.local_storage.get(PREFIX + key)

    def write(self, key: str, value: str) -> bool:
        """Store it if there is room as things are."""
        if not self.local_storage.set(PREFIX + key, value):
            return False
        self.unsaved.pop(key, None)
        self._stored_keys.add(PREFIX + key)
        self._changed(key)
        return True

    def hold(self, key: str, value: str) -> None:
        self.unsaved[key] = value
        self._changed(key)

    def release(self, key: str) -> None:
        """Stop holding it. What is stored under its key stays."""
        del self.unsaved[key]
        self._changed(key)

    def remove(self, key: str) -> None:
        self.unsaved.pop(key, None)
        self.held_parts.pop(key, None)
        self.local_storage.remove(PREFIX + key)
        self._stored_keys.discard(PREFIX + key)
        self._changed(key)

    def _changed(self, key: str) -> None:
        self.changes += 1
        if watcher := self.watchers.get(key[: key.find(":") + 1]):
            watcher(key)
