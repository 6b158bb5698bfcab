"""The chance of each rank that one throw can give a seat, from the rule's own judgement of each reading."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from pyapp.core.dice.distribution import Distribution, added
from pyapp.core.dice.hands import Hand
from pyapp.core.dice.notation import Notation
from pyapp.core.rule import Attempt, Rank, Rule, fixed_outcome
from pyapp.core.setup import Seats, Setup
from pyapp.core.work import Work

# The chance given to a lowest or highest reading that was cut as negligible. What can happen then never comes out as 0.
TRACE = 1e-20

_JUDGED_AT_ONCE = 500
_REMEMBERED = 48
_known: dict[object, Any] = {}

type ByRank = list[float]  # one chance for each rank that can win, worst first


def forget() -> None:
    _known.clear()


def _remembered[T](key: object, work: Callable[[], Work[T]]) -> Work[T]:
    found: T = _known.pop(key, None) or (yield from work())
    _known[key] = found
    if len(_known) > _REMEMBERED:
        del _known[next(iter(_known))]
    return found


def _distribution(hand: Hand) -> Work[Distribution]:
    return _remembered((type(hand), hand), hand.distribution)


def _readings(hand: Hand, distribution: Distribution) -> dict[int, float]:
    return dict.fromkeys(hand.span(), TRACE) | dict(distribution.items())


def only_rank(setup: Setup, seat: int) -> Rank | None:
    """The seat's rank, if no throw can change it. What the lowest and the highest throw share, all between them do."""
    contestant = setup.at(seat)
    if contestant.fixed:
        return fixed_outcome(contestant).rank
    attempt, bonuses = setup.attempt(seat), contestant.bonus.dice.span() if contestant.bonus.dice else (0,)
    ends = {setup.rule.judge(end, attempt.target + more, attempt).rank for end in attempt.span for more in bonuses}
    return ends.pop() if len(ends) == 1 else None


def rank_chances(setup: Setup, seat: int) -> Work[dict[Rank, float]]:
    if rank := only_rank(setup, seat):
        return {rank: 1.0}
    rule, attempt, bonus = setup.rule, setup.attempt(seat), setup.at(seat).bonus.dice
    return (
        yield from _remembered((rule.judge, type(attempt.hand), attempt, bonus), lambda: _judged(rule, attempt, bonus))
    )


def alike_at_the_top(rule: Rule, attempt: Attempt) -> range:
    """The high readings that share one rank, as all that are over a target may. The very highest can be special."""
    readings = range(*attempt.span)

    def rank(reading: int) -> Rank:
        return rule.judge(reading, attempt.target, attempt).rank

    if len(readings) < _JUDGED_AT_ONCE // 2:  # too few to be worth the search
        return readings[:0]
    last = rank(readings[-1])
    return readings[bisect_left(readings, True, key=lambda reading: rank(reading) == last) :]


def _judged(rule: Rule, attempt: Attempt, bonus: Notation | None) -> Work[dict[Rank, float]]:
    judge, target, chances = rule.judge, attempt.target, defaultdict[Rank, float](float)
    distribution = yield from _distribution(attempt.hand)
    if not bonus:
        distribution = distribution.merged(alike_at_the_top(rule, attempt))
    readings, bonuses = _readings(attempt.hand, distribution), {0: 1.0}
    if bonus:
        bonus_distribution = yield from _distribution(bonus)
        bonuses = _readings(bonus, bonus_distribution)
        if rule.slope and len(readings) > 3:
            # All but the ends can be added to the bonus first, and judged as one reading with a moving target.
            inner = Distribution(
                distribution.low,
                [0.0 if at in attempt.span else p for at, p in enumerate(distribution.chances, distribution.low)],
            )
            some = next(reading for reading in readings if reading not in attempt.span)
            moved = inner.shifted(-some)
            sums = yield from added(moved if rule.slope > 0 else moved.negated(), bonus_distribution)
            for steps, (more, chance) in enumerate(sums.items()):
                chances[judge(some, target + more, attempt)[:2]] += chance
                if not steps % _JUDGED_AT_ONCE:
                    yield
            readings = {end: readings[end] for end in attempt.span}
    steps = 0
    for more, bonus_chance in bonuses.items():
        for reading, chance in readings.items():
            chances[judge(reading, target + more, attempt)[:2]] += max(chance * bonus_chance, TRACE)
            steps += 1
            if not steps % _JUDGED_AT_ONCE:
                yield
    return dict(chances)


class SeatChances:
    """One seat's chance to throw exactly each rank, to throw below it, and to fail beyond winning."""

    def __init__(self, exactly: ByRank, below: ByRank, fails: float) -> None:
        self.exactly = exactly
        self.below = below
        self.fails = fails


def seat_chances(setup: Setup, seats: Seats) -> Work[dict[int, SeatChances]]:
    """Over the same ranks for all: those that any of them can win with."""
    chances, every = {}, list[Rank]()
    seen = set[Rank]()
    for seat in seats:
        chances[seat] = yield from rank_chances(setup, seat)
        yield
        # Each seat's ranks come in long runs, which sort quickly.
        every += [rank for rank in chances[seat] if rank not in seen]
        seen.update(chances[seat])
        yield
        every.sort()
        yield
    failing = [rank for rank in every if not setup.rule.can_win(rank)] if setup.rule.needs_success else []
    ranks, found = every[len(failing) :], {}
    for seat, own in chances.items():
        exactly = [own.get(rank, 0.0) for rank in ranks]
        fails = sum(own.get(rank, 0.0) for rank in failing)
        found[seat] = SeatChances(exactly, list(accumulate(exactly, initial=fails))[:-1], fails)
        yield
    return found
