"""The libraries that are no part of the first download. See docs/runtime.md."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

import packs
from pyscript import window
from pyscript.ffi import create_proxy

from pyapp.core.work import Work

_modules: dict[str, list[str]] = {}  # of each library that has arrived


def fetch(name: str, done: Callable[[], object], failed: Callable[[], object]) -> None:
    def arrived(content: Any) -> None:
        if name not in _modules:
            _modules[name] = list(packs.add(content.to_bytes()))
        done()

    if name in _modules:
        done()
    else:
        window.tussle.downloads.fetchLibrary(name, create_proxy(arrived), create_proxy(failed))


def importing(name: str) -> Work[None]:
    """A module at a time: all at once would hold the page."""
    for module in _modules.get(name, ()):
        import_module(module)
        yield
