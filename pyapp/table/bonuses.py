"""All that the GM can give a contestant: modifiers, extra dice, a fixed number or an automatic win."""

from collections.abc import Collection, Sequence

from pyapp.core.bonus import Modifier, spell_modifiers
from pyapp.formats.values import Fields
from pyapp.games.game import Step
from pyapp.locales import ngettext
from pyapp.table.editing import edited, with_values
from pyapp.table.lasting import lasting_of, modifiers_of, with_more
from pyapp.table.value import Cause, Table
from pyapp.text.refusal import Refusal

MOST_AWAY = 100  # contestants with lasting modifiers who are not seated: they are remembered with the table


def _without_ruling(table: Table, seats: Collection[int]) -> dict[str, str]:
    return {"auto": ""} if table.setup.auto in seats else {}


def given(table: Table, seat: int, values: Fields) -> Table:
    """Anything but a ruling takes a ruling for that seat off."""
    return with_values(table, {seat: values}, _without_ruling(table, [seat]))


def _marked(table: Table, seat: int, lasting: Sequence[Modifier]) -> Table:
    if len(table.away) >= MOST_AWAY and len(lasting) > len(lasting_of(table.at(seat))):
        raise Refusal(
            ngettext(
                "{count} other has lasting modifiers, which is the limit. Take some of theirs off first.",
                "{count} others have lasting modifiers, which is the limit. Take some of theirs off first.",
                MOST_AWAY,
            )
        )
    cast = list(table.contestants)
    cast[seat - 1] = table.at(seat)._replace(lasting=tuple(lasting))
    return table._replace(contestants=tuple(cast))


def exchanged(
    table: Table, seat: int, old: Sequence[Modifier], new: Sequence[Modifier], cause: Cause | None = None
) -> Table:
    """Without the `old`, where the card has them, and with the `new`."""
    one = table.at(seat)
    if (modifiers := modifiers_of(one)) is None:  # what cannot be read stays in view, with its message
        return with_values(table, {seat: {"bonus": with_more(one.get("bonus"), new)}})
    kept = list(modifiers)
    for gone in old:
        if gone in kept:
            kept.remove(gone)
    return with_values(table, {seat: {"bonus": spell_modifiers([*kept, *new])}}, cause=cause)


def added(table: Table, seats: Collection[int], modifiers: Sequence[Modifier], *, lasts: bool = False) -> Table:
    for seat in seats:
        table = _marked(table, seat, [*lasting_of(table.at(seat)), *(modifiers if lasts else ())])
        table = exchanged(table, seat, (), modifiers)
    return edited(table, _without_ruling(table, seats))


def with_step(table: Table, seat: int, step: Step, label: str = "", *, lasts: bool = False) -> Table:
    """Of the game's ladder. Where it is one modifier, as the Contest Roll's advantage is, it replaces the last."""
    game, one = table.form.game, table.at(seat)
    _place, before = game.step_among(modifiers_of(one) or ())
    if before and game.one_step and not (label or lasts or before.modifier in lasting_of(one)):
        table = exchanged(table, seat, [before.modifier], ())
    return added(table, [seat], [step.modifier._replace(label=label)], lasts=lasts)


def taken_off(table: Table, seat: int, place: int) -> Table:
    modifiers = modifiers_of(table.at(seat)) or ()
    if lasts(table, seat, place) and modifiers.count(modifiers[place]) > 1:  # or its twin would last in its stead
        table = with_lasting_toggled(table, seat, place)
    return exchanged(table, seat, [modifiers[place]], (), "bonus")


def lasts(table: Table, seat: int, place: int) -> bool:
    """Of two that are alike, the later is the lasting one, so that it is the last to be taken off."""
    modifiers = modifiers_of(table.at(seat)) or ()
    return modifiers[place:].count(modifiers[place]) <= lasting_of(table.at(seat)).count(modifiers[place])


def with_lasting_toggled(table: Table, seat: int, place: int) -> Table:
    lasting, modifier = list(lasting_of(table.at(seat))), (modifiers_of(table.at(seat)) or ())[place]
    if lasts(table, seat, place):
        lasting.remove(modifier)
    else:
        lasting.append(modifier)
    return _marked(table, seat, lasting)


def with_ruling_toggled(table: Table, seat: int) -> Table:
    return edited(table, _without_ruling(table, [seat]) or {"auto": str(seat)})


def without(table: Table, seat: int, key: str) -> Table:
    """Its `edge`, its `fixed` number, its `auto`matic win, or all of a `bonus` that cannot be read."""
    if key == "auto":
        return edited(table, {"auto": ""}, cause="bonus")
    return with_values(table, {seat: {key: ""}}, cause="bonus")
