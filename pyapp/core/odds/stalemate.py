"""Whether a tie is worth throwing again."""

from math import prod

from pyapp.core.odds.ranks import rank_chances
from pyapp.core.setup import Seats, Setup
from pyapp.core.ties import is_stalemate
from pyapp.core.work import finish


def would_only_tie(setup: Setup, seats: Seats) -> bool:
    """It does all its work at once, so it is only for set-ups that pass `effort.can_foresee_ties`."""
    if setup.mode == "sides":
        from pyapp.core.odds.sides import one_throw

        return is_stalemate(finish(one_throw(setup)).tie)
    first, *others = (finish(rank_chances(setup, seat)) for seat in seats)
    shared = filter(setup.rule.can_win, set(first).intersection(*others))
    return is_stalemate(sum(first[rank] * prod(other[rank] for other in others) for rank in shared))
