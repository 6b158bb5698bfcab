"""Arithmetic on one chance for each rank, all ranks at once."""

from collections.abc import Iterable, Sequence
from operator import add, mul

from pyapp.core.work import Work


def times(these: Iterable[float], those: Iterable[float]) -> list[float]:
    return list(map(mul, these, those))


def plus(these: Iterable[float], those: Iterable[float]) -> list[float]:
    return list(map(add, these, those))


def dot(these: Iterable[float], those: Iterable[float]) -> float:
    total: float = sum(map(mul, these, those))
    return total


def all_but_each(columns: Sequence[list[float]], start: list[float]) -> Work[list[list[float]]]:
    """For each column, `start` times all the others."""
    found = [start]
    for column in columns[:-1]:
        found.append(times(found[-1], column))
        yield
    after = columns[-1]
    for place in range(len(columns) - 2, -1, -1):
        found[place] = times(found[place], after)
        after = times(after, columns[place]) if place else after
        yield
    return found
