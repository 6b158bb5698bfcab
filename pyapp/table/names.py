"""What follows from a name that is typed on a card, once it is finished."""

from pyapp.table import casting, seats
from pyapp.table.editing import with_values
from pyapp.table.lasting import lasting_of
from pyapp.table.picks import name_and_copies
from pyapp.table.value import FindCharacter, Table
from pyapp.text.words import folded, one_edit_apart, same_name


def finished(table: Table, find: FindCharacter, *, with_copies: bool) -> Table:
    """A saved character brings their score. "Wolf x4" becomes four seats `with_copies`, and until then is one wolf."""
    for seat in reversed(table.setup.seats):
        typed = table.at(seat).get("name")
        if typed == table.at(seat).known_as or not typed.strip():  # an emptied name may be about to be replaced
            continue
        name, copies = name_and_copies(typed)
        table = _renamed(table, seat, name if copies > 1 else typed, find)
        if copies > 1 and with_copies:
            table = seats.with_copies(table, seat, copies)
        elif copies > 1:
            waiting = table.at(seat).changed(name=typed)._replace(known_as=name)
            table = table._replace(contestants=(*table.contestants[: seat - 1], waiting, *table.contestants[seat:]))
    return table


def _renamed(table: Table, seat: int, name: str, find: FindCharacter) -> Table:
    one, character = table.at(seat), find(name)
    if (
        not character
        and lasting_of(one)
        and find(one.known_as)
        and not _is_a_correction(folded(one.known_as), folded(name))
    ):
        return casting.with_character(table, seat, name, find, keeps_dice=True)  # a saved character keeps their wound
    if not character or same_name(name) == same_name(one.known_as):
        return with_values(table, {seat: {"name": name}})
    if not one.known_as:  # a score that was typed first was meant for them
        return casting.with_blanks_filled(with_values(table, {seat: {"name": name}}), find, [seat])
    if find(one.known_as) or not _is_a_correction(folded(one.known_as), folded(name)):
        return casting.with_character(table, seat, name, find, keeps_dice=True)
    return casting.with_saved_score(with_values(table, {seat: {"name": name}}), seat, character)


def _is_a_correction(before: str, after: str) -> bool:
    return before in after or one_edit_apart(before, after)
