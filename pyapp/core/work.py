"""Long work is a generator, so that the page can answer taps between its steps."""

from collections.abc import Generator

type Work[T] = Generator[None, None, T]


def finish[T](work: Work[T]) -> T:
    """Do it all at once."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
