"""Amending a stored contest. It changes that contest alone: the set-up for the next one stays as it is."""

from collections import Counter
from typing import NamedTuple

from pyapp.core.contest import Unfinished
from pyapp.core.setup import Setup
from pyapp.formats.contests.amending import Amendment, real_seats
from pyapp.formats.contests.stored import Contest
from pyapp.storage.history import History
from pyapp.table import bonuses, real_dice, story
from pyapp.table.editing import with_values
from pyapp.table.real_dice import Progress
from pyapp.table.series import is_same_rule
from pyapp.table.value import RealDice, Table


class Asking(NamedTuple):
    """An amendment that needs real dice which have never been thrown."""

    version: str  # the id of the version that it amends
    amendment: Amendment
    dice: RealDice
    progress: Progress

    def is_for(self, contest: Contest, amendment: Amendment) -> bool:
        return self.version == contest.id and self.amendment == amendment


def attempted(history: History, contest: Contest, amendment: Amendment, asking: Asking | None) -> Contest | Asking:
    """The new version, or the dice that it still needs. `asking` is what the last attempt gave."""
    dice, before, ask = RealDice(), Progress({}, {}), None
    if asking and asking.is_for(contest, amendment):
        dice, before = asking.dice, asking.progress
        ask = real_dice.seats_to_ask(dice, before)
    elif asking and asking.version == contest.id and not (amendment.picked or asking.amendment.picked):
        dice = RealDice(thrown=asking.dice.thrown)  # another bonus is no way to have dice thrown anew
    with_dice = amendment._replace(changes={**amendment.changes, **real_dice.dice_fields(dice, before)})
    try:
        return history.amend(contest, with_dice, dice.thrown, ask)
    except Unfinished as so_far:
        waiting = real_dice.after_a_throw(dice, before, so_far)
        if ask is None:
            waiting = waiting._replace(real=frozenset(real_seats(history.versions(contest.contest_id))))
        return Asking(contest.id, amendment, waiting, real_dice.progress_of(so_far))


def is_last_roll(table: Table, contest_id: str) -> bool:
    return table.last is not None and table.last.contest_id == contest_id


def amended(table: Table, contest_id: str, setup: Setup) -> Table:
    """The last roll comes back onto the cards, if they are still the ones that it was rolled on, and are free."""
    if not (table.last and is_last_roll(table, contest_id)):
        return table
    is_free = table.phase in ("setting up", "showing") and not table.form.problems.refusals
    if (
        is_free
        and table.last.cast == table.cast
        and _looks(setup) == _looks(table.setup)
        and is_same_rule(setup, table.setup)
    ):
        return table._replace(phase="tumbling", held=frozenset(), offers_undo=False)
    return table._replace(rolls=table.rolls + 1)


def _looks(setup: Setup) -> object:
    return setup.mode, [(one.name, one.side, one.fixed) for one in setup.contestants]


def with_changes_kept(table: Table, before: Setup, after: Setup) -> Table:
    """What an amendment of the last roll changed, for the next roll too, wherever those contestants sit now."""
    for then, now in story.seats_now(table).items():
        was, amended = before.at(then), after.at(then)
        old, new = Counter(was.bonus.modifiers), Counter(amended.bonus.modifiers)
        if old != new:
            table = bonuses.exchanged(table, now, [*(old - new).elements()], [*(new - old).elements()])
        if was.edge != amended.edge:
            table = with_values(table, {now: {"edge": str(amended.edge or "")}})
    return table
