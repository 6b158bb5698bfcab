"""localStorage or sessionStorage, which may be blocked or full."""

import json
from typing import Literal

from pyodide.ffi import JsException
from pyscript import window


class WebStorage:
    def __init__(self, name: Literal["localStorage", "sessionStorage"]) -> None:
        try:
            self._store = getattr(window, name)  # this alone throws in a sandbox
        except JsException:
            self._store = None
        self.blocked = not hasattr(self._store, "getItem")
        # Looking the method up takes as long as calling it.
        self._get_item = None if self.blocked else self._store.getItem

    def keys(self) -> list[str]:
        # One string across the bridge is far quicker than ten thousand.
        return [] if self.blocked else list(json.loads(window.JSON.stringify(window.Object.keys(self._store))))

    def get(self, key: str) -> str | None:
        value = None if self._get_item is None else self._get_item(key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> bool:
        if self.blocked:
            return False
        try:
            self._store.setItem(key, value)
        except JsException:
            return False
        return True

    def remove(self, key: str) -> None:
        if not self.blocked:
            self._store.removeItem(key)
