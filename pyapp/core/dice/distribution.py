"""The chance of each whole number that some dice can give."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from operator import mul, sub
from typing import NamedTuple

from pyapp.core.work import Work

# Tails thinner than this are cut. Thousands of such cuts together stay far below the 1e-9 that odds are right to.
NEGLIGIBLE = 1e-14
_SHORT = 4000  # products up to which multiplying out is quicker than an FFT


class Distribution(NamedTuple):
    low: int
    chances: Sequence[float]  # of low, low + 1, …

    @property
    def high(self) -> int:
        return self.low + len(self.chances) - 1

    def items(self) -> list[tuple[int, float]]:
        return [(number, chance) for number, chance in enumerate(self.chances, self.low) if chance]

    def shifted(self, by: int) -> Distribution:
        return Distribution(self.low + by, self.chances)

    def negated(self) -> Distribution:
        return Distribution(-self.high, self.chances[::-1])

    def between(self, low: int, high: int) -> list[float]:
        """The chances of `low` to `high`, which take in all of its own."""
        return [0.0] * (self.low - low) + [*self.chances] + [0.0] * (high - self.high)

    def unwrapped(self, low: int) -> Distribution:
        """An FFT gives numbers only up to a multiple of its size. Take the ones that start at `low`."""
        start = (low - self.low) % len(self.chances)
        return Distribution(low, [*self.chances[start:], *self.chances[:start]])

    def merged(self, numbers: range) -> Distribution:
        """With the chance of all these numbers given to the first of them."""
        start, stop = max(numbers.start - self.low, 0), numbers.stop - self.low
        if start >= min(stop, len(self.chances)):
            return self
        inside, above = self.chances[start:stop], self.chances[stop:]
        gap = [0.0] * (len(inside) - 1) if above else []
        return Distribution(self.low, [*self.chances[:start], sum(inside), *gap, *above])

    def trimmed(self) -> Distribution:
        chances, start, stop = self.chances, 0, len(self.chances)
        while chances[start] < NEGLIGIBLE and start < stop - 1:
            start += 1
        while chances[stop - 1] < NEGLIGIBLE and start < stop - 1:
            stop -= 1
        return Distribution(self.low + start, chances[start:stop])


ZERO = Distribution(0, (1.0,))


def distribution_of(chances: Mapping[int, float]) -> Distribution:
    low = min(chances)
    return Distribution(low, [chances.get(number, 0.0) for number in range(low, max(chances) + 1)])


def added(one: Distribution, other: Distribution) -> Work[Distribution]:
    short, long = (
        (one.chances, other.chances) if len(one.chances) < len(other.chances) else (other.chances, one.chances)
    )
    if len(short) == 1:
        return Distribution(one.low + other.low, [chance * short[0] for chance in long])
    if len(short) * len(long) > _SHORT and len(short) > 16:
        from pyapp.core.dice.fft import convolved

        return Distribution(one.low + other.low, (yield from convolved(short, long))).trimmed()
    width, backwards = len(short), short[::-1]
    padded = [0.0] * (width - 1) + [*long]
    chances = [sum(map(mul, backwards, padded[at : at + width])) for at in range(len(padded))]
    yield
    return Distribution(one.low + other.low, chances).trimmed()


def repeated(one: Distribution, times: int, most: int) -> Work[Distribution]:
    """The sum of `times` alike, which is all but never above `most`."""
    if times < 2:
        return one if times else ZERO
    if len(one.chances) * times > 40:
        from pyapp.core.dice.fft import powered

        low = one.low * times
        return Distribution(low, (yield from powered(one.chances, times, most - low + 1))).trimmed()
    total = one
    for _ in range(times - 1):
        total = yield from added(total, one)
    return total


def highest(distributions: Sequence[Distribution]) -> Work[Distribution]:
    low, high = min(one.low for one in distributions), max(one.high for one in distributions)
    at_most = [1.0] * (high - low + 1)
    for one in distributions:
        at_most = list(map(mul, at_most, accumulate(one.between(low, high))))
        yield
    return Distribution(low, list(map(sub, at_most, [0.0, *at_most]))).trimmed()
