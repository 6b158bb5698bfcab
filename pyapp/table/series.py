"""A series: two seats or sides, until one has won enough contests. The standing is always counted from the history."""

from collections.abc import Mapping
from typing import NamedTuple

from pyapp.core.series import points, rivals, taken_by
from pyapp.core.setup import Setup
from pyapp.formats.contests.stored import Contest
from pyapp.table.value import Counted, FindContest, Table
from pyapp.text.words import same_name


class Standing(NamedTuple):
    wins: dict[str, int]  # by seat or side
    winner: str  # "" while it goes on


def is_a_series(setup: Setup) -> bool:
    in_sides = setup.mode == "sides" and setup.on_side("a") and setup.on_side("b")
    return bool(setup.has_series and (in_sides or (setup.mode != "sides" and len(setup.contestants) == 2)))


def length_of(setup: Setup) -> int:
    """On one scale, for a stepper: 0 is one roll, 1 is best of 3, 2 best of 5, and −1 is a lead of 2."""
    return 1 - setup.lead if setup.lead else max(setup.first - 1, 0)


def length_fields(length: int) -> dict[str, str]:
    return {"first": str(length + 1) if length > 0 else "", "lead": str(1 - length) if length < 0 else ""}


def running(table: Table, find: FindContest) -> tuple[Counted, ...]:
    """The contests that count. The series before is kept too, and is back if all those since have been deleted."""
    start = max((at for at, one in enumerate(table.series) if one.opens), default=0)
    latest = table.series[start:]
    return latest if not start or any(find(one.contest_id) for one in latest) else table.series[:start]


def standing(table: Table, find: FindContest) -> Standing:
    setup, winner = table.setup, ""
    acting, resisting = rivals(setup)
    wins = {acting: 0, resisting: 0}
    for contest_id, swapped, _ in running(table, find):
        if contest := find(contest_id):
            for party, gained in zip(
                reversed(rivals(setup)) if swapped else rivals(setup), _points(contest), strict=True
            ):
                wins[party] += gained
        if not winner and (taker := taken_by(setup, (wins[acting], wins[resisting]))) is not None:
            winner = rivals(setup)[taker]
    return Standing(wins, winner)


def _points(contest: Contest) -> tuple[int, ...]:
    """For whoever acted, and whoever resisted. A stored winner counts even where today's rule would not agree."""
    if result := contest.replay():
        return tuple(points(result).values())
    return int(contest.winners[0] in ("1", "a")), int(contest.winners[0] in ("2", "b"))


def with_contest(table: Table, contest_id: str, find: FindContest) -> tuple[Counted, ...]:
    """After a finished series, it is the first of the next."""
    if not table.setup.has_series:
        return ()
    so_far = running(table, find)
    if standing(table, find).winner:
        return (*so_far, Counted(contest_id, opens=True))
    return (*(table.series if so_far[-1:] == table.series[-1:] else so_far), Counted(contest_id))


def joined(table: Table, other: Table) -> tuple[Counted, ...]:
    """If two tables are still of one series, as in two tabs or after Back, it has the contests of both."""
    ours, theirs = table.series, other.series
    known = {one.contest_id: one for one in ours}
    shared = next((one for one in theirs if one.contest_id in known), None)
    names = [{same_name(one.get("name")) for one in each.contestants} for each in (table, other)]
    if not (shared and length_of(table.setup) == length_of(other.setup) and names[0] & names[1]):
        return ours
    turned = shared.swapped != known[shared.contest_id].swapped
    more = [one._replace(swapped=one.swapped != turned) for one in theirs if one.contest_id not in known]
    return tuple(sorted([*ours, *more]))


def carried_on(before: Table, after: Table, new_seats: Mapping[int, int]) -> tuple[Counted, ...]:
    """The series after an edit. `new_seats` has each contestant who stays, by the seat that they had."""
    if not before.series:
        return ()
    then, now = before.setup, after.setup
    if not (new_seats and is_a_series(now)) or not is_same_rule(then, now):
        return ()
    changed_role = {then.acts(old) != now.acts(new) for old, new in new_seats.items()}
    if changed_role == {True}:
        return tuple(one._replace(swapped=not one.swapped) for one in before.series)
    # Someone may change sides, but two allies who are left alone are not the rivals that they were.
    return () if True in changed_role and now.mode != "sides" else before.series


def is_same_rule(one: Setup, other: Setup) -> bool:
    """A house rule under a new name is the same rule."""
    if one.rule.house and other.rule.house:
        return one.rule.house._replace(name="") == other.rule.house._replace(name="")
    return one.rule == other.rule
