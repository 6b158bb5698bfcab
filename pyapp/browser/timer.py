"""A timer that can be set again and again on one proxy."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import create_proxy


class Timer:
    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback = create_proxy(callback)
        self._on_frame = create_proxy(lambda _: self.start())
        self._handle = 0

    def start(self, milliseconds: int = 0) -> None:
        self.cancel()
        self._handle = window.setTimeout(self._callback, milliseconds)

    def start_after_next_frame(self) -> None:
        window.requestAnimationFrame(self._on_frame)

    def cancel(self) -> None:
        window.clearTimeout(self._handle)
