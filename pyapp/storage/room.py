"""Writing when storage may be full. Nothing is given up for a write that fails."""

from collections.abc import Collection, Mapping
from heapq import heapify, heappop

from pyapp.storage.key_values import DELETED, KeyValues

# Browsers count a letter as one, two or three. A write that fails with this much room free does not fail for room.
_MOST_ROOM_FOR_A_LETTER = 4


def exchange(
    values: KeyValues, old: Collection[str], new: Mapping[str, str], *, make_room: bool = False, sparing: str = ""
) -> bool:
    """Remove the keys `old` and store `new`: both, or neither. The old go last, unless their room is needed.

    With `make_room`, Recently deleted gives way too, oldest first, but for the deletion whose id is `sparing`.
    """
    attempt = _Attempt(values)
    for key, value in new.items():
        if attempt.write(key, value):
            continue
        for spare in old:
            attempt.take_out(spare)
        if not (attempt.write(key, value) or (make_room and attempt.make_room_for(key, value, sparing))):
            attempt.undo()
            return False
    for key in old:
        values.remove(key)
    for key, part in attempt.given_up.items():
        _hold_part(values, key, part)
    return True


def store_or_hold(values: KeyValues, writes: Mapping[str, str], *, make_room: bool = False, sparing: str = "") -> bool:
    """All or none of them. Where storage is blocked they are held, as everything is there."""
    if not values.local_storage.blocked:
        return exchange(values, (), writes, make_room=make_room, sparing=sparing)
    for key, value in writes.items():
        values.hold(key, value)
    return True


class _Attempt:
    def __init__(self, values: KeyValues) -> None:
        self._values = values
        self._before: dict[str, str | None] = {}  # what was stored under each key that has been touched
        self._held_before: dict[str, str] = {}
        self.given_up: dict[str, str] = {}

    def write(self, key: str, value: str) -> bool:
        self._remember(key)
        return self._values.write(key, value)

    def take_out(self, key: str) -> str | None:
        """Only if storage takes it when it is written again, since it may have to be put back."""
        value = self._values.stored(key)
        if value is None or key in self._before or not self.write(key, value):
            return None
        self._values.remove(key)
        return value

    def make_room_for(self, key: str, value: str, sparing: str) -> bool:
        parts = self._values.keys(DELETED)
        heapify(parts)
        worth_freeing = _MOST_ROOM_FOR_A_LETTER * (len(key) + len(value))
        while parts and worth_freeing > 0:
            oldest = heappop(parts)
            if sparing and oldest.startswith(DELETED + sparing):
                continue
            part = self.take_out(oldest)
            if part is not None:
                self.given_up[oldest] = part
                if self.write(key, value):
                    return True
            worth_freeing -= len(oldest) + len(part or "")
        return False

    def _remember(self, key: str) -> None:
        if key not in self._before:
            self._before[key] = self._values.stored(key)
            if key in self._values.unsaved:
                self._held_before[key] = self._values.unsaved[key]

    def undo(self) -> None:
        values = self._values

        def growth(key: str) -> int:
            return len(self._before[key] or "") - len(values.stored(key) or "")

        for key in sorted(self._before, key=growth):  # what frees room goes first
            value = self._before[key]
            if value == values.stored(key):
                continue
            if value is None:
                values.remove(key)
            elif values.write(key, value):
                continue
            elif key.startswith(DELETED):  # another tab has taken its room in this very moment
                _hold_part(values, key, value)
            else:
                values.hold(key, value)
        for key, value in self._held_before.items():
            values.hold(key, value)


def _hold_part(values: KeyValues, key: str, part: str) -> None:
    values.held_parts[key] = part
    values.gave_way.append(key)
