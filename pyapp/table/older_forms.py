"""Opening a remembered form of version 1 or 2, which kept the series and waiting dice in keys of each seat."""

from pyapp.core.checks import faults
from pyapp.core.contest import Unfinished, play
from pyapp.core.dice.die import Face
from pyapp.core.dice.supply import Lying, Supply
from pyapp.core.faults import Fault
from pyapp.formats.fields import SEAT_OF
from pyapp.formats.setups.faces import split_faces, stored_faces
from pyapp.formats.setups.reading import with_stand_ins
from pyapp.formats.stored_dice import with_clear_dice
from pyapp.formats.values import Fields
from pyapp.table import links, real_dice, series
from pyapp.table.value import Counted, FindContest, RealDice, Table, table_of
from pyapp.text.refusal import Refusal

_REAL = "+"  # after a seat's origins: it throws real dice, though none was wanted of it


def older_table(fields: Fields, find: FindContest) -> Table:
    table = table_of(with_clear_dice(fields))
    seats = table.setup.seats
    real = frozenset(seat for seat in seats if fields.get(f"from{seat}", "").endswith(_REAL))
    dice = RealDice(thrown=_thrown(table, fields), real=real)
    typed = {seat: split_faces(fields.get(f"dice{seat}", "")) for seat in seats}
    dice = real_dice.with_faces(dice, real_dice.progress(table.setup, dice), typed)
    return table._replace(
        phase=dice if dice.has_faces else "setting up",
        series=_series(table, fields, find),
        link_fault=links.fault_in(fields.get("link", "")),
    )


def _series(table: Table, fields: Fields, find: FindContest) -> tuple[Counted, ...]:
    """`series1` lists the contests of whoever is in seat 1, each with the seat that they had: `ID:2 ID:1`."""
    counted = []
    for entry in fields.get("series1", "").split() if series.is_a_series(table.setup) else ():
        contest_id, _, seat = entry.partition(":")
        contest = find(contest_id)
        acted = contest.side(int(seat)) == "a" if contest and seat.isdecimal() else seat == "1"
        counted.append(Counted(contest_id, acted != table.setup.acts(1)))
    return tuple(counted)


def _thrown(table: Table, fields: Fields) -> Lying:
    """`thrownN` has the faces in the order thrown. Playing them shows which die each is of."""
    try:
        faces = {
            seat: stored_faces(fields.get(f"thrown{seat}", ""), fields.get(f"from{seat}", "").removesuffix(_REAL), "")
            for seat in table.setup.seats
        }
    except Refusal:
        return {}
    return _played(table, faces) if any(faces.values()) and not faults(table.setup) else {}


def _played(table: Table, faces: dict[int, list[Face]]) -> Lying:
    try:
        rounds = play(with_stand_ins(table.setup), Supply(None, faces)).rounds
    except Unfinished as so_far:
        return so_far.lying({})
    except Fault as fault:  # an edit has ended the tie that the last were thrown for, or has made them the wrong dice
        seat = SEAT_OF[fault.key]
        return _played(table, faces | {seat: faces[seat][:-1]})
    return {throw.turn: {one.slot: one.face for one in throw.dice} for round in rounds for throw in round.values()}
