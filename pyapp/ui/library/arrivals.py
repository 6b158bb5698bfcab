"""What comes in by paste or by link, held against what is saved."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pyapp.core.recipe import Recipe
from pyapp.core.work import Work
from pyapp.formats.library.characters import MAX_SCORES, Character, shown_ability
from pyapp.formats.library.gifts import Gift
from pyapp.formats.library.named import NamedThing
from pyapp.formats.library.saved_contests import SavedContest
from pyapp.locales import _
from pyapp.storage.merging_characters import combined, differing_scores, in_different_groups
from pyapp.storage.numbering import Numbering
from pyapp.storage.store import Storage
from pyapp.text.words import isolated, same_name


class Arrival(NamedTuple):
    character: Character
    saved: Character | None = None
    differences: tuple[str, ...] = ()  # what taking the newcomer's word would replace

    def merged(self, *, replace: bool) -> Character:
        """New abilities join either way, and a saved one is never dropped while there is room for it."""
        new, saved = self.character, self.saved
        if not saved:
            return new
        if both := combined(saved, new, theirs_counts=replace):
            return both
        counts, other = (new, saved) if replace else (saved, new)
        return counts._replace(group=counts.group or other.group)


def arrivals(
    characters: Iterable[Character], find: Callable[[str], Character | None], group: str = ""
) -> list[Arrival]:
    """`group` is for those who come with none and have none yet."""
    found = []
    for one in characters:
        saved = find(one.name)
        if group and not (one.group or (saved and saved.group)):
            one = one._replace(group=group)
        found.append(Arrival(one, saved, _differences(saved, one) if saved and saved != one else ()))
    return found


def _differences(saved: Character, new: Character) -> tuple[str, ...]:
    differences = [
        f"{isolated(shown_ability(ability))} {before} → {after}"
        for ability, before, after in differing_scores(saved, new)
    ]
    if in_different_groups(saved, new):
        differences.append(_("Group {before} → {after}", before=isolated(saved.group), after=isolated(new.group)))
    if not combined(saved, new, theirs_counts=True):
        # Translators: in a list of what would be replaced. The saved and the new scores together are too many.
        differences.append(_("All saved scores, since together there are over {limit}", limit=MAX_SCORES))
    return tuple(differences)


def to_save(coming: Iterable[Arrival], *, replace: bool) -> list[Character]:
    return [merged for one in coming if (merged := one.merged(replace=replace)) != one.saved]


def under_free_names[Item: NamedThing](
    items: Iterable[Item], find: Callable[[str], Item | None]
) -> Work[list[Item | None]]:
    """Each as it would be saved: with a number if its name is taken, or None if it is there already."""
    found: list[Item | None] = []
    coming: dict[str, Item] = {}

    def named(name: str) -> Item | None:
        return find(name) or coming.get(same_name(name))

    numbering = Numbering(named)
    for item in items:
        new: Item | None = item
        if there := named(item.name):
            new = None if there == item else (yield from numbering.copy_of(item))
        if new:
            coming[same_name(new.name)] = new
        found.append(new)
        yield
    return found


class Unwrapped(NamedTuple):
    """A gift, held against what is saved. Saved contests and house rules are as they came and as they would be."""

    characters: list[Arrival]
    saved_contests: list[tuple[SavedContest, SavedContest | None]]
    house_rules: list[tuple[Recipe, Recipe | None]]
    news: Gift  # all that adding it would save, if the gift's scores count


def unwrap(gift: Gift, storage: Storage) -> Work[Unwrapped]:
    for named in storage.all_named():
        yield from named.load()
    coming, changed = [], []
    # A character is merged with the saved one of its name, so only namesakes within the gift get numbers.
    for character in filter(None, (yield from under_free_names(gift.characters, lambda _name: None))):
        coming += arrivals([character], storage.characters.named)
        changed += to_save(coming[-1:], replace=True)
        yield
    contests = yield from under_free_names(gift.saved_contests, storage.saved_contests.named)
    rules = yield from under_free_names(gift.house_rules, storage.house_rules.named)
    return Unwrapped(
        coming,
        list(zip(gift.saved_contests, contests, strict=True)),
        list(zip(gift.house_rules, rules, strict=True)),
        Gift(tuple(changed), tuple(filter(None, contests)), tuple(filter(None, rules))),
    )


def accept(gift: Gift, storage: Storage, *, replace: bool) -> Work[Gift]:
    """Save it, and return what that has added or changed."""
    storage.refresh()
    unwrapped = yield from unwrap(gift, storage)
    characters = []
    for arrival in unwrapped.characters:
        characters += to_save([arrival], replace=replace)
        yield
    yield from storage.characters.saving_all(characters)
    yield from storage.saved_contests.saving_all(unwrapped.news.saved_contests)
    yield from storage.house_rules.saving_all(unwrapped.news.house_rules)
    return unwrapped.news._replace(characters=tuple(characters))
