"""Dice as markup. Python sets the face; CSS does the rest. No player's text comes in here."""

from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape

from pyapp.core.dice.die import Die, Face
from pyapp.core.dice.roller import RolledDie
from pyapp.locales import _, pgettext
from pyapp.text.words import minus
from pyapp.ui.shell.markup import Html

# The faces of each solid that stands for a die: a d100 is a pair of d10s, and a Fate die is a cube.
SOLIDS = {"d4": (4,), "d6": (6,), "d8": (8,), "d10": (10,), "d12": (12,), "d20": (20,), "d100": (10, 10), "dF": (6,)}
# Translators: for a screen reader, as in “d6: 4, explosion”: a die that was added for a highest face.
_EXTRAS = {"explosion": pgettext("said of a die", "explosion"), "reroll": pgettext("said of a die", "reroll")}


@cache
def _solid_faces(kind: str) -> str:
    """A class for each face, since the browser finds a rule by its class far sooner than by :nth-child."""
    bodies = ("".join(f'<i class="f{face + 1}"></i>' for face in range(faces)) for faces in SOLIDS[kind])
    return "".join(f'<span class="solid">{body}</span>' for body in bodies)


def _kind(die: Die) -> str:
    """A die with no solid of its own is a plain token."""
    return die.kind if die.kind in SOLIDS else "token"


def dice(
    thrown: Iterable[RolledDie], seat: int, *, solid: bool = False, hooked: bool = False, action: str = ""
) -> Html:
    """Flat unless `solid`. Only the table's dice are `hooked`. A tap on one gives its seat and slot to `action`."""
    markup = []
    for one in thrown:
        tap = f""" data-action="{action}" data-with='[{seat},"{one.slot}"]'""" if action else ""
        markup.append(f"<span{tap} {_die(one.die, one.face, one.counts, one.extra, one.bonus, seat, solid, hooked)}")
    return Html("".join(markup))


@lru_cache(maxsize=512)  # many dice have few different looks
def _die(die: Die, face: Face, counts: bool, extra: str, bonus: bool, seat: int, solid: bool, hooked: bool) -> str:
    kind = "total" if face.total else _kind(die)
    inside = _solid_faces(kind) if solid and kind in SOLIDS else ""
    looks = {
        "die": True,
        "flat": not inside,
        "dropped": not counts,
        extra: extra,
        "of-bonus": bonus,
        "still": face.carried,
    }
    value = minus(face.value)
    said = [
        _("total: {number}", number=value) if face.total else f"{die.kind}: {value}",
        _EXTRAS[extra] if extra else "",
        pgettext("said of a die", "bonus") if bonus else "",
        "" if counts else pgettext("said of a die", "not counted"),
    ]
    hook = ' data-testid="die"' if hooked and not face.total else ""
    return (
        f'class="{" ".join(filter(looks.get, looks))}"{hook} data-kind="{kind}" data-seat="{seat}" '
        f'data-face="{face.value}" role="img" aria-label="{escape(", ".join(filter(None, said)))}">{inside}</span>'
    )


def blank_dice(kinds: Iterable[Die], *, solid: bool) -> Html:
    """What is about to be thrown, dimmed, with its highest face up."""
    markup = []
    for die in kinds:
        kind = _kind(die)
        inside = _solid_faces(kind) if solid and kind in SOLIDS else ""
        look = "die blank" if inside else "die blank flat"
        markup.append(
            f'<span class="{look}" data-kind="{kind}" data-face="{die.faces[-1]}" aria-hidden="true">{inside}</span>'
        )
    return Html("".join(markup))
