"""Tussle's odds beside icepool's, both in this interpreter, with caches cold.

icepool gives exact fractions where Tussle gives floats. It is given the same rule to judge each reading with.
"""

import random
from collections.abc import Callable
from functools import cache, partial, reduce
from math import ceil, isclose, log
from operator import add
from statistics import median
from time import process_time
from typing import Any

import icepool

from pyapp import games
from pyapp.core.dice.hands import Hand, Roll
from pyapp.core.dice.notation import Group, Notation
from pyapp.core.dice.percentile import Percentile
from pyapp.core.odds import ranks
from pyapp.core.odds.winning import Odds, odds
from pyapp.core.result import NOBODY
from pyapp.core.setup import Seats, Setup
from pyapp.core.ties import TIE_BREAKS
from pyapp.core.work import finish
from pyapp.formats.setups.reading import checked_setup
from pyapp.games import red, v5
from tools.bench.rig import Rig, Rows, interleaved, random_setup

SMALL = ("2d6+1d8", "4d6kh3", "3d6!", "2d20kl1+4", "8d10!cs>=8", "2d6ro<=2", "{d8!,d6!}kh1")
LARGE = ("10d100", "10d6!", "5d10!!kh3", "12d20kh6", "30d6dl1")

type Die = Any


def with_tussle(setup: Setup) -> Odds:
    ranks.forget()
    return finish(odds(setup))


def _roll(roll: Roll) -> Die:
    faces = roll.die.faces
    die = plain = icepool.Die(list(faces))
    if roll.reroll is not None:
        die = plain.reroll(range(faces[0], roll.reroll + 1), depth=1)
    if roll.explode:  # as deep as 1e-9 needs
        die = die.explode(depth=ceil(log(1e10 * roll.dice, len(faces))) - 1)
    if (at_least := roll.at_least) is not None:
        die = die.map(
            lambda total: total // len(faces) + (total % len(faces) >= at_least) if roll.explode else total >= at_least
        )
    if roll.keep:
        return (die.lowest if roll.lowest else die.highest)(roll.dice, roll.keep)
    return roll.dice @ die


def _reading(hand: Hand) -> Die:
    d10 = icepool.Die(list(range(1, 11)))
    if isinstance(hand, Roll):
        return _roll(hand)
    if isinstance(hand, Notation):
        return reduce(add, (_reading(term) if sign > 0 else -_reading(term) for sign, term in hand.terms)) + hand.number
    if isinstance(hand, Group):
        return (icepool.lowest if hand.lowest else icepool.highest)(*map(_reading, hand.members), keep=hand.keep)
    if isinstance(hand, Percentile):
        return 10 * ((d10.lowest if hand.lowest else d10.highest)(hand.tens) - 1) + d10
    if isinstance(hand, v5.Pool):
        counts = hand.dice @ d10.map(lambda face: icepool.Vector((int(face >= 6), int(face == 10))))
        return counts.map(lambda both: both[0] + both[1] // 2 * 2, star=False)
    assert hand is red.CHECK
    return d10.map({1: 1 - d10, 10: 10 + d10})


def with_icepool(setup: Setup) -> Odds:
    """Folds the seats in one at a time, which is far kinder to icepool than listing every joint throw."""
    icepool.Pool.clear_cache()
    vars(icepool.evaluator.sum_evaluator).pop("_cache", None)
    rule, (claim, then), reading = setup.rule, TIE_BREAKS[setup.tie], cache(_reading)

    def ranked(seat: int) -> Die:
        attempt = setup.attempt(seat)
        return reading(attempt.hand).map(lambda value: (rule.judge(value, attempt.target, attempt).rank, (seat,)))

    def lead(ahead: Any, throw: Any) -> Any:
        return (ahead[0], ahead[1] + throw[1]) if ahead[0] == throw[0] else max(ahead, throw)

    @cache
    def winner(seats: Seats) -> Die:
        def settle(front: Any) -> Any:
            if not rule.can_win(front[0]):
                return 0
            claims = {seat: claim(seat, setup.at(seat).target) for seat in front[1]}
            tied = tuple(seat for seat in claims if claims[seat] == max(claims.values()))
            if len(tied) == 1 or then == "rolloff":
                return icepool.Die(list(tied)) if len(tied) > 1 else tied[0]
            return 0 if then == "draw" else icepool.Reroll if tied == seats else winner(tied)

        front = reduce(partial(icepool.map, lead, star=False), (dice[seat] for seat in seats))
        return front.map(settle, star=False)

    dice = {seat: ranked(seat) for seat in setup.seats}
    return {str(seat or NOBODY): float(winner(setup.seats).probability(seat)) for seat in (*setup.seats, 0)}


def _times_faster(fields: dict[str, str], runs: int) -> float:
    setup = checked_setup(fields)
    found: dict[object, Odds] = {}

    def timed(compute: Callable[[Setup], Odds]) -> float:
        start = process_time()
        found[compute] = compute(setup)
        return process_time() - start

    with_tussle(setup)  # its imports
    took = interleaved(runs, {"ours": partial(timed, with_tussle), "theirs": partial(timed, with_icepool)})
    if not all(isclose(chance, found[with_icepool][key], abs_tol=1e-9) for key, chance in found[with_tussle].items()):
        raise AssertionError(f"icepool disagrees on {fields}")
    return took["theirs"] / took["ours"]


def beside_icepool(rig: Rig | None = None) -> Rows:
    ratios = []
    for id in (id for id in games.IDS if id != "dice"):
        duel = _times_faster(random_setup(id, 2), 5)
        crowd = _times_faster(random_setup(id, 3) | {"tie": "reroll"}, 1)
        ratios.append(duel)
        yield (
            f"Odds beside icepool: `{id}`, a duel; three with rerolled ties",
            f"{duel:.0f}×; {crowd:.0f}×",
            "3×",
            min(duel, crowd) >= 3,
        )
    for size, notations, runs in (("small", SMALL, 5), ("large", LARGE, 1)):
        each = {
            roll: _times_faster(
                {"rule": "dice", "roll1": roll, "roll2": roll, "score2": str(random.randrange(4))}, runs
            )
            for roll in notations
        }
        ratios += each.values()
        worst = min(each, key=each.__getitem__)
        measured = f"at least {each[worst]:.0f}× (`{worst}`); median {median(each.values()):.0f}×"
        yield f"Odds beside icepool: {size} notation", measured, "3×", each[worst] >= 3
    yield "Odds beside icepool: the median of all these duels", f"{median(ratios):.0f}×", "10×", median(ratios) >= 10
