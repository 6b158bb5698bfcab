"""Imports code before the tap that needs it, with room for input after each module."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module

from pyapp.browser import page
from pyapp.browser.timer import Timer
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded

WAIT_MS = 100  # for what is being drawn, and for dice that are moving
BETWEEN_MS = 4

_waiting: list[str] = []


def preload(app: App, modules: Iterable[str]) -> None:
    """By their names under `pyapp`. Each is one step, so name a slow module before those that import it."""
    if not page.embedded:  # most cards are rolled once
        _waiting.extend(modules)
        _timer(app).start(WAIT_MS)


def _import_the_next(app: App) -> None:
    if app.table.phase == "tumbling":
        _timer(app).start(WAIT_MS)
    elif _waiting:
        import_module(f"pyapp.{_waiting.pop(0)}")
        _timer(app).start(BETWEEN_MS)


@cache
def _timer(app: App) -> Timer:
    return Timer(guarded(lambda: _import_the_next(app)))
