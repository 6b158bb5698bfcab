"""The sum of the highest few of several rolls.

Go through each number that the lowest kept roll could be. Fewer than `keep` rolls are above it, and the sum is `keep`
times that number plus what those rolls have over it.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import comb
from operator import add

from pyapp.core.dice.distribution import NEGLIGIBLE, Distribution
from pyapp.core.dice.fft import LONG, Spectrum, fft, inverse_fft, roots_of_unity, size_for
from pyapp.core.work import Work, finish


def highest_of_alike(one: Distribution, rolls: int, keep: int, width: int) -> Work[Distribution]:
    """`width` is how many different sums matter."""
    chances, size = one.chances, size_for(width)
    below = [0.0, *accumulate(chances)]
    above = [*accumulate(chances[:0:-1], initial=0.0)][::-1]
    weights: dict[int, dict[int, float]] = {}
    for at, level in enumerate(chances):
        if level and (found := _weights(rolls, keep, below[at], level, above[at])):
            weights[at] = found
        if at % 4 == 3:
            yield
    bottom, top = min(weights), max(weights)
    step = roots_of_unity(size)
    yield
    stride = [root**keep for root in step]
    excess = yield from fft([0.0, *chances[top + 1 :]], size)
    total = [0j] * len(step)
    for at in range(top, bottom - 1, -1):
        sums = yield from _power_series(weights.get(at, {0: 0.0}), excess)
        total = [so_far * root + more for so_far, root, more in zip(total, stride, sums, strict=True)]
        level = chances[at]
        excess = [(value + level) * root for value, root in zip(excess, step, strict=True)]
        yield
    return Distribution(keep * (one.low + bottom), (yield from inverse_fft(total)))


def _weights(rolls: int, keep: int, below: float, level: float, above: float) -> dict[int, float]:
    """By how many rolls are above: the ways to pick them, times the chance that enough of the rest are level."""
    weights = {}
    for higher in range(keep - 1, -1, -1):
        rest = rolls - higher
        enough = sum(comb(rest, low) * below**low * level ** (rest - low) for low in range(rolls - keep + 1))
        weight = comb(rolls, higher) * enough
        if weight * above**higher > NEGLIGIBLE:
            weights[higher] = weight
    return weights


def _power_series(weights: dict[int, float], spectrum: Spectrum) -> Work[Spectrum]:
    least, most = min(weights), max(weights)
    total: Spectrum = [weights[most]] * len(spectrum)
    for power in range(most - 1, least - 1, -1):
        weight = weights.get(power, 0.0)
        total = [so_far * value + weight for so_far, value in zip(total, spectrum, strict=True)]
        if len(spectrum) > LONG:
            yield
    return [so_far * value**least for so_far, value in zip(total, spectrum, strict=True)] if least else total


def highest_of_unlike(distributions: Sequence[Distribution], keep: int) -> Work[Distribution]:
    low, high = min(one.low for one in distributions), max(one.high for one in distributions)
    chances, below = [], []
    for one in distributions:
        chances.append(one.between(low, high))
        below.append([0.0, *accumulate(chances[-1])])
        yield
    # The chance that the lowest kept roll is under each number, to find the numbers that matter.
    under = []
    for at in range(high - low + 2):
        ups, downs = [[row[-1] - row[at]] for row in below], [row[at] for row in below]
        under.append(finish(_fewer_than(keep, ups, downs))[0].real)
        yield
    likely = [at for at in range(high - low + 1) if under[at + 1] - under[at] > NEGLIGIBLE]
    bottom, top = likely[0], likely[-1]
    size = size_for(sum(sorted(one.high for one in distributions)[-keep:]) - keep * (low + bottom) + 1)
    step = roots_of_unity(size)
    yield
    stride = [root**keep for root in step]
    excess = []
    for row in chances:
        excess.append((yield from fft([0.0, *row[top + 1 :]], size)))
    total = [0j] * len(step)
    for at in range(top, bottom - 1, -1):
        at_most = yield from _fewer_than(keep, excess, [row[at + 1] for row in below])
        for place, row in enumerate(chances):
            excess[place] = [value + row[at] for value in excess[place]]
            yield
        less = yield from _fewer_than(keep, excess, [row[at] for row in below])
        total = [so_far * root + a - b for so_far, root, a, b in zip(total, stride, at_most, less, strict=True)]
        for place, spectrum in enumerate(excess):
            yield
            excess[place] = [value * root for value, root in zip(spectrum, step, strict=True)]
    return Distribution(keep * (low + bottom), (yield from inverse_fft(total)))


def _fewer_than(keep: int, ups: Sequence[Sequence[complex]], downs: Sequence[float]) -> Work[Spectrum]:
    """The spectrum of all the ways in which fewer than `keep` rolls are up and the rest are down."""
    ways: list[Spectrum] = [[1.0] * len(ups[0])]
    for up, down in zip(ups, downs, strict=True):
        more = [[way * down for way in ways[0]]]
        for fewer, same in pairwise(ways):
            more.append([a * value + b * down for a, value, b in zip(fewer, up, same, strict=True)])
            yield
        if len(ways) < keep:
            more.append([way * value for way, value in zip(ways[-1], up, strict=True)])
        yield
        ways = more
    total = ways[0]
    for way in ways[1:]:
        total = list(map(add, total, way))
        yield
    return total
