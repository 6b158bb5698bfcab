"""The Fourier transform, in which adding dice is one multiplication for each frequency."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, sin, tau
from operator import add, mul, sub

from pyapp.core.work import Work

# Real chances have a mirrored transform, so only frequencies 0 to size / 2 are held.
type Spectrum = list[complex]

LONG = 256  # more frequencies than this are worked on in steps
_NOISE = 1e-15  # what rounding leaves where the chance is 0


def size_for(length: int) -> int:
    return max(2, 1 << (length - 1).bit_length())


@lru_cache(maxsize=16)
def roots_of_unity(size: int) -> Spectrum:
    """The spectrum of the number 1: multiplying by it adds 1."""
    return [complex(cos(tau * step / size), sin(tau * step / size)) for step in range(size // 2 + 1)]


def _transformed(values: Spectrum) -> Work[Spectrum]:
    """Stockham's form, where each pass works on whole lists and so runs at the speed of `map`."""
    size = len(values)
    half, roots, done = size // 2, roots_of_unity(size), 1
    while done < size:
        # `values` holds `done` rows, one for each frequency so far. Each row's halves make two new rows.
        row = half // done
        if done <= row:
            firsts, seconds = [], []
            for nth, root in enumerate(roots[:half:row]):
                start = 2 * row * nth
                firsts += values[start : start + row]
                seconds += [root * value for value in values[start + row : start + 2 * row]]
        else:
            firsts, seconds, factors = [0j] * half, [0j] * half, roots[:half:row]
            for column in range(row):
                firsts[column::row] = values[column :: 2 * row]
                seconds[column::row] = map(mul, factors, values[row + column :: 2 * row])
        values = [*map(add, firsts, seconds), *map(sub, firsts, seconds)]
        done *= 2
        if size > LONG:
            yield
    return values


def fft(chances: Sequence[float], size: int) -> Work[Spectrum]:
    padded: Spectrum = [*chances[:size], *[0j] * (size - len(chances))]
    return (yield from _transformed(padded))[: size // 2 + 1]


def inverse_fft(spectrum: Spectrum) -> Work[list[float]]:
    mirrored = [*map(complex.conjugate, spectrum), *spectrum[-2:0:-1]]
    size = len(mirrored)
    noise = _NOISE * size
    return [value.real / size if value.real > noise else 0.0 for value in (yield from _transformed(mirrored))]


def convolved(these: Sequence[float], those: Sequence[float]) -> Work[list[float]]:
    length = len(these) + len(those) - 1
    size = size_for(length)
    product = list(map(mul, (yield from fft(these, size)), (yield from fft(those, size))))
    return (yield from inverse_fft(product))[:length]


def powered(chances: Sequence[float], times: int, length: int) -> Work[list[float]]:
    spectrum = yield from fft(chances, size_for(length))
    return (yield from inverse_fft([value**times for value in spectrum]))[:length]
