"""First to so many wins, or to a lead of so many, between two seats or two sides."""

from bisect import bisect_right
from itertools import accumulate

from pyapp.core.checks import check
from pyapp.core.odds.ranks import TRACE, rank_chances
from pyapp.core.odds.winning import Odds, odds, settled
from pyapp.core.result import NOBODY, Result
from pyapp.core.rule import SUCCESS, Rank
from pyapp.core.setup import Setup
from pyapp.core.ties import TIE_BREAKS
from pyapp.core.work import Work

type Wins = tuple[int, int]  # of whoever acts, and whoever resists


def rivals(setup: Setup) -> tuple[str, str]:
    return ("a", "b") if setup.mode == "sides" else ("1", "2")


def points(result: Result) -> dict[str, int]:
    """What this contest adds to each one's wins."""
    setup, verdict = result.setup, result.verdicts[0]
    worth = 1
    if _double_lead(setup) and verdict.compared:
        winner, loser = verdict.compared
        worth += winner.outcome.value - loser.outcome.value >= _double_lead(setup)
    return {rival: worth if rival == verdict.winner else 0 for rival in rivals(setup)}


def taken_by(setup: Setup, wins: Wins) -> int | None:
    """Which of the two has taken the series with these wins: 0 or 1."""
    for one, other in ((0, 1), (1, 0)):
        if (wins[one] - wins[other] >= setup.lead) if setup.lead else (wins[one] >= setup.first):
            return one
    return None


def series_odds(setup: Setup, wins: dict[str, int]) -> Work[Odds]:
    """Each one's chance to take the series from here. A ruling lasts for one contest, so it is left out."""
    setup = setup._replace(auto=None)
    check(setup)
    one, other = rivals(setup)
    so_far = wins.get(one, 0), wins.get(other, 0)
    if (taker := taken_by(setup, so_far)) is not None:
        return {one: float(taker == 0), other: float(taker == 1), NOBODY: 0.0}
    each = yield from odds(setup)
    if not each[one] + each[other]:
        return {one: 0.0, other: 0.0, NOBODY: 1.0}
    doubles = (yield from _doubles(setup)) if _double_lead(setup) else (0.0, 0.0)
    gains = {(1, 0): each[one] - doubles[0], (2, 0): doubles[0], (0, 1): each[other] - doubles[1], (0, 2): doubles[1]}
    taken = yield from _played_out(setup, so_far, {gain: chance for gain, chance in gains.items() if chance > 0})
    chances = {party: max(taken[at], TRACE) if each[party] else 0.0 for at, party in enumerate((one, other))}
    return settled(chances | {NOBODY: 0.0})


def _played_out(setup: Setup, start: Wins, gains: dict[Wins, float]) -> Work[list[float]]:
    """Each one's chance to take it, given the chance of each gain in one contest. Draws need not be among them.

    Each standing in turn is taken out, by joining the ways into it to the ways out of it. Under a lead a standing can
    come round again, so a way back to itself is left out, as a draw is.
    """

    def counted(wins: Wins) -> Wins:
        level = min(wins) if setup.lead else 0  # only the difference matters
        return wins[0] - level, wins[1] - level

    start = counted(start)
    ways: dict[Wins, dict[Wins, float]] = {}
    waiting = [start]
    while waiting:
        if (at := waiting.pop()) not in ways and taken_by(setup, at) is None:
            ways[at] = {counted((at[0] + one, at[1] + other)): chance for (one, other), chance in gains.items()}
            waiting += ways[at]
    for gone in reversed([at for at in ways if at != start]):
        onward = _shares(ways.pop(gone), gone)
        for way in ways.values():
            if through := way.pop(gone, 0.0):
                for at, share in onward.items():
                    way[at] = way.get(at, 0.0) + through * share
        yield
    ends = _shares(ways[start], start)
    return [sum(share for at, share in ends.items() if taken_by(setup, at) == taker) for taker in (0, 1)]


def _shares(way: dict[Wins, float], but: Wins) -> dict[Wins, float]:
    total = sum(chance for at, chance in way.items() if at != but)
    return {at: chance / total for at, chance in way.items() if at != but}


def _double_lead(setup: Setup) -> int:
    return 0 if setup.mode == "sides" else setup.rule.double_lead


def _doubles(setup: Setup) -> Work[tuple[float, float]]:
    """Each seat's chance to win a contest by the lead that counts twice."""
    first, second = (yield from rank_chances(setup, 1)), (yield from rank_chances(setup, 2))
    claim, then = TIE_BREAKS[setup.tie]
    rethrown = then == "reroll" and claim(1, setup.at(1).target) == claim(2, setup.at(2).target)
    throws = 1 / (1 - sum(chance * second.get(rank, 0.0) for rank, chance in first.items())) if rethrown else 1
    first, second = _as_shown(setup, 1, first), _as_shown(setup, 2, second)
    found = []
    for own, others in ((first, second), (second, first)):
        yield
        ranks = sorted(others)
        up_to = [0.0, *accumulate(others[rank] for rank in ranks)]
        yield
        behind = (up_to[bisect_right(ranks, (tier, lead - setup.rule.double_lead))] for tier, lead in own)
        found.append(throws * sum(chance * less for chance, less in zip(own.values(), behind, strict=True)))
    return found[0], found[1]


def _as_shown(setup: Setup, seat: int, chances: dict[Rank, float]) -> dict[Rank, float]:
    """A lead is counted from a fixed number itself, without the half point that keeps it from tying."""
    contestant = setup.at(seat)
    return {(SUCCESS, contestant.target): 1.0} if contestant.fixed else chances
