"""Judging a stored contest again: under a changed set-up, or with some of its dice changed."""

from collections.abc import Collection, Sequence
from types import MappingProxyType
from typing import NamedTuple

from pyapp.core.amending import Spot, dice_of, laid_down, picked_up, set_to, throws_real_dice, with_shared_units
from pyapp.core.dice.die import RandomBelow
from pyapp.core.dice.supply import Lying
from pyapp.core.faults import Fault
from pyapp.core.result import Result
from pyapp.formats.contests.changed_dice import Change, changes_in, spell_changes
from pyapp.formats.contests.stored import Contest
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.reading import setup_fields
from pyapp.formats.values import Fields
from pyapp.locales import _
from pyapp.text.faults import refusal_for
from pyapp.text.refusal import Refusal


class Amendment(NamedTuple):
    changes: Fields = MappingProxyType({})  # to the set-up
    picked: tuple[Spot, ...] = ()  # the dice to roll again
    face: int | None = None  # or the face to set the one that is picked to


def dice_on_the_table(versions: Sequence[Contest]) -> Lying:
    """Every die that any version has thrown, set-aside ones too, but for those that have since been picked up."""
    lying: Lying = {}
    for version in versions:
        lying = picked_up(lying, [Spot(one.turn, one.slot) for one in changes_in(version)])
        if result := version.judged_today():
            lying = laid_down(lying, result)
    return lying


def real_seats(versions: Sequence[Contest]) -> set[int]:
    """Whoever threw real dice at first. To set a die later makes nobody one of them."""
    original = versions[0].judged_today()
    return throws_real_dice(original) if original else set()


def amended(
    versions: Sequence[Contest],
    amendment: Amendment,
    random_below: RandomBelow,
    thrown: Lying,
    ask: Collection[int] | None,
) -> tuple[Result, str]:
    """The new result, and the record of the dice that changed.

    `thrown` has the dice that earlier tries at this amendment got, and `ask` the seats that Tussle must not roll for:
    at the first try, whoever threw real dice.
    """
    before = versions[-1].judged_today()
    if not before:
        # Translators: the rule as this version of Tussle has it, which may have changed since the contest.
        raise Refusal(_("Today’s rule does not throw these dice, so this contest cannot be amended."))
    form = read_form(setup_fields(before.setup) | dict(amendment.changes)).checked()
    if form.setup == before.setup and not amendment.picked:
        raise Refusal(_("Add a modifier, take one off, or tap a die."))
    spots = with_shared_units(before, amendment.picked)
    lying = picked_up(dice_on_the_table(versions), spots)
    so_far = {turn: {**lying.get(turn, {}), **thrown.get(turn, {})} for turn in (*lying, *thrown)}
    if amendment.face is not None:
        _check_face(before, amendment.picked[0], amendment.face)
        so_far[spots[0].turn] |= set_to(before, amendment.picked[0], amendment.face)
    asked = real_seats(versions) if ask is None else set(ask)
    result = form._replace(asked=form.asked | asked).play(random_below, so_far)
    old, new = dice_of(before), {spot: one.face.value for spot, one in dice_of(result).items()}
    changes = (Change(*spot, amendment.face is not None, old[spot].face.value, new.get(spot)) for spot in spots)
    return result, spell_changes(changes)


def _check_face(result: Result, spot: Spot, face: int) -> None:
    one = dice_of(result)[spot]
    if one.face.total:
        raise Refusal(_("A total that was called out cannot be set. Roll it again, and enter the new one."))
    if face not in one.die.faces:
        raise refusal_for(Fault("no-such-face", "face", face=face, die=one.die))
    if face == one.face.value:
        # Translators: “it” is a die, which the player tried to turn to the face that it shows.
        raise Refusal(_("It shows that already."), "face")
