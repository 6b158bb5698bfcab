"""Odds of one throw between two sides."""

from itertools import accumulate, pairwise
from math import prod
from typing import NamedTuple

from pyapp.core.odds.columns import dot, plus, times
from pyapp.core.odds.ranks import ByRank, seat_chances
from pyapp.core.setup import Setup
from pyapp.core.work import Work


class OneThrow(NamedTuple):
    a: float
    b: float
    tie: float
    failure: float


def one_throw(setup: Setup) -> Work[OneThrow]:
    everyone = yield from seat_chances(setup, setup.seats)
    acting, opposing = ([everyone[seat] for seat in setup.on_side(side)] for side in "ab")
    all_below, best = opposing[0].below, opposing[0].exactly
    for one in opposing[1:]:
        best = plus(times(best, plus(one.below, one.exactly)), times(all_below, one.exactly))
        all_below = times(all_below, one.below)
        yield

    # By how many of side a reach each rank; one more column stands for a rank above them all.
    counts: list[ByRank] = [[1.0] * (len(best) + 1)]
    for one in acting:
        reaches = [*accumulate(reversed(one.exactly), initial=0.0)][::-1]
        short = [*one.below, one.fails + reaches[0]]
        rising, more = [0.0] * len(reaches), []
        for count in counts:
            more.append(plus(times(count, short), rising))
            rising = times(count, reaches)
            yield
        counts = [*more, rising]
    enough, too_few = (yield from _added_up(counts[setup.needed :])), (yield from _added_up(counts[: setup.needed]))
    level = [max(reach - above, 0.0) for reach, above in pairwise(enough)]
    yield
    b_fails = prod(one.fails for one in opposing)
    return OneThrow(
        dot(best, enough[1:]) + b_fails * enough[0], dot(best, too_few), dot(best, level), b_fails * too_few[0]
    )


def _added_up(columns: list[ByRank]) -> Work[ByRank]:
    total = columns[0]
    for column in columns[1:]:
        total = plus(total, column)
        yield
    return total
