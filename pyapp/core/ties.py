"""Tie settings: who has the better claim in a tie for first, and what those with equal claims do next."""

from collections.abc import Callable
from typing import Literal

ACTOR = 1

type Claim = Callable[[int, int], int]  # from a seat and its target
type Then = Literal["draw", "reroll", "rolloff"]

TIE_BREAKS: dict[str, tuple[Claim, Then]] = {
    "draw": (lambda seat, target: 0, "draw"),
    "reroll": (lambda seat, target: 0, "reroll"),
    "actor": (lambda seat, target: seat == ACTOR, "draw"),
    "defender": (lambda seat, target: seat != ACTOR, "draw"),
    "score": (lambda seat, target: target, "reroll"),
    "rolloff": (lambda seat, target: 0, "rolloff"),
    "score-rolloff": (lambda seat, target: target, "rolloff"),
}
COMMON_TIES = ("draw", "reroll", "actor", "defender", "score")

# Who takes a tie between two sides. Under any other setting everyone throws again.
TIES_BETWEEN_SIDES = {"draw": "none", "actor": "a", "defender": "b"}

# Dice that are too large to foresee a stalemate are thrown again this often, by the same seats, and then it is a draw.
MOST_RETHROWS = 50


def is_stalemate(chance_to_tie_again: float) -> bool:
    """Whether another throw could only tie, or so nearly that a contest might run to thousands of rounds.

    No die has 101 sides, so no chance falls on the bound and rounding never decides this.
    """
    return 1 - chance_to_tie_again < 1 / 101


def after_a_tie(chance_to_tie_again: float, can_foresee: Callable[[], bool]) -> tuple[float, float]:
    """How often the tied throw again, on average, and the chance that they give up and draw."""
    chance = chance_to_tie_again
    if chance < 0.5:  # so many ties running are then rarer than 1e-15
        return 1 / (1 - chance), 0.0
    if not can_foresee():
        return sum(chance**ties for ties in range(MOST_RETHROWS)), chance**MOST_RETHROWS
    return (0.0, 1.0) if is_stalemate(chance) else (1 / (1 - chance), 0.0)
