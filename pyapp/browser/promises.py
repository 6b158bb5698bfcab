"""Waiting for a JavaScript promise. Pyodide's own way needs asyncio, which the site does not ship.

So a function whose promise is to be awaited is called through `call`.
"""

from collections.abc import Callable, Generator
from typing import Any

from pyodide.ffi import create_once_callable
from pyscript import window


class Promise:
    """Await it in a handler: ui/shell/guard.py runs that up to here, and on from here once it is settled."""

    def __init__(self) -> None:
        self.on_settled: Callable[[], object] = lambda: None

    def settle(self, failed: bool, outcome: Any) -> None:
        self._failed, self._outcome = failed, outcome
        self.on_settled()

    def __await__(self) -> Generator[Promise, None, Any]:
        yield self
        if self._failed:
            raise self._outcome
        return self._outcome


def call(owner: Any, method: str, *arguments: object) -> Promise:
    """Calls it at once, so inside the tap. Whatever goes wrong is a JsException when the promise is awaited."""
    promise = Promise()
    window.tussle.call(owner, method, create_once_callable(promise.settle), *arguments)
    return promise
