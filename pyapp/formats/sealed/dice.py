"""The faces of a sealed roll, which follow from the secret and the replies alone."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count

from pyapp.core.dice.die import Face, RandomBelow
from pyapp.core.dice.fair import uniform_below
from pyapp.core.dice.roller import Place
from pyapp.core.dice.supply import Supply, Turn
from pyapp.formats.sealed.hashing import hashed_with
from pyapp.formats.sealed.replies import Reply


def numbers_for(seat: int, secret: str, challenge_id: str, replies: Sequence[Reply]) -> RandomBelow:
    """A player's dice take no other reply, so that one which the GM makes up or leaves out cannot touch them."""
    own = [reply for reply in replies if reply.seat == seat]
    keys = {key: value for reply in own or replies for key, value in reply.keys.items()}
    keys |= {"challenge": challenge_id, "seat": str(seat)}
    words: Iterator[int] = (int(hashed_with(secret, keys | {"word": str(nth)})[:8], 16) for nth in count())
    next_word: Callable[[], int] = partial(next, words)
    return partial(uniform_below, random_word=next_word)


class SealedSupply(Supply):
    """Each seat has its own run of numbers, so its faces can be checked without knowing the order of play."""

    def __init__(self, by_seat: Mapping[int, RandomBelow]) -> None:
        super().__init__(None, {})
        self.by_seat = by_seat

    def face(self, turn: Turn, place: Place, units: int | None) -> Face:
        self.random_below = self.by_seat[turn.seat]
        return super().face(turn, place, units)
