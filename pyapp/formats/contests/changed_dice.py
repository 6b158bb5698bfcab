"""Which dice an amendment rolled again or set, as it is stored under `changed`."""

from collections.abc import Iterable
from typing import NamedTuple

from pyapp.core.dice.supply import Turn
from pyapp.formats.contests.stored import Contest
from pyapp.locales import _
from pyapp.text.words import minus


class Change(NamedTuple):
    turn: Turn
    slot: str
    is_set: bool  # or else rolled again
    old: int
    new: int | None  # None where the contest no longer needed that die


def spell_changes(changes: Iterable[Change]) -> str:
    """Such as "1.0.0.0.d6-2.again.1.5": the turn, the slot, what was done, the old face and the new."""
    return ";".join(
        ".".join([*(str(int(part)) for part in turn), slot, "set" if is_set else "again", str(old), _spell_face(new)])
        for turn, slot, is_set, old, new in changes
    )


def _spell_face(face: int | None) -> str:
    return "" if face is None else str(face)


def changes_in(contest: Contest) -> list[Change]:
    """Nothing where the record is damaged: the contest's dice and its winner do not depend on it."""
    try:
        return [_read(one) for one in contest.fields.get("changed", "").split(";") if one]
    except ValueError:
        return []


def _read(spelled: str) -> Change:
    seat, nth, rolloff, rival, slot, how, old, new = spelled.split(".")
    turn = Turn(int(seat), int(nth), rolloff == "1", int(rival))
    return Change(turn, slot, how == "set", int(old), int(new) if new else None)


def change_in_words(change: Change) -> str:
    old = minus(change.old)
    if change.new is None:
        # Translators: a die that showed the number {old} was taken off the table.
        return _("{old} picked up", old=old)
    if change.is_set:
        # Translators: a die that showed the number {old} was turned to show {new}.
        return _("{old} set to {new}", old=old, new=minus(change.new))
    # Translators: a die that showed the number {old} now shows {new}.
    return _("{old} rolled again: {new}", old=old, new=minus(change.new))
