"""The odds of a set-up, worked out once, whoever asks."""

from collections.abc import Generator, Hashable
from weakref import WeakValueDictionary

from pyapp.core.odds.winning import Odds, odds, odds_key
from pyapp.core.setup import Setup

MOST_KEPT = 64

_found: dict[Hashable, Odds] = {}
# Work that all its askers have given up is dropped, and its memory with it.
_under_way: WeakValueDictionary[Hashable, Generator[None]] = WeakValueDictionary()


def chances(setup: Setup) -> Generator[None, None, Odds]:
    """For `jobs.run`. Those who ask at the same time push on the same piece of work."""
    key = odds_key(setup)
    while key not in _found:
        work = _under_way.setdefault(key, _work_out(setup, key))
        try:
            next(work)
        except StopIteration:
            del _under_way[key]
        else:
            yield
    return _found[key]


def _work_out(setup: Setup, key: Hashable) -> Generator[None]:
    _found[key] = yield from odds(setup)
    if len(_found) > MOST_KEPT:
        del _found[next(iter(_found))]
