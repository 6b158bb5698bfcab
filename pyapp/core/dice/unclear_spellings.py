"""Spellings that Roll20, Foundry or Dice Maiden read in another way, and the clear spelling of each reading.

No edit here leaves out a part of what was typed: it says that part in another way, or it is not offered.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pyapp.core.dice.die import Die
from pyapp.core.dice.letters import Edit, Letters
from pyapp.core.dice.notation import SIXTY_SIX_SIDES, Group, Notation, only, spell

_SETS = re.compile(r" *([2-9]|1[0-9]|20) +(?=[0-9]*[dwk]|\{)")
_DROPS = re.compile(r" +d([0-9]+)")
_COMPARISON = re.compile(r" *([<>]=?) *([0-9]+)")
_CRITICALS = re.compile(r"(?: *c[sf] *[<>=]? *[0-9]+)+")

# What is not read at all: the kind of fault, and the spellings to offer for it.
_UNREAD = (
    (r"> *([0-9]+)", "unclear-comparison", lambda n: (f"cs>={n}", f"cs>={n + 1}")),
    (r"< *([0-9]+)", "unclear-comparison", lambda n: (f"cs<={n}", f"cs<={n - 1}")),
    (r"ro *< *([0-9]+)", "unclear-comparison", lambda n: (f"ro<={n}", f"ro<={n - 1}")),
    (r"cs *> *([0-9]+)", "criticals", lambda n: (f"cs>={n + 1}",)),
    (r"cs *< *([0-9]+)", "criticals", lambda n: (f"cs<={n - 1}",)),
    (r"cs *[<>]?=? *([0-9]*)", "unclear-count", lambda n: (f"cs>={n}",)),
    (r"f *[<>=]* *([0-9]+)", "other-failures", lambda n: ()),
    (r"r[ro]? *<?=? *([0-9]*)", "unclear-reroll", lambda n: (f"ro<={n or 1}",)),
    (r"i?e([0-9]*)", "unclear-explosion", lambda n: ()),
    (r"[*/x] *([0-9]*)", "multiplying", lambda n: ()),
    (r"d([0-9]+)", "joined-dice", lambda n: (f"+d{n}", f"dl{n}")),
    (r"[.,]([0-9]+)", "fraction", lambda n: ()),
    (r"([0-9]+)", "unread", lambda n: (f"+{n}",)),
    (r"[^ +-]+()", "unread", lambda n: ()),
)


class Ambiguity(NamedTuple):
    kind: str
    start: int
    stop: int
    own: Sequence[Edit] = ()  # together they say Tussle's own reading, where it has one
    others: Sequence[Edit] = ()  # each says another reading


def sets(letters: Letters) -> Ambiguity | None:
    """ "/roll 6 4d6" is six sets. With no chat command, the space is a link's plus."""
    if not (letters.is_command and (found := _SETS.match(letters.plain))):
        return None
    return Ambiguity("sets", *found.span(1), [_plus(letters, found.end())])


def drop(letters: Letters, at: int, dice: int) -> Ambiguity | None:
    """ "4d6 d2" drops two. In "2d6 d8" the space is a link's plus, for there are not eight to drop."""
    found = _DROPS.match(letters.plain, at)
    if not found or not 0 < int(found[1]) < dice:
        return None
    start = found.start(1) - 1
    own = [_plus(letters, start)] if int(found[1]) > 1 else []
    return Ambiguity("joined-dice", start, found.end(), own, [Edit(start, start + 1, "dl")])


def _plus(letters: Letters, at: int) -> Edit:
    """In place of the space before `at`, unless that space stands for a label."""
    return Edit(at - 1 if letters.typed(at - 1, at)[0].isspace() else at, at, "+")


def digits(dice: re.Match[str]) -> Ambiguity | None:
    """ "d66" is two d6 read as tens and units."""
    if dice[2] != "66":
        return None
    return Ambiguity("digit-dice", *dice.span(), [Edit(dice.start(2) - 1, dice.end(), SIXTY_SIX_SIDES)])


def explosion(letters: Letters, mark: re.Match[str], die: Die) -> Ambiguity | None:
    """ "3d6!>=5" explodes on 5 and 6, and adds."""
    if not (found := _COMPARISON.match(letters.plain, mark.end())):
        return None
    how, face = found[1], int(found[2])
    faces = {">": (face, face + 1), "<": (face, face - 1)}.get(how, (face,))
    counts = [Edit(*found.span(), f"cs{how[0]}={one}") for one in faces]
    on_top = [Edit(*found.span(), "")] if how[0] == ">" and face == die.faces[-1] else []
    own, others = (counts, on_top) if how == ">=" else ([], counts + on_top)
    return Ambiguity("explodes-from", mark.start(1), found.end(), own, others)


def group_of_one(
    letters: Letters, start: int, keeping: re.Match[str], member: Notation, kept: tuple[int, bool]
) -> Ambiguity:
    """ "{2d20}kh1" keeps the highest single die. `kept` is how many dice that would be, and whether the lowest."""
    stop, plain = keeping.end(), letters.plain
    comes_first = not plain[:start].strip()
    stands_alone = comes_first and plain[stop:].strip()[:1] in ("", "+", "-") and not member.number
    others = []
    if singles := _single_dice(member, *kept):
        others = [Edit(start, stop, spell(singles) if comes_first or not member.number else f"{{{spell(singles)}}}")]
    if int(keeping[2] or 1) != (1 if keeping[1][0] == "k" else 0):  # as whole rolls, there is only one to keep
        return Ambiguity("keeps-single-dice", start, stop, [], others)
    without_brackets = [Edit(start, start + 1, ""), Edit(keeping.start() - 1, stop, "")]
    return Ambiguity(
        "group-of-one", start, stop, without_brackets if stands_alone else [Edit(*keeping.span(), "")], others
    )


def _single_dice(member: Notation, keep: int, lowest: bool) -> Notation | None:
    """The best or worst single dice of a sum, if its dice are only added."""
    rolls = member.rolls
    if any(sign < 0 or roll.keep or roll.counted for (sign, _), roll in zip(member.terms, rolls, strict=True)):
        return None
    if any(roll.explode for roll in rolls):  # tools disagree on whether an extra die is a single die
        return None
    if len(rolls) == 1:
        return Notation(((1, rolls[0]._replace(keep=keep, lowest=lowest)),), member.number)
    if keep == 1:
        members = [only(roll._replace(keep=1, lowest=lowest) if roll.dice > 1 else roll) for roll in rolls]
    else:
        members = [only(roll._replace(dice=1)) for roll in rolls for _ in range(roll.dice)]
    return Notation(((1, Group(tuple(members), keep, lowest)),), member.number)


def unread(letters: Letters, at: int, last_die: Die | None) -> Ambiguity:
    """What the next letters may have been meant as."""
    plain = letters.plain
    start = len(plain) - len(plain[at:].lstrip())
    for pattern, kind, spellings in _UNREAD:
        if not (found := re.compile(pattern).match(plain, start)):
            continue
        number = int(found[1] or 0)
        edits = [Edit(*found.span(), spelling) for spelling in spellings(number)]
        if kind == "unclear-explosion" and last_die and number in (0, last_die.faces[-1]):
            edits = [Edit(*found.span(), "!")]
        if marks := _CRITICALS.match(plain, start):  # they change no total, so they can go in a label
            edits.insert(0, Edit(start, len(plain), f"{letters.typed(marks.end(), len(plain))} [{marks[0]}]"))
        return Ambiguity(kind, *found.span(), [], edits)
    return Ambiguity("unread", start, min(start + 1, len(plain)))
