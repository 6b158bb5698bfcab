"""How large a win tends to be, in one throw."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from pyapp.core.checks import check
from pyapp.core.odds.ranks import rank_chances
from pyapp.core.rule import SUCCESS, Rank
from pyapp.core.setup import Seats, Setup
from pyapp.core.work import Work

MOST_BANDS = 8
RARE = 0.01  # the widest margins, up to this share of the wins, go together in the last band
STEP = 500  # ranks


class Margins(NamedTuple):
    """Shares of the throws that a seat or its side wins."""

    bands: list[tuple[int, int | None, float]]  # the least margin, the most if there is one, and the share
    outright: float  # with no margin to speak of, as against a failure or with a natural 1


def margins(setup: Setup, seat: int) -> Work[Margins | None]:
    """Over the best of its rivals. None where it cannot win a throw."""
    check(setup)
    own, rivals = yield from _compared(setup, seat)
    ranks = sorted(rivals)
    up_to = [0.0, *accumulate(rivals[rank] for rank in ranks)]
    under_success = up_to[bisect_right(ranks, (SUCCESS, float("-inf")))]
    plain = [(points, chance) for (tier, points), chance in own.items() if tier == SUCCESS]

    def by_at_least(margin: int) -> float:
        """A fixed number is half a point off, which a quarter more takes in."""
        return sum(
            chance * (up_to[bisect_right(ranks, (SUCCESS, points - margin + 0.25))] - under_success)
            for points, chance in plain
        )

    wins = sum(
        chance * up_to[bisect_right(ranks, (tier, points - 0.25))]
        for (tier, points), chance in own.items()
        if setup.rule.can_win((tier, points))
    )
    if wins < 1e-12:
        return None
    width = 1
    while by_at_least(1 + width * MOST_BANDS) > RARE * wins:
        width += 1 + width // 4
        yield
    tails = []
    for band in range(MOST_BANDS):
        tails.append(by_at_least(1 + band * width) / wins)
        yield
    bands = [
        (1 + band * width, None if band == MOST_BANDS - 1 else (band + 1) * width, share - above)
        for band, (share, above) in enumerate(zip(tails, [*tails[1:], 0.0], strict=True))
    ]
    return Margins([band for band in bands if band[2] > 1e-12], max(1 - tails[0], 0.0))


def _compared(setup: Setup, seat: int) -> Work[tuple[dict[Rank, float], dict[Rank, float]]]:
    """The chances of the rank that counts for this seat, and of the one that it must beat."""
    if setup.mode == "sides":
        a, b = (
            (yield from _nth_best(setup, setup.on_side("a"), setup.needed)),
            (yield from _nth_best(setup, setup.on_side("b"), 1)),
        )
        return (a, b) if setup.acts(seat) else (b, a)
    rivals = (1,) if setup.mode == "each" and seat != 1 else tuple(other for other in setup.seats if other != seat)
    return (yield from _nth_best(setup, (seat,), 1)), (yield from _nth_best(setup, rivals, 1))


def _nth_best(setup: Setup, seats: Seats, nth: int) -> Work[dict[Rank, float]]:
    each = []
    for seat in seats:
        each.append((yield from rank_chances(setup, seat)))
    reach, found, before = [0.0] * len(seats), {}, 0.0
    for step, rank in enumerate(sorted({rank for chances in each for rank in chances}, reverse=True)):
        fewer = [1.0] + [0.0] * (nth - 1)  # the chance that just so many reach this rank
        for at, chances in enumerate(each):
            reach[at] += chances.get(rank, 0.0)
            fewer = [
                same * (1 - reach[at]) + less * reach[at] for same, less in zip(fewer, [0.0, *fewer], strict=False)
            ]
        found[rank], before = 1 - sum(fewer) - before, 1 - sum(fewer)
        if not step % (STEP // len(seats)):
            yield
    return found
