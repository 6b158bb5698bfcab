"""Characters, house rules and saved contests: one key each, and one of each name."""

import gc
import re
from collections.abc import Callable, Iterable

from pyapp.core.work import Work, finish
from pyapp.formats.lengths import MAX_VALUE, is_too_long, within_limit
from pyapp.formats.library.named import Kind, NamedThing
from pyapp.formats.versions import Newer, Unreadable
from pyapp.locales import _, ngettext
from pyapp.storage import writing
from pyapp.storage.key_values import ID, KeyValues
from pyapp.text.refusal import Refusal
from pyapp.text.words import folded, quoted, same_name

CHECKED_AT_ONCE = 2000  # of those that another tab may have edited; `load` checks any more
SET_ASIDE_EVERY = 500  # values that `load` has read


class Named[Item: NamedThing]:
    """Each value is decoded once, and again only when it has changed."""

    def __init__(
        self,
        kind: Kind[Item],
        values: KeyValues,
        refresh: Callable[[], None],
        delete: Callable[[Iterable[str]], Work[str]],
    ) -> None:
        self.kind: Kind[Item] = kind
        self._values = values
        self._refresh = refresh
        self._delete = delete  # moves keys to Recently deleted
        self._values.watchers[kind.prefix] = self._changed
        self._key = re.compile(kind.prefix + ID)
        self._listed = False
        self._unread: set[str] = set()  # keys that have come, changed or gone
        self._unchecked: list[str] = []  # keys whose values may have changed in another tab
        self._checks_left = 0
        self._stored: dict[str, str] = {}  # each key's value as it was last read
        self._items: dict[str, Item] = {}
        self._by_name: dict[str, dict[str, Item]] = {}
        self._sorts_as: dict[str, str] = {}
        self._in_order: dict[str, Item] | None = None
        self._damaged: set[str] = set()
        self._newer: set[str] = set()
        self._edits: list[tuple[Item, Item]] = []

    def items(self) -> dict[str, Item]:
        """By storage key, in order of name."""
        self._catch_up()
        if self._in_order is None:
            self._in_order = {key: self._items[key] for key in sorted(self._items, key=self._sorts_as.__getitem__)}
        return self._in_order

    def all(self) -> list[Item]:
        return list(self.items().values())

    def at(self, key: str) -> Item | None:
        self._catch_up()
        return self._items.get(key)

    def namesakes(self, name: str) -> dict[str, Item]:
        """By storage key. The first release let two have the same name."""
        self._catch_up()
        return self._by_name.get(same_name(name), {})

    def named(self, name: str) -> Item | None:
        return self.at(self.key_of(name))

    def key_of(self, name: str) -> str:
        return max(self.namesakes(name), default="")

    def take_edits(self) -> list[tuple[Item, Item]]:
        """Each one that has been changed since this was last asked, in any tab: as it was, and as it is."""
        self._catch_up()
        edits, self._edits = self._edits, []
        return edits

    @property
    def damaged(self) -> set[str]:
        """The keys of torn values."""
        self._catch_up()
        return self._damaged

    @property
    def newer(self) -> set[str]:
        """The keys of values that a later release saved."""
        self._catch_up()
        return self._newer

    def save(self, item: Item, was: Item | None = None) -> None:
        """`was` is the item as its editor was opened, if it is not a new one."""
        self._refresh()
        # However many others wait to be checked, these must be as they are now.
        self._unread.update([self.key_of(one.name) for one in (item, was) if one])
        key = self._key_holding(was) if was else ""
        taken = self.named(item.name)
        if taken == item and not key:
            return
        if was and not key and self.named(was.name):
            raise Refusal(
                _("{name} has been changed in another tab, so this was not saved over it.", name=quoted(was.name))
            )
        if taken and not (key and was and same_name(was.name) == same_name(item.name)):
            raise Refusal(_name_is_taken(self.kind.id, quoted(taken.name)), "name")
        self.write(key, item)

    def save_all(self, items: Iterable[Item]) -> None:
        finish(self.saving_all(items))

    def saving_all(self, items: Iterable[Item]) -> Work[None]:
        """Each takes the place of the one that has its name."""
        self._refresh()
        yield from self.load()
        for item in items:
            self.write(self.key_of(item.name), item)
            yield from self.load()

    def delete(self, *items: Item) -> str:
        return finish(self.deleting(items))

    def deleting(self, items: Iterable[Item]) -> Work[str]:
        """Into Recently deleted. Returns the id that restores them."""
        self._refresh()
        keys = []
        for item in items:
            keys.append(self._key_holding(item) or self.key_of(item.name))
            yield
        return (yield from self._delete(filter(None, keys)))

    def delete_damaged(self) -> str:
        return finish(self._delete(sorted(self.damaged)))

    def new_key(self) -> str:
        return self.kind.prefix + self._values.new_id()

    def owns(self, key: str) -> bool:
        return self._key.fullmatch(key) is not None

    def decode(self, value: str) -> Item:
        return self.kind.decode(within_limit(value))

    def write(self, key: str, item: Item) -> None:
        """Under a new key if that is blank."""
        value = self.kind.encode(item, self._values.get(key) or "")
        if is_too_long(value):
            raise Refusal(_over_the_limit(self.kind.id))
        writing.change(self._values, key or self.new_key(), value)

    def load(self) -> Work[bool]:
        """Read all that is new in steps, so that no question has to wait for it. True if an edit had been missed."""
        missed = False
        while self._list() or self._unread or self._unchecked:
            if self._unread:
                key = self._unread.pop()
                self._unread.add(key)  # for any question that comes between these steps
                yield from self.kind.reading_ahead(self._values.get(key) or "")
                self._unread.discard(key)
                if self._read(key) and len(self._stored) % SET_ASIDE_EVERY == SET_ASIDE_EVERY - 1:
                    gc.freeze()  # they last, and the collector would walk all of them in one long pause
            elif self._unchecked:
                missed |= self._read(self._unchecked.pop())
            yield
        return missed

    def _key_holding(self, item: Item) -> str:
        return max((key for key, stored in self.namesakes(item.name).items() if stored == item), default="")

    def _changed(self, key: str | None) -> None:
        if key is None:
            self._listed = False
        else:
            self._unread.add(key)

    def _catch_up(self) -> None:
        self._list()
        while self._unread:
            self._read(self._unread.pop())
        while self._unchecked and self._checks_left:
            self._checks_left -= 1
            self._read(self._unchecked.pop())

    def _list(self) -> bool:
        """False if there was no need."""
        if self._listed:
            return False
        self._unread |= self._stored.keys() ^ self._values.keys(self.kind.prefix)
        self._unchecked, self._checks_left, self._listed = list(self._stored), CHECKED_AT_ONCE, True
        return True

    def _read(self, key: str) -> bool:
        """False if it is as it was."""
        value = self._values.get(key) if key in self._stored or self.owns(key) else None
        if value == self._stored.get(key):
            return False
        was = self._drop(key)
        if value is not None:
            self._take(key, value)
        if was and self._items.get(key, was) != was:
            self._edits.append((was, self._items[key]))
        return True

    def _take(self, key: str, value: str) -> None:
        self._stored[key] = value
        try:
            item = self.decode(value)
        except Unreadable as why:
            (self._newer if isinstance(why, Newer) else self._damaged).add(key)
            return
        self._items[key] = self._by_name.setdefault(same_name(item.name), {})[key] = item
        self._sorts_as[key] = f"{folded(item.name)}\0{key}"

    def _drop(self, key: str) -> Item | None:
        self._in_order = None
        self._stored.pop(key, None)
        self._damaged.discard(key)
        self._newer.discard(key)
        was = self._items.pop(key, None)
        if was:
            del self._sorts_as[key], self._by_name[same_name(was.name)][key]
        return was


def _name_is_taken(kind: str, name: str) -> str:
    return {
        "character": _("There is already a character called {name}.", name=name),
        "rule": _("There is already a house rule called {name}.", name=name),
        "saved": _("There is already a saved contest called {name}.", name=name),
    }[kind]


def _over_the_limit(kind: str) -> str:
    return {
        "character": ngettext(
            "That character is over the limit of {count} letter.",
            "That character is over the limit of {count} letters.",
            MAX_VALUE,
        ),
        "rule": ngettext(
            "That house rule is over the limit of {count} letter.",
            "That house rule is over the limit of {count} letters.",
            MAX_VALUE,
        ),
        "saved": ngettext(
            "That saved contest is over the limit of {count} letter.",
            "That saved contest is over the limit of {count} letters.",
            MAX_VALUE,
        ),
    }[kind]
