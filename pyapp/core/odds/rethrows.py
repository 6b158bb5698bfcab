"""Odds where those tied for first throw again, until one is left.

A group of seats is a bit mask here, and 0 stands for nobody.

Take a d3 against a d2. Of six throws the d3 wins three, the d2 wins one, and two are ties. A tie starts it all
again, so the wins are shared three to one:

>>> from pyapp.core.work import finish
>>> d3 = SeatChances(exactly=[1 / 3, 1 / 3, 1 / 3], below=[0, 1 / 3, 2 / 3], fails=0)
>>> d2 = SeatChances(exactly=[1 / 2, 1 / 2, 0], below=[0, 1 / 2, 1], fails=0)
>>> work = rethrown({1: d3, 2: d2}, outside=[1, 1, 1], rolloff=False, fixed=(), can_foresee=lambda: True)
>>> {seat: round(chance, 9) for seat, chance in finish(work).items()}
{0: 0.0, 1: 0.75, 2: 0.25}

Why the result is right to 1e-9. A contest ends only once, so a chance that is left out on the way moves no seat's
figure by more than that chance. For each size of group three things are left out, each of at most _SLACK:

1. Groups that hardly ever throw. Each has an equal share of _SLACK.
2. Ranks so low that the best of a group is hardly ever below them.
3. Ranks so high that two seats hardly ever reach them together. Whoever does reach one is taken to lead alone.

The last two are weighed by how often the groups throw, so rethrows cannot multiply them. Where all groups of a size
throw less than 2·_SLACK times, they are left out in place of those two. Twelve seats make 11 sizes, and
11 · 3 · 2e-11 = 6.6e-10.

The rest of the 1e-9 is for summing only every few ranks. That error is measured, not proved: `_stride` tries it on
sample curves of the set-up at hand, and the tests compare whole results with and without it.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from itertools import product
from math import prod

from pyapp.core.odds.columns import all_but_each, dot, plus, times
from pyapp.core.odds.ranks import ByRank, SeatChances
from pyapp.core.ties import after_a_tie
from pyapp.core.work import Work

_SLACK = 2e-11
_FEW_RANKS = 100
_MANY_RANKS = 1000  # with more, each column is a step of its own
_STRIDES = (37, 29, 23, 19, 17, 13, 11, 7, 5, 3, 2)

Column = Sequence[float]  # one chance for each rank that matters


def _packed(column: ByRank) -> Column:
    """Thousands of columns are held at once. As lists, they stop the page while the garbage collector walks them."""
    if len(column) <= _FEW_RANKS:
        return column
    from array import array  # most tables never need it

    return array("d", column)


def rethrown(
    by_seat: dict[int, SeatChances],
    outside: ByRank,
    rolloff: bool,
    fixed: Collection[int],
    can_foresee: Callable[[], bool],
) -> Work[dict[int, float]]:
    """The wins of these seats, where `outside` is the chance that nobody else stands in the way of each rank."""
    seats, everyone = list(by_seat), list(by_seat.values())
    stride = (yield from _stride(everyone, outside)) if len(seats) > 3 and len(outside) > 100 else 1
    ties = _Ties(everyone, stride)
    yield from ties.start(outside)
    wins = dict.fromkeys((0, *seats), 0.0)
    not_rolling = sum(1 << place for place, seat in enumerate(seats) if seat in fixed)
    for size in range(len(seats), 1, -1):
        groups = ties.by_size[size]
        yield from ties.gather(groups)
        throws = {}  # how often each group throws again, on average
        for group in groups:
            leads, members = ties.leads[group], ties.members[group]
            if not group & ~not_rolling:
                wins[0] += leads
            elif rolloff:
                for place in members:
                    wins[seats[place]] += leads / size
            elif leads * len(groups) > _SLACK / 101:
                how_often, gives_up = after_a_tie(ties.all_level(group), can_foresee)
                wins[0] += leads * gives_up
                if (again := leads * how_often) * len(groups) > _SLACK:
                    throws[group] = again
                    wins[0] += again * prod(everyone[place].fails for place in members)
                yield
        if size == len(seats):
            yield from ties.all_throw(outside, sum(throws.values()))
        else:
            yield from ties.drop_the_beaten(size, throws)
    yield from ties.gather(ties.by_size[1])
    return wins | {seat: wins[seat] + ties.leads[1 << place] for place, seat in enumerate(seats)}


class _Ties:
    """Follows the chance as it flows from each group that throws down to the smaller group that leads.

    Pairing every group with every subgroup would take 3ⁿ steps. Dropping the beaten one at a time, in seat order, lets
    groups share that work: n·2ⁿ steps, each across all ranks at once. Large groups seldom tie, so only their likeliest
    ranks matter.
    """

    def __init__(self, everyone: Sequence[SeatChances], stride: int) -> None:
        self.everyone = everyone
        self.stride = stride
        self.exactly = [one.exactly[::stride] for one in everyone]
        self.below = [one.below[::stride] for one in everyone]
        self.members: list[tuple[int, ...]] = [()]
        for place in range(len(everyone)):
            self.members += [(*members, place) for members in self.members]
        self.by_size = defaultdict[int, list[int]](list)
        for group, members in enumerate(self.members):
            self.by_size[len(members)].append(group)
        self.leads = [0.0] * len(self.members)  # the chance that each group comes to be those in first place
        self.levels: _Products
        self.ranks = slice(0, 0)
        # For each group, by who was dropped last: the chance that all who were dropped threw below each rank.
        self.beaten: dict[int, dict[int, Column]] = {}

    def start(self, outside: ByRank) -> Work[None]:
        ones = [1.0] * len(self.below[0])
        self.levels = yield from _products(self.exactly, [ones] * len(self.below), ones)
        self.leads[-1] = self.stride * dot(times(*self.levels.halves(len(self.leads) - 1)), outside[:: self.stride])

    def all_throw(self, outside: ByRank, again: float) -> Work[None]:
        """The first throw, and those of the whole group again. With one group to start from, no dropping is needed."""
        ranks = self._ranks_that_matter(1 + again, len(self.everyone), reaching=1)
        exactly, below = ([column[ranks] for column in columns] for columns in (self.exactly, self.below))
        leading = yield from _products(exactly, below, [chance + again for chance in outside[:: self.stride][ranks]])
        for group in range(1, len(self.leads) - 1):
            self.leads[group] = self.stride * dot(*leading.halves(group))
            if not group % 4:
                yield

    def all_level(self, group: int) -> float:
        return self.stride * dot(*self.levels.halves(group))

    def gather(self, groups: list[int]) -> Work[None]:
        """Add up what has reached each group from above, and with it the chance that the group leads."""
        for group in filter(self.beaten.__contains__, groups):
            arriving = self.beaten[group]
            so_far: Column = []
            for place in sorted(arriving):
                so_far = plus(so_far, arriving[place]) if so_far else list(arriving[place])
                arriving[place] = _packed(so_far)
            left, right = self.levels.halves(group)
            self.leads[group] += self.stride * dot(times(left[self.ranks], right[self.ranks]), so_far)
            yield

    def drop_the_beaten(self, size: int, throws: dict[int, float]) -> Work[None]:
        narrow, arrived = self.ranks, self.beaten
        if not arrived and sum(throws.values()) < 2 * _SLACK:
            return
        ranks = self._ranks_that_matter(max(sum(throws.values()), 2 * _SLACK), size, reaching=2)
        if arrived:
            ranks = slice(min(ranks.start, narrow.start), max(ranks.stop, narrow.stop))
        before, after = [0.0] * (narrow.start - ranks.start), [0.0] * (ranks.stop - narrow.stop)
        below = [column[ranks] for column in self.below]
        self.ranks, self.beaten = ranks, defaultdict(dict)
        higher = [self.stride * sum(column[ranks.stop :]) for column in self.exactly]
        for group in self.by_size[size]:
            arriving, again = arrived.pop(group, {}), throws.get(group, 0.0)
            for place in self.members[group] if again else ():  # whoever throws higher than these ranks does so alone
                self.leads[1 << place] += again * higher[place]
            flow: ByRank = []
            for place in range(len(below)) if arriving or again else ():
                if place in arriving:
                    flow = [*before, *arriving[place], *after]
                elif group >> place & 1 and (flow or again):
                    self.beaten[group ^ 1 << place][place] = _packed(
                        [(chance + again) * less for chance, less in zip(flow, below[place], strict=True)]
                        if flow
                        else [again * less for less in below[place]]
                    )
                    if len(below[place]) > _MANY_RANKS:
                        yield
            yield

    def _ranks_that_matter(self, throws: float, size: int, reaching: int) -> slice:
        """The best of `size` throws is as good as never lower than these, and `reaching` of them never higher."""
        everyone, every = self.everyone, range(len(self.everyone[0].below))
        tops = [one.below[-1] + one.exactly[-1] for one in everyone]

        def best_is_below(at: int) -> float:
            return throws * prod(sorted(one.below[at] for one in everyone)[-size:])

        def some_reach(at: int) -> float:
            return throws * sum(top - one.below[at] for top, one in zip(tops, everyone, strict=True)) ** reaching

        start = max(bisect_left(every, _SLACK, key=best_is_below) - 1, 0)
        stop = max(bisect_left(every, -_SLACK, key=lambda at: -some_reach(at)), start + 1)
        return slice(start // self.stride, -(-stop // self.stride))


class _Products:
    """For every group, a product over all seats, held as two halves so that 2·2^(n/2) columns serve 2ⁿ groups."""

    def __init__(self, left: list[Column], right: list[Column]) -> None:
        self.left = left
        self.right = right

    def halves(self, group: int) -> tuple[Column, Column]:
        right, left = divmod(group, len(self.left))
        return self.left[left], self.right[right]


def _products(members: list[ByRank], others: list[ByRank], start: ByRank) -> Work[_Products]:
    halves: tuple[list[Column], list[Column]] = [start], [[1.0] * len(start)]
    for place, factors in enumerate(zip(others, members, strict=True)):
        half = halves[place >= len(members) // 2]
        doubled = []
        for factor, column in product(factors, half):
            doubled.append(_packed(times(column, factor)))
            yield
        half[:] = doubled
    return _Products(*halves)


def _stride(everyone: Sequence[SeatChances], outside: ByRank) -> Work[int]:
    """Many dice make smooth curves, whose sums over every 20th rank are as good as over all. Find how far that holds.

    It is tried on three curves: each seat's throw, its outright win, and its tie with an equal.
    """
    curves = []
    beaten = yield from all_but_each([one.below for one in everyone], outside)
    for one, others in zip(everyone, beaten, strict=True):
        outright = times(one.exactly, others)
        curves += [(curve, sum(curve)) for curve in (one.exactly, outright, times(outright, one.exactly))]
        yield
    for stride in _STRIDES:
        samples = ((sum(curve[start::stride]), whole) for curve, whole in curves for start in (0, 1))
        if all(abs(stride * sample - whole) < _SLACK for sample, whole in samples):
            return stride
        yield
    return 1
