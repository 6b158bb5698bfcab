"""Storing what the player has made or changed, even when storage is full."""

from pyapp.locales import _
from pyapp.storage.key_values import KeyValues
from pyapp.text.refusal import Refusal

NO_ROOM = _("This browser’s storage is full, so that is not saved. Back up, then delete some contests.")


def put(values: KeyValues, key: str, value: str) -> None:
    """For what the player has just made: Recently deleted gives way to it, and failing that it is held."""
    if not _write_or_make_room(values, key, value):
        values.hold(key, value)


def change(values: KeyValues, key: str, value: str) -> None:
    """Like `put`, but a change to a stored value is never only held: a reload would quietly undo it."""
    if values.stored(key) is None:
        put(values, key, value)
    elif not _write_or_make_room(values, key, value):
        raise Refusal(NO_ROOM)


def _write_or_make_room(values: KeyValues, key: str, value: str) -> bool:
    if values.write(key, value):
        return True
    from pyapp.storage.room import exchange  # storage is seldom full

    return exchange(values, (), {key: value}, make_room=True)
