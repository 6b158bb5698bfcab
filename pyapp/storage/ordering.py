"""Putting many keys in order, and in groups that can each be written in one step."""

from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import batched, groupby

from pyapp.core.work import Work

SORTED_AT_ONCE = 5000
MOST_KEYS = 50  # of one thing; more than a contest can have, unless an earlier release stored it


def newest_first(keys: Iterable[str]) -> Work[Iterator[str]]:
    runs = []
    for batch in batched(keys, SORTED_AT_ONCE, strict=False):
        runs.append(sorted(batch, reverse=True))
        yield
    return merge(*runs, reverse=True)


def by_thing(keys: Iterable[str]) -> Iterator[list[str]]:
    """From keys in order: those of each contest, character, house rule or saved contest."""
    for _, its_keys in groupby(keys, thing_of):
        yield from batched(its_keys, MOST_KEYS, strict=False)


def thing_of(key: str) -> str:
    """The same for every version of a contest, and every step of a sealed roll."""
    return key.partition(".")[0]
