"""Finding saved characters, and listing them by group."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from pyapp.formats.library.characters import DEFAULT, Character, same_ability
from pyapp.text.words import folded, same_name

# Every key press searches the same names again.
_folded = lru_cache(maxsize=8192)(folded)
_same_name = lru_cache(maxsize=1024)(same_name)


def matching(characters: Iterable[Character], typed: str) -> list[Character]:
    """Those with every word of `typed` in their name or their group's."""
    found = list(characters)
    for word in folded(typed).split():
        found = [one for one in found if word in _folded(one.name) or word in _folded(one.group)]
    return found


def starting_with(characters: Iterable[Character], typed: str) -> list[Character]:
    """Those whose name starts so, the shortest first, and then those with a later word that does."""
    start = folded(typed)
    found = [one for one in characters if start and f" {start}" in f" {_folded(one.name)}"]
    return sorted(found, key=lambda one: (not _folded(one.name).startswith(start), len(one.name)))


def by_group(characters: Iterable[Character]) -> dict[str, list[Character]]:
    """In order of name, with those in no group last, under "". Two spellings of a group are one group."""
    groups: dict[str, list[Character]] = {}
    for one in characters:
        groups.setdefault(_same_name(one.group), []).append(one)
    return {groups[key][0].group: groups[key] for key in sorted(groups, key=lambda key: (not key, _folded(key)))}


def abilities_of(characters: Iterable[Character]) -> list[str]:
    """The commonest first, each in one spelling. A default is no ability."""
    spellings: dict[str, str] = {}
    for ability, _ in Counter(ability for one in characters for ability, _ in one.scores).most_common():
        spellings.setdefault(same_ability(ability), ability)
    spellings.pop(same_ability(DEFAULT), None)
    return list(spellings.values())
