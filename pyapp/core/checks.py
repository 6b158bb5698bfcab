"""All that a set-up can get wrong. The engine and the odds refuse it, and the form shows it by its field."""

from collections.abc import Container, Iterator

from pyapp.core.contestant import FIXED_KINDS, SIDES
from pyapp.core.dice.die import MAX_POOL
from pyapp.core.faults import Fault
from pyapp.core.setup import MAX_SEATS, MODES, NEEDS, SERIES_LIMITS, Setup

_SERIES_LENGTHS = (0, *range(SERIES_LIMITS[0], SERIES_LIMITS[1] + 1))


def check(setup: Setup) -> None:
    if fault := first_fault(setup):
        raise fault


def first_fault(setup: Setup) -> Fault | None:
    """In this order, since each kind of check relies on those before it."""
    for key, value, offered in _choices(setup):
        if value not in offered:
            return Fault("not-offered", key, value=value, offered=offered)
    return next(blanks(setup), None) or next(iter(faults(setup)), None)


def _choices(setup: Setup) -> Iterator[tuple[str, object, Container[object]]]:
    """Each key, its value and those on offer. A form reads its fields against the same lists."""
    rule = setup.rule
    yield "seats", len(setup.contestants), range(2, MAX_SEATS + 1)
    yield "tie", setup.tie, rule.ties
    yield "mode", setup.mode, MODES
    yield "need", setup.need, NEEDS
    yield "first", setup.first, _SERIES_LENGTHS
    yield "lead", setup.lead, _SERIES_LENGTHS
    yield "auto", setup.auto, (None, *setup.seats)
    for seat, contestant in enumerate(setup.contestants, 1):
        yield f"edge{seat}", contestant.edge, (0, *rule.edges)
        yield f"fixed{seat}", contestant.fixed, ("", *FIXED_KINDS)
        yield f"side{seat}", contestant.side, SIDES
        if not rule.takes_notation:
            yield f"roll{seat}", contestant.roll, (None,)


def blanks(setup: Setup) -> Iterator[Fault]:
    """Only of those who play: an automatic win needs no scores."""
    for seat in setup.playing:
        contestant = setup.at(seat)
        if setup.rule.takes_notation and not contestant.fixed:
            if contestant.roll is None:
                yield Fault("blank-roll", f"roll{seat}")
        elif contestant.score is None:
            yield Fault("blank-score", f"score{seat}")


def faults(setup: Setup) -> list[Fault]:
    """Why these values, each fine by itself, cannot be played together. Blank values are not its concern."""
    found = [fault for seat in setup.seats for fault in _seat_faults(setup, seat)]
    if setup.mode == "sides":
        found += [Fault("empty-side", "mode", side=side) for side in SIDES if not setup.on_side(side)]
    elif setup.has_series and len(setup.contestants) > 2:
        found.append(Fault("crowded-series", "first" if setup.first else "lead"))
    if setup.first and setup.lead:
        found.append(Fault("two-kinds-of-series", "lead"))
    if setup.playing and all(setup.at(seat).fixed for seat in setup.playing):
        found.append(Fault("nobody-rolls", f"fixed{setup.playing[0]}"))
    return found


def _seat_faults(setup: Setup, seat: int) -> Iterator[Fault]:
    rule, contestant = setup.rule, setup.at(seat)
    if contestant.fixed:
        if not rule.takes_fixed:
            yield Fault("no-fixed-number", f"fixed{seat}")
        elif contestant.bonus.dice:
            yield Fault("fixed-with-dice", f"bonus{seat}")
        return
    if contestant.bonus.dice and not rule.takes_bonus_dice:
        yield Fault("no-bonus-dice", f"bonus{seat}")
    if rule.pool and contestant.target > MAX_POOL:
        yield Fault("pool-too-big", f"score{seat}", dice=contestant.target)
    if rule.scores and contestant.score is not None and contestant.score not in rule.scores:
        yield Fault("no-such-score", f"score{seat}", score=contestant.score, scores=rule.scores)
