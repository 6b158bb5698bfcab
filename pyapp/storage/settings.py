"""The player's settings, and the little that Tussle remembers about how it is used."""

from collections.abc import Callable

from pyapp.games import IDS
from pyapp.locales import LANGUAGES
from pyapp.storage.key_values import KeyValues

# The values that each setting may take. The first is the default.
SETTINGS = {
    "theme": ("auto", "light", "dark"),
    "awake": ("off", "on"),
    "clatter": ("off", "on"),
    "lang": ("auto", *LANGUAGES),
}

WORTH_A_BACKUP = 20  # enough contests to be worth keeping, and past the first try-out
_BETWEEN_REMINDERS = 50

_READABLE: dict[str, Callable[[str], bool]] = {
    "used-rules": lambda value: set(value.split(" ")) <= {*IDS, "house"},
    "backup-suggested": lambda value: value.isdecimal() and len(value) < 10,
}


class Settings:
    def __init__(self, values: KeyValues) -> None:
        self._values = values
        self._held: dict[str, str] = {}  # with no room to store it, a setting lasts for the page

    def get(self, name: str) -> str:
        return self.chosen().get(name, SETTINGS[name][0])

    def chosen(self) -> dict[str, str]:
        return {name: value for name, values in SETTINGS.items() if (value := self._read(name)) in values}

    def set(self, name: str, value: str) -> None:
        if self._values.write(name, value):
            self._held.pop(name, None)
        else:
            self._held[name] = value

    def used_rules(self) -> list[str]:
        """The ids of the games that this player has rolled under, the latest first."""
        return self._remembered("used-rules").split()

    def use_rule(self, id: str) -> None:
        used = self.used_rules()
        if used[:1] != [id]:
            self._remember("used-rules", " ".join([id, *(other for other in used if other != id)]))

    def is_time_for_a_backup(self, contests: int) -> bool:
        """True once at 20 contests, then once each time that the history has grown by half, and by 50 at least."""
        last = int(self._remembered("backup-suggested") or 0)
        due = contests >= (last + max(_BETWEEN_REMINDERS, last // 2) if last else WORTH_A_BACKUP)
        if due or contests < last:  # after the history was cleared, count on from there
            self.backed_up(contests)
        return due

    def backed_up(self, contests: int) -> None:
        """The next reminder counts from here."""
        self._remember("backup-suggested", str(contests))

    def _read(self, name: str) -> str:
        return self._held.get(name) or self._values.get(name) or ""

    def _remembered(self, name: str) -> str:
        return value if _READABLE[name](value := self._read(name)) else ""

    def _remember(self, name: str, value: str) -> None:
        """Nobody asked for this write, so it does not go over a value that may be a later release's."""
        there = self._values.get(name)
        if there is None or _READABLE[name](there):
            self.set(name, value)
        else:
            self._held[name] = value
