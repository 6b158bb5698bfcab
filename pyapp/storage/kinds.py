"""The kinds of things that are stored. They are counted by id, and put into words last."""

from collections.abc import Callable

from pyapp.locales import ngettext

_COUNTED: dict[str, Callable[[int], str]] = {
    "contest": lambda count: ngettext("{count} contest", "{count} contests", count),
    # Translators: a change made to a contest after its roll.
    "amendment": lambda count: ngettext("{count} amendment", "{count} amendments", count),
    "note": lambda count: ngettext("{count} note", "{count} notes", count),
    "character": lambda count: ngettext("{count} character", "{count} characters", count),
    "rule": lambda count: ngettext("{count} house rule", "{count} house rules", count),
    "saved": lambda count: ngettext("{count} saved contest", "{count} saved contests", count),
    "sealed": lambda count: ngettext("{count} sealed roll", "{count} sealed rolls", count),
    # Translators: a choice that is still to be made, between the player’s version and a backup’s.
    "conflict": lambda count: ngettext("{count} open choice", "{count} open choices", count),
    "setting": lambda count: ngettext("{count} setting", "{count} settings", count),
    "unreadable-character": lambda count: ngettext(
        "{count} unreadable character", "{count} unreadable characters", count
    ),
    "unreadable-rule": lambda count: ngettext("{count} unreadable house rule", "{count} unreadable house rules", count),
    "unreadable-saved": lambda count: ngettext(
        "{count} unreadable saved contest", "{count} unreadable saved contests", count
    ),
    # Translators: stored items of any kind.
    "thing": lambda count: ngettext("{count} thing", "{count} things", count),
}

_BY_PREFIX = {"c": "contest"} | {kind: kind for kind in ("character", "rule", "saved", "sealed", "conflict")}


def kind_of(key: str) -> str:
    return _BY_PREFIX.get(key.partition(":")[0], "thing")


def how_many(kind: str, count: int) -> str:
    """“2 contests”, in its dictionary form."""
    return _COUNTED[kind](count)
