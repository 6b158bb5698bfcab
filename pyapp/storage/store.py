"""All that Tussle stores. Each part but the history is loaded when it is first used."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pyapp.core.dice.die import RandomBelow
from pyapp.core.work import Work, finish
from pyapp.storage.history import History
from pyapp.storage.key_values import KeyValues, LocalStorage
from pyapp.storage.settings import Settings

if TYPE_CHECKING:
    from pyapp.core.recipe import Recipe
    from pyapp.formats.library.characters import Character
    from pyapp.formats.library.saved_contests import SavedContest
    from pyapp.storage.deleted import Deleted
    from pyapp.storage.merging import Merger
    from pyapp.storage.named import Named
    from pyapp.storage.sealed import SealedRolls

RETRIED_AT_ONCE = 20  # of the things that are not saved; `catch_up` tries any more


class Storage:
    def __init__(self, local_storage: LocalStorage, clock: Callable[[], float], random_below: RandomBelow) -> None:
        self.values = KeyValues(local_storage, clock, random_below)
        self.history = History(self.values, self.refresh)
        self.settings = Settings(self.values)

    @property
    def blocked(self) -> bool:
        return self.values.local_storage.blocked

    @property
    def unsaved(self) -> int:
        """How many values would be lost with the page."""
        return len(self.values.unsaved)

    @cached_property
    def characters(self) -> Named[Character]:
        from pyapp.formats.library.named import CHARACTERS
        from pyapp.storage.named import Named

        return Named(CHARACTERS, self.values, self.refresh, self._delete)

    @cached_property
    def house_rules(self) -> Named[Recipe]:
        from pyapp.formats.library.named import HOUSE_RULES
        from pyapp.storage.named import Named

        return Named(HOUSE_RULES, self.values, self.refresh, self._delete)

    @cached_property
    def saved_contests(self) -> Named[SavedContest]:
        from pyapp.formats.library.named import SAVED_CONTESTS
        from pyapp.storage.named import Named

        return Named(SAVED_CONTESTS, self.values, self.refresh, self._delete)

    @cached_property
    def sealed_rolls(self) -> SealedRolls:
        from pyapp.storage.sealed import SealedRolls

        return SealedRolls(self.values, self.history)

    def edited_characters(self) -> list[tuple[Character, Character]]:
        """Since this was last asked. It does not load the characters: until they are, nothing was taken from them."""
        return self.characters.take_edits() if "characters" in vars(self) else []

    def all_named(self) -> tuple[Named[Any], ...]:
        return self.characters, self.house_rules, self.saved_contests

    @cached_property
    def deleted(self) -> Deleted:
        from pyapp.storage.deleted import Deleted

        return Deleted(self.values, self.history, self.refresh)

    def _delete(self, keys: Iterable[str]) -> Work[str]:
        return self.deleted.add(keys)

    def merger(self, *, keep_both: bool) -> Merger:
        """Unless it keeps both, the player is asked where two things have one name."""
        from pyapp.storage.merging import Merger

        return Merger(self.values, self.history, self.all_named, keep_both)

    def _save_the_unsaved(self, most: int | None = None) -> Work[None]:
        from pyapp.storage.merging import save_the_unsaved

        return save_the_unsaved(self.values, lambda: self.merger(keep_both=True), most)

    def refresh(self) -> None:
        """Another tab may have written, or room may have come free for what is not saved."""
        self.values.forget()
        if self.values.unsaved and not self.blocked:
            finish(self._save_the_unsaved(RETRIED_AT_ONCE))

    def catch_up(self) -> Work[bool]:
        """What `refresh` and the first question about characters leave, or would do in one go. True on any news."""
        missed, unsaved = False, self.unsaved
        if any(map(self.values.keys, ("character:", "rule:", "saved:"))):
            yield
            for named in self.all_named():
                missed |= yield from named.load()
        if self.values.unsaved and not self.blocked:
            yield from self._save_the_unsaved()
        return missed or self.unsaved != unsaved
