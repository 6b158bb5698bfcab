"""Those tapped so far in the Who sheet, in order."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from pyapp.formats.library.characters import same_ability
from pyapp.locales import _
from pyapp.table.seats import check_room
from pyapp.text.words import folded, isolated, same_name


class Abilities(NamedTuple):
    acting: str
    opposing: str

    @property
    def differ(self) -> bool:
        return same_ability(self.acting) != same_ability(self.opposing)


class Scene(NamedTuple):
    """How a cast met when it last played."""

    mode: str
    need: str
    abilities: Abilities


class Picks(NamedTuple):
    names: tuple[str, ...] = ()
    divider: int = 0  # how many come before "against"; 0 without it
    is_one_group: bool = False  # all that is picked is a whole group, or copies of one
    scene: Scene | None = None  # for a recent cast, until it is changed

    @property
    def has_sides(self) -> bool:
        return 0 < self.divider < len(self.names)

    def toggled(self, names: Sequence[str], *, group: bool = False) -> Picks:
        """They join, or leave if all of them are in. Whoever follows a whole group is against it."""
        if joining := tuple(name for name in names if name not in self.names):
            check_room(len(self.names) + len(joining))
            divider = len(self.names) if self.is_one_group else self.divider
            return Picks(self.names + joining, divider, group and not self.names and len(joining) > 1)
        before = sum(name not in names for name in self.names[: self.divider])
        staying = tuple(name for name in self.names if name not in names)
        return Picks(staying, before, self.is_one_group and bool(staying))

    def divided_by_groups(self, group_of: Callable[[str], str]) -> Picks:
        """Several of one group, and then someone who is not of it, are two sides."""
        *others, last = [same_name(group_of(name)) for name in self.names] or [""]
        if self.divider or len(others) < 2 or len(set(others)) > 1 or others[0] in ("", last):
            return self
        return self._replace(divider=len(others))

    @property
    def copies(self) -> int:
        """Of the last one picked."""
        return next((len(list(run)) for _name, run in groupby(reversed(self.names))), 0)

    def with_copies(self, copies: int) -> Picks:
        names = self.names[: -self.copies] + self.names[-1:] * copies
        check_room(len(names))
        divider = len(names) if self.divider == len(self.names) else min(self.divider, len(names))
        return Picks(names, divider, not divider and (self.is_one_group or len(names) == copies > 1))

    def with_divider_toggled(self) -> Picks:
        return Picks(self.names, 0 if self.divider else len(self.names))

    def in_words(self) -> str:
        if self.divider:
            acting, opposing = _counted(self.names[: self.divider]), _counted(self.names[self.divider :])
            return _("{names} against {opponents}", names=acting, opponents=opposing or "…")
        if self.scene and self.scene.mode == "each":
            acting, opposing = _counted(self.names[:1]), _counted(self.names[1:])
            return _("{name} against each of {opponents}", name=acting, opponents=opposing)
        return _counted(self.names)


def _counted(names: Sequence[str]) -> str:
    return ", ".join(times(isolated(name), len(list(run))) for name, run in groupby(names))


def times(name: str, copies: int) -> str:
    return f"{name}\u00a0×{copies}" if copies > 1 else name


def is_meant(saved_name: str, typed: str) -> bool:
    """ "gob" is on its way to "Goblin", but "Orc" is a name of its own, and not "Orc Chief"."""
    return folded(saved_name) == folded(typed) or f" {folded(typed)} " not in f" {folded(saved_name)} "


def name_and_copies(typed: str) -> tuple[str, int]:
    """ "Goblin x4", "Goblin ×4" and "4x Goblin" are four goblins. "Goblin 4" is one, and so is "Rex4"."""
    typed = " ".join(typed.split())
    if after := re.fullmatch(r"(.+?)(?: [xX*]| ?×) ?([1-9]\d?)", typed):
        return after[1], int(after[2])
    if before := re.fullmatch(r"([1-9]\d?) ?(?:[xX*] |× ?)(.+)", typed):
        return before[2], int(before[1])
    return typed, 1


def name_score_and_copies(typed: str) -> tuple[str, str, int]:
    """ "Innkeeper 5", "Kobold 3 x4" and "Kobold x4 3". The number may be part of a name instead."""
    name, copies = name_and_copies(typed)
    if scored := re.fullmatch(r"(.*[^\d\s:=+−-].*?)(?: ?[:=] ?| )([+−-]?\d{1,3})", name):
        name, more = name_and_copies(scored[1])
        return name, str(int(scored[2].replace("−", "-"))), max(copies, more)
    return name, "", copies
