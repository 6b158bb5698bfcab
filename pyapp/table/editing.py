"""Changing the set-up. Every move that does so ends in `edited`, which works out all that follows from it."""

from collections.abc import Mapping, Sequence

from pyapp.core.bonus import spell_modifiers
from pyapp.formats.fields import FIELD, SEAT_OF, only, without
from pyapp.formats.values import Fields, filled
from pyapp.formats.versions import is_number
from pyapp.table import hiding, lasting, reader, series
from pyapp.table.problems import still_refused
from pyapp.table.undo import with_way_back
from pyapp.table.value import NOTHING, Cause, Contestant, RealDice, Table, Visit

TEXTS = ("title", "win", "lose", "draw", "you", "once")  # an author's


def texts_of(table: Table) -> dict[str, str]:
    return {key: value for key, value in table.settings.items() if key in TEXTS}


def edited(
    before: Table, settings: Fields = NOTHING, contestants: Sequence[Contestant] = (), cause: Cause | None = None
) -> Table:
    """With these `settings` changed, and these `contestants` in the seats. A `cause` makes it offer Undo."""
    if before.sealed:  # sealed.opening keeps only what a player may fill in
        return before._replace(contestants=tuple(contestants) or before.contestants, refused={})
    after = lasting.carried(before, before._replace(contestants=tuple(contestants) or before.contestants))
    new_seats = {seat: after.cast.index(id) + 1 for seat, id in enumerate(before.cast, 1) if id in after.cast}
    moved = _ruling(before, after, new_seats) | reader.reseated(before, new_seats)
    after = after._replace(settings=filled({**before.settings, **moved, **settings}))
    if (after.fields, after.cast) == (before.fields, before.cast):
        return after

    after = hiding.carried(before, after)
    after = after._replace(phase="setting up", series=series.carried_on(before, after, new_seats), offers_undo=False)
    if isinstance(before.phase, RealDice):
        from pyapp.table.real_dice import carried_on

        after = after._replace(phase=carried_on(before.phase, before.setup, after.setup, new_seats))
    if _leaves_the_encounter(before, after):
        after = after._replace(settings={key: value for key, value in after.settings.items() if key not in TEXTS})
    after = still_refused(after)
    cause = "link" if isinstance(before.phase, Visit) else cause or _what_was_lost(before, after)
    return with_way_back(before, after, cause) if cause else after


def _ruling(before: Table, after: Table, new_seats: Mapping[int, int]) -> dict[str, str]:
    """An automatic win goes with its contestant."""
    if "auto" not in before.settings or before.cast == after.cast:
        return {}
    return {"auto": str(new_seats.get(before.setup.auto or 0, ""))}


def _leaves_the_encounter(before: Table, after: Table) -> bool:
    """An author's texts are about one rule and the opponents whom they named. In a wiki's card they always stay."""
    if before.in_wiki or not texts_of(before):
        return False
    then = {(one.id, one.known_as) for one in _opponents(before)}
    now = {(one.id, one.get("name")) for one in _opponents(after)}
    return before.setup.rule != after.setup.rule or any(name and (id, name) not in now for id, name in then)


def _opponents(table: Table) -> list[Contestant]:
    own = reader.seats(table)
    return [one for seat, one in enumerate(table.contestants, 1) if seat not in own]


def _what_was_lost(before: Table, after: Table) -> Cause | None:
    if before.series and not after.series:
        return "series"
    if (
        isinstance(before.phase, RealDice)
        and isinstance(after.phase, RealDice)
        and before.phase.has_faces
        and not after.phase.has_faces
    ):
        return "dice"
    return "encounter" if texts_of(before) != texts_of(after) else None


def with_values(
    table: Table, by_seat: Mapping[int, Fields], settings: Fields = NOTHING, cause: Cause | None = None
) -> Table:
    contestants = [one.changed(**by_seat.get(seat, {})) for seat, one in enumerate(table.contestants, 1)]
    return edited(table, settings, contestants, cause)


def with_setting(table: Table, key: str, value: str) -> Table:
    """A mode, a series or the like. What no longer applies goes with it."""
    changes = {key: "" if value == str(FIELD[key].default) else value}
    if key != "mode" or value == "sides":
        return edited(table, changes)
    changes["need"] = ""
    if len(table.contestants) > 2:
        changes |= series.length_fields(0)
    no_sides = {seat: {"side": ""} for seat in table.setup.seats}
    return with_values(table, no_sides, changes, "sides" if table.setup.mode == "sides" else None)


def with_series_length(table: Table, length: int) -> Table:
    return edited(table, series.length_fields(length))


def with_rule(table: Table, rule_fields: Fields) -> Table:
    """What belonged to the last rule goes: its tie setting, edges, dice and series."""
    kept = without(table.fields, lambda field: field.per_rule)
    gone = {key: "" for key, field in FIELD.items() if field.per_rule}
    contestants = [one.changed(**gone) for one in table.contestants]
    cause: Cause | None = "rule" if filled(kept) != filled(table.fields) else None
    return edited(table, {**gone, **rule_fields}, contestants, cause)


def without_encounter(table: Table) -> Table:
    return edited(table, dict.fromkeys(TEXTS, ""))


def cleared(table: Table) -> Table:
    """Two blank cards under the same rule."""
    rule = only(table.settings, "house") | filled({"rule": table.settings.get("rule", "")})
    blank = Contestant(table.next_id), Contestant(table.next_id + 1)
    return with_way_back(table, Table(rule, blank, last=table.last), "cleared")


def _what_can_stay(one: Contestant) -> str:
    """Of a bonus that is at fault. If it can be read, the fault is in its dice."""
    modifiers = lasting.modifiers_of(one)
    return spell_modifiers(kept for kept in (one.lasting if modifiers is None else modifiers) if is_number(kept.amount))


def ignoring(table: Table, key: str) -> Table:
    """For a fault that came in a link, and has no field on the page to mend it in."""
    if key == "link":
        return still_refused(table._replace(link_fault=""))
    if isinstance(table.phase, Visit):
        return with_way_back(table, table._replace(phase="setting up", refused={}), "link")
    if (seat := SEAT_OF.get(key)) and key == f"bonus{seat}":
        return with_values(table, {seat: {"bonus": _what_can_stay(table.at(seat))}}, cause="bonus")
    if seat:
        return with_values(table, {seat: {key.removesuffix(str(seat)): ""}})
    return edited(table, {key: ""})
