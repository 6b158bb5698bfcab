"""Long work in short slices, so that typing and rolling never wait for it."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import Any

from pyapp.browser.timer import NextTurn
from pyapp.ui.shell.guard import guarded

FIRST_SLICE = 0.004  # seconds; inside the tap or key press that asked for it
SLICE = 0.012

_jobs: dict[str, tuple[Generator[None, None, Any], Callable[[Any], object]]] = {}


def run[T](name: str, work: Generator[None, None, T], done: Callable[[T], object] = lambda _: None) -> bool:
    """Start a job in place of any other of that name. True if it was quick enough to be done already."""
    replaced = _jobs.get(name)  # held for the first slice, in which the new job may take over work that they share
    _jobs[name] = work, done
    _advance(name, FIRST_SLICE)
    del replaced
    return name not in _jobs


def cancel(name: str) -> None:
    _jobs.pop(name, None)


def _advance(name: str, seconds: float) -> None:
    work, done = _jobs.pop(name)  # a job that raises is not put back
    if _jobs:
        _next_turn.ask()
    deadline = perf_counter() + seconds
    try:
        while perf_counter() < deadline:
            next(work)
    except StopIteration as finished:
        done(finished.value)
    else:
        _jobs[name] = work, done
        _next_turn.ask()


@guarded
def _next_slice() -> None:
    if _jobs:
        _advance(next(iter(_jobs)), SLICE)  # an unfinished job goes to the back, so they take turns


_next_turn = NextTurn(_next_slice)
