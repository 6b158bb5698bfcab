"""The tables that a plot of the odds compares: this one with other scores for one seat."""

from typing import NamedTuple

from pyapp.formats.setups.trait_dice import spell_trait
from pyapp.games.game import Step
from pyapp.table.editing import with_values
from pyapp.table.value import Table

BELOW, ABOVE = 6, 12  # the most points on either side of the score


class Point(NamedTuple):
    score: str
    is_now: bool
    step: Step | None  # of the game's ladder, which gives the same chance as this score


def points(table: Table, seat: int) -> list[Point]:
    setup, game = table.form[:2]
    one = setup.at(seat)
    if game.score_choices and not one.fixed:
        return [Point(spell_trait(sides, one.plus), sides == one.score, None) for sides in game.score_choices]
    apart = 5 if game.die == "d100" else 1
    _, taken = game.step_among(one.bonus.modifiers)
    given_up = taken.bonus if taken and game.one_step else 0
    steps = {step.bonus - given_up: step for step in game.ladder}
    above = min(max(BELOW, max(steps, default=0) // apart), ABOVE)
    offsets = range(-BELOW * apart, above * apart + 1, apart)
    return [Point(str((one.score or 0) + offset), offset == 0, steps.get(offset)) for offset in offsets]


def with_score(table: Table, seat: int, score: str) -> Table:
    return with_values(table, {seat: {"score": score}})
