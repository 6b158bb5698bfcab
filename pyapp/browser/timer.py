"""Calling back later, again and again on one proxy."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import create_proxy


class NextTurn:
    """Calls back as soon as waiting input has been answered. Timers that follow one another are held to 4 ms apart."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback = callback
        self._is_asked = False
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(self._arrive)

    def ask(self) -> None:
        if not self._is_asked:
            self._is_asked = True
            self._channel.port2.postMessage(None)

    def _arrive(self, _message: object) -> None:
        self._is_asked = False
        self._callback()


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
