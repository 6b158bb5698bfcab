"""The table as text, for a reload, for Back and for the next visit. The format is in docs/stored-data.md."""

import json
from collections.abc import Sequence
from typing import Any

from pyapp.core.bonus import Modifier
from pyapp.core.dice.die import Face
from pyapp.core.dice.supply import Turn
from pyapp.formats.values import Fields
from pyapp.table import keys, links
from pyapp.table.value import (
    Away,
    Counted,
    Earlier,
    FindCharacter,
    FindContest,
    Played,
    RealDice,
    Table,
    Visit,
    table_of,
)

STATE = "table"  # the key for all that is not the set-up
LONGEST_VALUE = 1000  # characters; one that is cut to this is still over its limit
ROOM_FOR_EARLIER = 8000  # characters: the history needs the rest


def shown_fields(table: Table) -> dict[str, str]:
    """All that the page can show without Python."""
    is_to_throw = table.sealed and table.sealed.state and table.sealed.state.stage == "to throw"
    return table.fields | {"won": "?"} if isinstance(table.phase, Visit) and not is_to_throw else table.fields


def remembered(table: Table) -> dict[str, str]:
    fields = {key: value[:LONGEST_VALUE] for key, value in shown_fields(table).items()}
    return fields | {STATE: json.dumps(_state(table), ensure_ascii=False, separators=(",", ":"))}


def _state(table: Table) -> dict[str, object]:
    state: dict[str, object] = {
        "cast": table.cast,
        "names": [one.known_as[:LONGEST_VALUE] for one in table.contestants],
        "lasting": [[one.id, one.lasting] for one in table.contestants if one.lasting],
        "origins": [[one.id, one.origin] for one in table.contestants if one.origin],
        "shown": sorted(table.shown),
        "away": table.away,
        "series": table.series,
        "last": table.last,
        "showing": table.phase in ("tumbling", "showing"),
        "fault": table.link_fault,
        "gift": table.gift,
        "undo": table.offers_undo,
        "earlier": _earlier(table),
        "rolls": table.rolls if table.in_wiki else 0,  # a card reloads itself, unasked, to give up its Python
    }
    if isinstance(dice := table.phase, RealDice):
        state["dice"] = [
            list(dice.typed.items()),
            list(dice.later.items()),
            list(dice.thrown.items()),
            sorted(dice.real),
        ]
    if isinstance(table.phase, Visit):
        state["visit"] = table.phase.link, remembered(table.phase.own)
        state["seat"] = table.phase.seat
    return {key: value for key, value in state.items() if value}


def _earlier(table: Table) -> list[object]:
    kept: list[object] = []
    room = ROOM_FOR_EARLIER
    for cause, one in table.earlier:
        fields = remembered(one)
        room -= sum(len(key) + len(value) for key, value in fields.items())
        if room < 0 and kept:
            break
        kept.append([cause, fields])
    return kept


def recalled(fields: Fields, find_contest: FindContest, find: FindCharacter, *, in_wiki: bool = False) -> Table:
    """From what `remembered` gave, in this release or an earlier one."""
    table = table_of(fields)._replace(in_wiki=in_wiki)
    if STATE not in fields:
        if not fields:
            return table
        from pyapp.table.older_forms import older_table

        return older_table(fields, find_contest)
    try:
        return _with_state(table, json.loads(fields[STATE]), find_contest, find)
    except ValueError, TypeError, KeyError, AttributeError:  # the set-up is whole even so
        return table


def _with_state(table: Table, state: dict[str, Any], find_contest: FindContest, find: FindCharacter) -> Table:
    if "visit" in state:
        link, own = state["visit"]
        typed = table.contestants
        table = links.followed(recalled(own, find_contest, find, in_wiki=table.in_wiki), link, find)
        if table.sealed:
            table = table._replace(contestants=typed, phase=table.sealed._replace(seat=int(state.get("seat", 0))))
        return table._replace(
            link_fault=state.get("fault", ""), gift=state.get("gift", ""), rolls=state.get("rolls", table.rolls)
        )
    cast = zip(table.contestants, state["cast"], state["names"], strict=True)
    earlier = tuple(Earlier(cause, recalled(one, find_contest, find)) for cause, one in state.get("earlier", ()))
    origins = dict(state.get("origins", ()))
    lasting = {id: _modifiers(theirs) for id, theirs in state.get("lasting", ())}
    return table._replace(
        contestants=tuple(
            one._replace(id=int(id), known_as=str(name), lasting=lasting.get(id, ()), origin=str(origins.get(id, "")))
            for one, id, name in cast
        ),
        shown=frozenset(state.get("shown", ())),
        away=tuple(Away(str(name), _modifiers(theirs)) for name, theirs in state.get("away", ())),
        phase=_dice(*state["dice"]) if "dice" in state else "showing" if "showing" in state else "setting up",
        series=tuple(Counted(str(id), bool(swapped), bool(opens)) for id, swapped, opens in state.get("series", ())),
        last=Played(str(state["last"][0]), tuple(state["last"][1])) if "last" in state else None,
        link_fault=state.get("fault", ""),
        gift=state.get("gift", ""),
        earlier=earlier,
        offers_undo="undo" in state and bool(earlier),
        rolls=state.get("rolls", 0),
    )


def _modifiers(pairs: Any) -> tuple[Modifier, ...]:
    return tuple(Modifier(str(amount), str(label)) for amount, label in pairs)


def _dice(typed: Any, later: Any, thrown: Any, real: Any) -> RealDice:
    return RealDice(
        {Turn(*turn): dict(faces) for turn, faces in typed},
        dict(later),
        {Turn(*turn): {slot: Face(*face) for slot, face in faces.items()} for turn, faces in thrown},
        frozenset(real),
    )


def after_early_moves(table: Table, moves: Sequence[Sequence[str]], find: FindCharacter) -> Table:
    """Those that static/js/form.js noted while Python was not up."""
    for move in moves:
        match move:
            case ["link", link]:
                table = links.followed(table, link, find)
            case ["type", key, text]:
                table = keys.done_typing(keys.typed(table, key, text), find)
            case ["add"]:
                from pyapp.table.seats import with_another_seat

                table = with_another_seat(table)
    return table
