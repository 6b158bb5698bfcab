"""What every handler is given: the table, storage, randomness, and news of a change to the first two."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pyapp.core.dice.die import RandomBelow
from pyapp.storage.store import Storage
from pyapp.table.value import Table

if TYPE_CHECKING:
    from pyapp.formats.library.characters import Character

type TableWatcher = Callable[[App, Table], object]  # it is given the table that it saw last
type StorageWatcher = Callable[[App], object]


class App:
    def __init__(self, storage: Storage, random_below: RandomBelow, table: Table) -> None:
        self.storage = storage
        self.random_below = random_below
        self._table = table
        self._last_seen: dict[TableWatcher, Table] = {}
        self._storage_watchers: list[StorageWatcher] = []

    @property
    def table(self) -> Table:
        return self._table

    def move(self, table: Table) -> None:
        """The one way to change the table. A watcher may make a move of its own."""
        self._table = table
        for watcher in list(self._last_seen):
            before, self._last_seen[watcher] = self._last_seen[watcher], self._table
            if before is not self._table:
                watcher(self, before)

    def storage_changed(self) -> None:
        """Call after any write but a roll's, which the table itself tells of once the dice have landed."""
        for watcher in self._storage_watchers:
            watcher(self)

    def watch_table(self, watcher: TableWatcher) -> None:
        self._last_seen[watcher] = self._table

    def watch_storage(self, watcher: StorageWatcher) -> None:
        self._storage_watchers.append(watcher)

    def character(self, name: str) -> Character | None:
        """The characters are loaded only when a name is looked up."""
        return self.storage.characters.named(name) if name else None
