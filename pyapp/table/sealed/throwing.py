"""A player at a challenge: their seat, what they fill in, and their throw."""

from collections.abc import Iterator
from typing import NamedTuple

from pyapp.core.dice.die import RandomBelow
from pyapp.formats.fields import SEAT_OF
from pyapp.formats.sealed.challenges import Challenge
from pyapp.formats.sealed.hashing import random_bits
from pyapp.formats.sealed.replies import FILLED_IN, Reply, blanks_of, problems_for
from pyapp.formats.sealed.results import with_replies
from pyapp.formats.values import Fields, filled, plain
from pyapp.locales import _
from pyapp.storage.store import Storage
from pyapp.table.scores import brought
from pyapp.table.sealed.visit import moving, visit_of
from pyapp.table.value import Contestant, Table, table_of
from pyapp.text.refusal import Refusal
from pyapp.text.words import same_name

REMEMBERED = 6  # of the latest challenges, to offer a name and a score from


class _Earlier(NamedTuple):
    terms: Fields
    seat: int
    one: Contestant


def free_seats(table: Table) -> list[int]:
    _unused, state = visit_of(table)
    return [seat for seat in (state.challenge.asked if state.challenge else ()) if seat not in state.thrown]


def seated(table: Table, seat: int, storage: Storage) -> Table:
    """With what this browser knows of them, where the seat is still blank."""
    visit, _unused = visit_of(table)
    one, find = table.at(seat), storage.characters.named
    throws = list(_earlier_throws(storage))
    earlier = [before.one for before in throws if before.terms.get("rule") == table.settings.get("rule")]
    if not one.get("name") and table.typing != f"name{seat}":
        one = one.changed(name=_usual_name(storage, table, throws))
    saved = brought(find(one.get("name")), one.get("stat"), table.setup.rule) if one.get("name") else {}
    same = next((other for other in earlier if _is_same_role(one, other)), None)
    offered = saved or ({key: same.get(key) for key in ("stat", "score", "roll")} if same else {})
    if not any(plain(one.get(key)) for key in ("score", "roll") if offered.get(key)):
        one = one.changed(**filled(offered))
    cast = tuple(one if at == seat else other for at, other in enumerate(table.contestants, 1))
    return table._replace(contestants=cast, phase=visit._replace(seat=seat), refused={})


def _is_same_role(one: Contestant, other: Contestant) -> bool:
    is_same_ability = same_name(one.get("stat")) in ("", same_name(other.get("stat")))
    return is_same_ability and same_name(one.get("name")) == same_name(other.get("name"))


def _usual_name(storage: Storage, table: Table, throws: list[_Earlier]) -> str:
    """Their only character, or whom they last threw as, unless that one has a seat already."""
    characters = storage.characters.all()
    last = throws[0].one.get("name") if throws else ""
    name = characters[0].name if len(characters) == 1 else last
    return "" if any(same_name(one.get("name")) == same_name(name) for one in table.contestants) else name


def _earlier_throws(storage: Storage) -> Iterator[_Earlier]:
    rolls = storage.sealed_rolls
    for roll in filter(None, map(rolls.get, rolls.newest_first(rolls.ids())[:REMEMBERED])):
        for seat, reply in () if roll.secret else roll.replies.items():
            yield _Earlier(roll.challenge.terms, seat, table_of(with_replies(roll.challenge.setup, [reply])).at(seat))


def _own_seat(table: Table, challenge: Challenge, storage: Storage) -> int:
    """0 where nothing says which it is."""
    free = free_seats(table)
    if len(free) == 1:
        return free[0]
    by_name = {same_name(table.at(seat).get("name")): seat for seat in free if table.at(seat).get("name")}
    for before in _earlier_throws(storage):
        if seat := by_name.get(same_name(before.one.get("name"))):
            return seat
        if before.terms == challenge.terms:
            return before.seat
    saved = [seat for name, seat in by_name.items() if storage.characters.named(name)]
    return saved[0] if len(saved) == 1 else 0


def filled_in(blank: Table, typed: Table, storage: Storage) -> Table:
    """The challenge with the player's own entries in it. Typing in a seat takes that seat."""
    visit, state = visit_of(blank)
    if not (challenge := state.challenge):
        return blank
    free, fields = free_seats(blank), typed.fields
    typed_in = [seat for seat in free if any(fields.get(key) for key in blanks_of(challenge, seat))]
    wanted = [SEAT_OF.get(typed.typing, 0), visit.seat, *typed_in]
    seat = next((seat for seat in wanted if seat in free), 0)
    is_new = not (typed.sealed and typed.sealed.state)
    if not (seat := seat or (_own_seat(blank, challenge, storage) if is_new else 0)):
        return blank
    table = _with_entries(blank, seat, typed, challenge)._replace(typing=typed.typing)
    return (
        table
        if seat == visit.seat
        else _with_entries(blank, seat, seated(table, seat, storage), challenge)._replace(typing=typed.typing)
    )


def _with_entries(blank: Table, seat: int, typed: Table, challenge: Challenge) -> Table:
    visit, _unused = visit_of(blank)
    theirs = typed.at(seat) if seat <= len(typed.contestants) else blank.at(seat)
    entries = {key: theirs.get(key) for key in FILLED_IN if f"{key}{seat}" in blanks_of(challenge, seat)}
    if not blank.setup.rule.takes_notation:
        entries.pop("roll", "")
    one = blank.at(seat).changed(**entries)
    one = one._replace(known_as=theirs.known_as if "name" in entries else one.known_as, origin=theirs.origin)
    cast = tuple(one if at == seat else other for at, other in enumerate(blank.contestants, 1))
    return blank._replace(contestants=cast, phase=visit._replace(seat=seat))


def thrown(table: Table, storage: Storage, random_below: RandomBelow) -> Table:
    """The reply is stored before it is shown, so that the same one is given from then on."""
    visit, state = visit_of(table)
    if not (state.challenge and visit.seat):
        raise Refusal(_("Take your seat first: tap your name."))
    if problems := problems_for(visit.seat, table.form):
        return table._replace(refused={refusal.field: str(refusal) for refusal in problems}, typing="")
    storage.refresh()
    roll = storage.sealed_rolls.get(state.challenge.id)
    if not (roll and visit.seat in roll.replies):  # as it is if another tab has thrown
        entries = filled({key: table.fields.get(key, "").strip() for key in blanks_of(state.challenge, visit.seat)})
        entries = {key: value.encode(errors="replace").decode() for key, value in entries.items()}
        reply = Reply(state.challenge.id, visit.seat, random_bits(random_below), entries)
        storage.sealed_rolls.add_throw(state.challenge, reply)
    return moving(table, True)
