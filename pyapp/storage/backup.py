"""Everything that Tussle stores, as one JSON file and back."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from pyapp.core.work import Work
from pyapp.formats.backup.file import open_backup
from pyapp.formats.backup.json_stream import PassedOver
from pyapp.formats.fields import VERSION
from pyapp.formats.lengths import MAX_VALUE, is_too_long
from pyapp.formats.versions import Newer, Unreadable
from pyapp.locales import _, ngettext
from pyapp.storage import sealed
from pyapp.storage.history import KEY, read_version
from pyapp.storage.merging import bring_in
from pyapp.storage.reports import Report
from pyapp.storage.settings import SETTINGS
from pyapp.storage.store import Storage
from pyapp.text.words import quoted

OWN_SETTING = "lang"  # it stays with this browser: a backup may go to someone who speaks another


class Part(NamedTuple):
    name: str
    owns: Callable[[str], object]
    read: Callable[[str, str], object]  # from a key and its value; raises Unreadable


def _parts(storage: Storage) -> list[Part]:
    def named(name: str, things: Any) -> Part:
        return Part(name, things.owns, lambda key, value: things.decode(value))

    return [
        Part("contests", KEY.fullmatch, read_version),
        *map(named, ("characters", "rules", "saved"), storage.all_named()),
        Part("sealed", sealed.KEY.fullmatch, sealed.read_step),
    ]


def export(storage: Storage) -> Work[str]:
    storage.refresh()
    parts = _parts(storage)
    backup: dict[str, dict[str, str]] = {part.name: {} for part in parts} | {"unreadable": {}}
    yield
    storage.values.listing()  # a long step of its own, where there are many keys
    yield
    for key in sorted(storage.values.keys("")):
        part = next((part for part in parts if part.owns(key)), None)
        if part and (value := storage.values.get(key)) is not None:
            try:
                part.read(key, value)
                backup[part.name][key] = value
            except Unreadable:
                backup["unreadable"][key] = value
        yield
    backup["settings"] = {name: value for name, value in storage.settings.chosen().items() if name != OWN_SETTING}
    pieces = []
    for piece in json.JSONEncoder(indent=1).iterencode({"app": "tussle", "version": VERSION, **backup}):
        pieces.append(piece)
        yield
    return "".join(pieces)


def import_backup(storage: Storage, file: bytes | str, *, make_room: bool = False) -> Work[Report]:
    """Raises a Refusal, and changes nothing, if the file is no backup. One bad value costs only that value.

    With `make_room`, Recently deleted gives way to what does not fit.
    """
    parts, report = _parts(storage), Report()
    incoming: dict[str, str] = {}
    settings: dict[str, str] = {}
    for name, values in (yield from open_backup(file)).items():
        if not isinstance(values, dict):
            # Translators: in a list of what could not be read. A part is a section of a backup file.
            report.unread.append(_("the part {name}", name=quoted(name)))
            continue
        for key, value in values.items():
            if name == "settings" and key != OWN_SETTING and value in SETTINGS.get(key, ()):
                settings[key] = value
            elif why := _why_not(parts, name, key, value):
                report.unread.append(why)
            else:
                incoming[key] = value
            yield
    storage.refresh()
    yield from bring_in(storage.values, storage.merger(keep_both=False), incoming, report, make_room)
    for key, value in settings.items():
        if key not in storage.settings.chosen() and not storage.values.has(key):  # the player's own choice stays
            storage.settings.set(key, value)
            (report.added if storage.blocked or storage.values.has(key) else report.no_room)["setting"] += 1
    if storage.blocked and report.added:
        report.remarks.append(_("Storage is blocked here, so this lasts only while the page is open."))
    return report


def _why_not(parts: list[Part], name: str, key: str, value: object) -> str:
    """The key and why its value is left out. Blank if it may come in."""
    part = next((part for part in parts if part.owns(key)), None)
    if part is None or not isinstance(value, str | PassedOver):
        # Translators: in a list of what could not be read. {key} names a value in a backup file.
        return _("{key} (not Tussle’s)", key=quoted(key))
    if isinstance(value, PassedOver) or is_too_long(value):
        return ngettext(
            "{key} (over the limit of {count} letter)",
            "{key} (over the limit of {count} letters)",
            MAX_VALUE,
            key=quoted(key),
        )
    try:
        part.read(key, value)
    except Newer:
        return ""  # it is kept for the release that can read it
    except Unreadable:
        return "" if name == "unreadable" else _("{key} (damaged)", key=quoted(key))
    return ""
