"""Who came out ahead in a stored contest, and its dice throw by throw: from the facts wherever they are enough."""

from typing import NamedTuple

from pyapp.core.dice.die import Face
from pyapp.core.real_dice import Wanted, opening
from pyapp.core.result import NOBODY
from pyapp.formats.contests.stored import Contest


class Outcome(NamedTuple):
    seats: tuple[int, ...]
    unbeaten: tuple[int, ...]  # the winners, or those who drew
    drawn: bool

    def of(self, seat: int) -> str:
        return "lost" if seat not in self.unbeaten else "draw" if self.drawn else "won"


def outcomes(contest: Contest) -> list[Outcome]:
    """One, or in one against each, one for each opponent."""
    seats = tuple(contest.seats)
    groups = [(1, seat) for seat in seats[1:]] if contest.mode == "each" else [seats]
    return [
        Outcome(group, _unbeaten(contest, group, winner), winner == NOBODY)
        for group, winner in zip(groups, contest.winners, strict=True)
    ]


def _unbeaten(contest: Contest, seats: tuple[int, ...], winner: str) -> tuple[int, ...]:
    if winner.isdecimal():
        return (int(winner),)
    if winner != NOBODY:
        return tuple(seat for seat in seats if contest.side(seat) == winner)
    # Which of three or more drew is not stored. Where today's rule cannot tell, none of them is said to have lost.
    result = contest.replay() if len(seats) > 2 else None
    return result.verdicts[0].unbeaten if result else seats


def faces_by_throw(contest: Contest, seat: int) -> list[list[Face]]:
    if result := contest.judged_today():
        return [list(throw.faces) for throw in result.throws(seat)]
    faces, setup = contest.faces(seat), contest.setup()
    wanted = opening(setup, seat) if setup else None
    throws: list[list[Face]] = []
    while faces:
        rolloff = throws and "rolloff" in contest.fields.get("tie", "")
        size = 1 if rolloff else _size_of_throw(wanted, faces) if wanted else len(faces)
        throws.append(faces[:size])
        faces = faces[size:]
    return throws


def _size_of_throw(wanted: Wanted, faces: list[Face]) -> int:
    values = iter([face.value for face in faces])
    return len(wanted.places(lambda place: next(values, None)))
