"""All that Tussle stores. Each part but the history is loaded when it is first used."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pyapp.core.dice.die import RandomBelow
from pyapp.core.work import Work, finish
from pyapp.storage.history import History
from pyapp.storage.settings import Settings
from pyapp.storage.values import Store, Values

if TYPE_CHECKING:
    from pyapp.core.recipe import Recipe
    from pyapp.formats.library.characters import Character
    from pyapp.formats.library.saved_contests import SavedContest
    from pyapp.storage.deleted import Deleted
    from pyapp.storage.named import Named
    from pyapp.storage.sealed import SealedRolls

RETRIED_AT_ONCE = 20  # of the things that are not saved; `catch_up` tries any more


class Storage:
    def __init__(self, store: Store, clock: Callable[[], float], random_below: RandomBelow) -> None:
        self.values = Values(store, clock, random_below)
        self.history = History(self)
        self.settings = Settings(self.values)

    @property
    def blocked(self) -> bool:
        return self.values.store.blocked

    @property
    def unsaved(self) -> int:
        """How many values would be lost with the page."""
        return len(self.values.unsaved)

    @cached_property
    def characters(self) -> Named[Character]:
        from pyapp.formats.library.named import CHARACTERS
        from pyapp.storage.named import Named

        return Named(self, CHARACTERS)

    @cached_property
    def house_rules(self) -> Named[Recipe]:
        from pyapp.formats.library.named import HOUSE_RULES
        from pyapp.storage.named import Named

        return Named(self, HOUSE_RULES)

    @cached_property
    def saved_contests(self) -> Named[SavedContest]:
        from pyapp.formats.library.named import SAVED_CONTESTS
        from pyapp.storage.named import Named

        return Named(self, SAVED_CONTESTS)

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

        return Deleted(self)

    def refresh(self) -> None:
        """Another tab may have written, or room may have come free for what is not saved."""
        self.values.forget()
        if self.values.unsaved and not self.blocked:
            from pyapp.storage.merging import save_the_unsaved

            finish(save_the_unsaved(self, RETRIED_AT_ONCE))

    def catch_up(self) -> Work[bool]:
        """What `refresh` and the first question about characters leave, or would do in one go. True on any news."""
        missed, unsaved = False, self.unsaved
        if any(map(self.values.keys, ("character:", "rule:", "saved:"))):
            yield
            for named in self.all_named():
                missed |= yield from named.load()
        if self.values.unsaved and not self.blocked:
            from pyapp.storage.merging import save_the_unsaved

            yield from save_the_unsaved(self)
        return missed or self.unsaved != unsaved
