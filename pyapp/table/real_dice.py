"""A contest with real dice, on the table or in an amendment: how far it has come, and what is typed for it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pyapp.core.contest import Unfinished, play
from pyapp.core.dice.die import Face
from pyapp.core.dice.roller import RolledDie
from pyapp.core.dice.supply import Supply, Turn
from pyapp.core.faults import Fault
from pyapp.core.real_dice import Wanted, opening
from pyapp.core.result import Round
from pyapp.core.setup import Setup
from pyapp.formats.setups.faces import spell_faces, split_faces
from pyapp.formats.setups.reading import with_stand_ins
from pyapp.locales import _
from pyapp.table import boxes
from pyapp.table.boxes import LATER, Box
from pyapp.table.value import NOTHING, RealDice


class Progress(NamedTuple):
    wanted: dict[int, Wanted]  # by seat
    turns: dict[int, Turn]  # the throws that they are wanted for
    rounds: Sequence[Round] = ()
    under_way: Mapping[int, list[RolledDie]] = NOTHING  # of a round that is not finished

    def throws(self, seat: int) -> list[Sequence[RolledDie]]:
        finished = [round[seat].dice for round in self.rounds if seat in round]
        return [thrown for thrown in (*finished, self.under_way.get(seat)) if thrown]

    @property
    def is_tied(self) -> bool:
        return bool(self.rounds and self.wanted) and not any(self.under_way.get(seat) for seat in self.wanted)


def progress_of(so_far: Unfinished) -> Progress:
    return Progress(so_far.wanted, {seat: so_far.turns[seat] for seat in so_far.wanted}, so_far.rounds, so_far.thrown)


def progress(setup: Setup, dice: RealDice) -> Progress:
    return _progress(setup, tuple([(turn, tuple(faces.items())) for turn, faces in dice.thrown.items()]))


@lru_cache(maxsize=2)  # each part of the page asks, and a long chain of ties is slow to play
def _progress(setup: Setup, thrown: tuple[tuple[Turn, tuple[tuple[str, Face], ...]], ...]) -> Progress:
    if not thrown:
        wanted = {seat: first for seat in setup.seats if (first := opening(setup, seat))}
        return Progress(wanted, {seat: Turn(seat) for seat in wanted})
    try:
        return Progress(
            {},
            {},
            play(with_stand_ins(setup), Supply(None, {}, lying={turn: dict(faces) for turn, faces in thrown})).rounds,
        )
    except Unfinished as so_far:
        return progress_of(so_far)
    except Fault:  # a set-up at fault, or past a limit, which Roll will name
        return Progress({}, {})


def dice_fields(dice: RealDice, so_far: Progress) -> dict[str, str]:
    """What the boxes in view hold, as `diceN`. Faces for dice that are not wanted just now stay set aside."""
    texts = {seat: boxes.in_order(so_far.wanted[seat], dice.typed.get(turn, {})) for seat, turn in so_far.turns.items()}
    for seat, later in dice.later.items():
        texts[seat] = [*texts.get(seat, ()), *split_faces(later)]
    return {f"dice{seat}": ",".join(faces) for seat, faces in texts.items() if faces}


def boxes_of(dice: RealDice, so_far: Progress, seat: int) -> list[Box]:
    """Later dice have a box too, since nothing that changes a result is hidden."""
    now = boxes.boxes_for(so_far.wanted[seat], dice.typed.get(so_far.turns[seat], {})) if seat in so_far.wanted else []
    return [*now, Box(LATER, _("Later dice"), "", dice.later[seat])] if seat in dice.later else now


def with_box(dice: RealDice, so_far: Progress, seat: int, slot: str, text: str) -> RealDice:
    if slot == LATER:
        return dice._replace(later={**dice.later, seat: text})
    turn = so_far.turns[seat]
    faces = boxes.with_box(so_far.wanted[seat], dice.typed.get(turn, {}), slot, text)
    return dice._replace(typed={**dice.typed, turn: faces})


def with_faces(dice: RealDice, so_far: Progress, by_seat: Mapping[int, Sequence[str]]) -> RealDice:
    """Faces in the order thrown go into the boxes, and any more wait their turn."""
    typed, later = dict(dice.typed), {}
    for seat, texts in by_seat.items():
        if texts and seat in so_far.wanted:
            typed[so_far.turns[seat]], texts = boxes.by_slot(so_far.wanted[seat], texts)
        if texts:
            later[seat] = ",".join(texts)
    return dice._replace(typed=typed, later=later)


def seats_to_ask(dice: RealDice, so_far: Progress) -> frozenset[int]:
    """Those that Tussle must not roll for. It does roll for a seat that was asked, and left its boxes empty."""
    typed = dice_fields(dice, so_far)
    return frozenset(seat for seat in (*so_far.wanted, *dice.later) if f"dice{seat}" in typed) | (
        dice.real - so_far.wanted.keys()
    )


def after_a_throw(dice: RealDice, before: Progress, so_far: Unfinished) -> RealDice:
    """Roll has taken what was in the boxes, and wants more."""
    typed = {turn: faces for turn, faces in dice.typed.items() if turn not in before.turns.values()}
    waiting = RealDice(typed, {}, so_far.lying(dice.thrown), seats_to_ask(dice, before))
    unused = {seat: spell_faces(faces).split(",") for seat, faces in so_far.unused.items()}
    return with_faces(waiting, progress_of(so_far), unused)


def carried_on(dice: RealDice, then: Setup, now: Setup, new_seats: Mapping[int, int]) -> RealDice:
    """After an edit: each die stays with its contestant. A new rule has other dice."""
    if then.rule.id != now.rule.id:
        return RealDice()

    def moved[T](by_turn: Mapping[Turn, T]) -> dict[Turn, T]:
        return {
            turn._replace(seat=new_seats[turn.seat], rival=new_seats.get(turn.rival, 0)): faces
            for turn, faces in by_turn.items()
            if turn.seat in new_seats and (not turn.rival or turn.rival in new_seats)
        }

    # Whoever has stopped throwing has no later throws either.
    later = {
        new: dice.later[old]
        for old, new in new_seats.items()
        if old in dice.later and (opening(now, new) or not opening(then, old))
    }
    real = frozenset(new for old, new in new_seats.items() if old in dice.real)
    return RealDice(moved(dice.typed), later, moved(dice.thrown), real)
