"""Dice and their faces."""

from collections.abc import Callable
from typing import NamedTuple

MAX_POOL = 30
MAX_SIDES = 100

type RandomBelow = Callable[[int], int]


class Die(NamedTuple):
    kind: str
    faces: range


def d(sides: int) -> Die:
    return Die(f"d{sides}", range(1, sides + 1))


FATE = Die("dF", range(-1, 2))
DICE = {die.kind: die for die in (*map(d, (4, 6, 8, 10, 12, 20, 100)), FATE)}


class Face(NamedTuple):
    value: int
    entered: bool = False  # read off a real die
    carried: bool = False  # from the version that this one amends
    total: bool = False  # a called-out sum, standing for all the rule's dice of its throw
