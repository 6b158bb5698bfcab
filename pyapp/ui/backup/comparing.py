"""The two sides of a conflict in words, and what sets them apart."""

from typing import Any

from pyapp.core.recipe import Recipe
from pyapp.formats.fields import SEAT_OF, field_of
from pyapp.formats.library.characters import Character
from pyapp.formats.library.descriptions import contest_in_words, scores_in_words, the_first
from pyapp.formats.library.saved_contests import SavedContest
from pyapp.formats.values import Fields
from pyapp.locales import _
from pyapp.storage.merging_characters import differing_scores, in_different_groups
from pyapp.text.house import describe
from pyapp.text.words import isolated, quoted, same_name

MOST_DIFFERENCES = 6

# For each setting that a house rule can have.
_TIES = {
    "draw": _("Ties: a draw."),
    "reroll": _("Ties: roll again."),
    "actor": _("Ties: attacker wins."),
    "defender": _("Ties: defender wins."),
    "score": _("Ties: higher score."),
    "rolloff": _("Ties: roll-off."),
}


def in_words(item: Character | Recipe | SavedContest | None) -> str:
    if isinstance(item, Character):
        return f"{isolated(item.group)}: {scores_in_words(item)}" if item.group else scores_in_words(item)
    if isinstance(item, Recipe):
        return f"{describe(item)} {_TIES[item.tie]}"
    return contest_in_words(item.fields) if item else _("Deleted since the import.")


def differences(ours: Any, theirs: Any) -> list[str]:
    """For what `in_words` leaves out or makes hard to spot."""
    found: list[tuple[str, str, str]] = []
    if ours and same_name(ours.name) != same_name(theirs.name):
        found.append((_("Name"), ours.name, theirs.name))
    if isinstance(ours, Character):
        if in_different_groups(ours, theirs):
            found.append((_("Group"), ours.group, theirs.group))
        found += differing_scores(ours, theirs)
    elif isinstance(ours, SavedContest):
        found += _differing_fields(ours.fields, theirs.fields)
    return the_first([_difference(*map(isolated, one)) for one in found], MOST_DIFFERENCES)


def _difference(what: str, ours: str, theirs: str) -> str:
    """One of the two may be blank."""
    if not ours:
        # Translators: {what} is a heading, such as “Seat 2’s bonus”. “None” is no value.
        return _("{what}: none here, {theirs} in the backup", what=what, theirs=theirs)
    if not theirs:
        # Translators: {what} is a heading, such as “Seat 2’s bonus”. “None” is no value.
        return _("{what}: {ours} here, none in the backup", what=what, ours=ours)
    # Translators: as in “Strength: 14 here, 9 in the backup”.
    return _("{what}: {ours} here, {theirs} in the backup", what=what, ours=ours, theirs=theirs)


def _differing_fields(ours: Fields, theirs: Fields) -> list[tuple[str, str, str]]:
    found = []
    for key in {**ours, **theirs}:
        if ours.get(key, "") != theirs.get(key, "") and (field := field_of(key)):
            if key in SEAT_OF:
                # Translators: {field} is in its dictionary form: “score”. You may write “Seat {seat}, {field}”.
                what = _("Seat {seat}’s {field}", seat=SEAT_OF[key], field=field.what)
            else:
                # Translators: a heading. {field} is in its dictionary form: “mode”. You may write “Field {field}”.
                what = _("The {field}", field=field.what)
            our, their = (quoted(side[key]) if side.get(key) else "" for side in (ours, theirs))
            found.append((what, our, their))
    return found
