"""Each seat's or side's chance to win, right to 1e-9. Only what is certain is 1, and only what cannot happen is 0."""

from collections.abc import Callable, Hashable
from functools import cache
from math import prod

from pyapp.core.checks import check
from pyapp.core.odds.columns import all_but_each, dot, plus, times
from pyapp.core.odds.ranks import TRACE, ByRank, SeatChances, seat_chances
from pyapp.core.odds.rethrows import rethrown
from pyapp.core.result import NOBODY
from pyapp.core.setup import Seats, Setup
from pyapp.core.ties import ACTOR, TIE_BREAKS, TIES_BETWEEN_SIDES, after_a_tie
from pyapp.core.work import Work

type Odds = dict[str, float]  # by seat or side, and NOBODY

ALMOST = 1 - 1e-15


def odds_key(setup: Setup) -> Hashable:
    """Equal for set-ups that must have the same odds."""
    alike = (one._replace(name="", stat="", bonus=one.bonus._replace(modifiers=())) for one in setup.contestants)
    return setup._replace(contestants=tuple(alike), first=0, lead=0)


def odds(setup: Setup) -> Work[Odds]:
    """One against each: seat 1's figure is for beating them all, and each other is for beating seat 1."""
    check(setup)
    if setup.mode == "sides":
        return (yield from _between_sides(setup))
    if setup.mode == "each" and len(setup.contestants) > 2:
        return (yield from _one_against_each(setup))
    if setup.auto:
        return dict.fromkeys((*map(str, setup.seats), NOBODY), 0.0) | {str(setup.auto): 1.0}
    return (yield from _all_against_all(setup, (yield from seat_chances(setup, setup.seats))))


def settled(chances: Odds) -> Odds:
    """A sum of floats is never exactly 1, but what cannot happen is exactly 0."""
    certain = sum(map(bool, chances.values())) == 1
    return {key: float(bool(chance)) if certain else min(chance, ALMOST) for key, chance in chances.items()}


def _foresight(setup: Setup) -> Callable[[], bool]:
    """It is asked only where ties are likely, so most tables never need it."""

    @cache
    def can_foresee() -> bool:
        from pyapp.core.odds.effort import can_foresee_ties

        return can_foresee_ties(setup)

    return can_foresee


def _all_against_all(setup: Setup, everyone: dict[int, SeatChances]) -> Work[Odds]:
    claim, then = TIE_BREAKS[setup.tie]
    claims = {seat: claim(seat, setup.at(seat).target) for seat in everyone}
    wins = dict.fromkeys(everyone, 0.0) | {0: prod(one.fails for one in everyone.values())}
    fixed = [seat for seat in everyone if setup.at(seat).fixed]
    for own in sorted(set(claims.values())):
        # Those with a better claim must throw less, and those with a worse one may also tie.
        outside = [1.0] * len(next(iter(everyone.values())).below)
        equals = {}
        for seat, one in everyone.items():
            if claims[seat] == own:
                equals[seat] = one
            else:
                outside = times(outside, one.below if claims[seat] > own else plus(one.below, one.exactly))
                yield
        found = yield from _outright(equals, outside)
        if then != "draw" and found[0]:
            again = yield from rethrown(equals, outside, then == "rolloff", fixed, _foresight(setup))
            # Outright wins are counted rank by rank, so they hold the traces that the quicker sums can miss.
            found = {seat: max(chance, found[seat] if seat else 0.0) for seat, chance in again.items()}
        for seat, chance in found.items():
            wins[seat] += chance
    return settled({str(seat or NOBODY): chance for seat, chance in wins.items()})


def _outright(equals: dict[int, SeatChances], outside: ByRank) -> Work[dict[int, float]]:
    """Each seat's chance to lead alone and, under 0, the chance that several lead."""
    others = yield from all_but_each([one.below for one in equals.values()], outside)
    found = {}
    for (seat, one), rest in zip(equals.items(), others, strict=True):
        found[seat] = dot(one.exactly, rest)
        yield
    none, single, several = outside, [0.0] * len(outside), [0.0] * len(outside)
    for one in equals.values() if len(equals) > 1 else ():
        several = plus(times(several, one.below), times(plus(several, single), one.exactly))
        single = plus(times(single, one.below), times(none, one.exactly))
        none = times(none, one.below)
        yield
    return found | {0: sum(several)}


def _one_against_each(setup: Setup) -> Work[Odds]:
    rivals: Seats = setup.seats[1:]
    if setup.auto == ACTOR:
        return {"1": 1.0} | dict.fromkeys(map(str, rivals), 0.0)
    everyone = yield from seat_chances(setup, setup.playing)
    actor, wins, pairs_won = everyone[ACTOR], {}, []
    beats_all = actor.exactly
    for seat in rivals:
        if seat == setup.auto:
            wins[str(seat)] = 1.0
            pairs_won.append(0.0)
            continue
        rival = everyone[seat]
        pair = yield from _all_against_all(setup, {ACTOR: actor, seat: rival})
        wins[str(seat)] = pair[str(seat)]
        pairs_won.append(pair["1"])
        level = dot(actor.exactly, rival.exactly)
        takes_tie = min(max(pair["1"] - dot(actor.exactly, rival.below), 0.0) / level, 1.0) if level else 0.0
        beats_all = times(beats_all, plus(rival.below, (chance * takes_tie for chance in rival.exactly)))
        yield
    worst = min(pairs_won)
    return {"1": worst if worst in (0, 1) else min(max(sum(beats_all), TRACE), ALMOST)} | wins


def _between_sides(setup: Setup) -> Work[Odds]:
    if setup.auto:
        return {"a": 0.0, "b": 0.0, NOBODY: 0.0, setup.at(setup.auto).side: 1.0}
    from pyapp.core.odds.sides import one_throw

    a, b, tie, failure = yield from one_throw(setup)
    wins = {"a": a, "b": b, NOBODY: failure}
    if setup.tie in TIES_BETWEEN_SIDES:
        wins[TIES_BETWEEN_SIDES[setup.tie]] += tie
        return settled(wins)
    how_often, gives_up = after_a_tie(tie, _foresight(setup))
    wins = {key: chance * (1 + tie * how_often) for key, chance in wins.items()}
    wins[NOBODY] += tie * gives_up
    return settled(wins)
