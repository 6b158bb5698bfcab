"""A contestant's bonus: a list of modifiers that add up, as in "-2[Wounded]+3[Helped]+1d4"."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pyapp.core.dice.notation import MAX_LENGTH, Notation, length_of, spell_term
from pyapp.core.faults import Fault

MAX_LABEL = 30
MAX_WITH_LABELS = 500  # characters. Labels do not count towards the limit on notation


class Modifier(NamedTuple):
    amount: str  # a number or dice, with its sign
    label: str = ""

    def __str__(self) -> str:
        return f"{self.amount}[{self.label}]" if self.label else self.amount


class Bonus(NamedTuple):
    number: int = 0  # all its numbers, added up
    dice: Notation | None = None  # all its dice
    modifiers: tuple[Modifier, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.modifiers)


NO_BONUS = Bonus()


def spell_modifiers(modifiers: Iterable[Modifier]) -> str:
    return "".join(map(str, modifiers))


def spell_bonus(bonus: Bonus) -> str:
    """What `parse_bonus` reads back as the same bonus. No bonus is ""."""
    return spell_modifiers(bonus.modifiers)


@lru_cache(maxsize=64)  # every key press reads the whole table again
def parse_bonus(text: str) -> Bonus:
    """Raises a Fault, as `parser.parse` does."""
    text = text.strip()
    digits = text[1:] if text.startswith(("+", "-")) else text
    if not text or (digits.isdecimal() and len(digits) <= 3):
        number = int(text or 0)
        return Bonus(number, None, (Modifier(f"{number:+}"),)) if number else NO_BONUS
    if len(text) > MAX_WITH_LABELS:
        raise Fault("modifiers-too-long", limit=MAX_WITH_LABELS)
    from pyapp.core.dice.parser import Parser  # most tables never need it

    parser = Parser(text, labels_are_free=True)
    notation, parts = parser.whole(), parser.labelled_parts()
    if label := next((part.label for part in parts if len(part.label) > MAX_LABEL), ""):
        raise Fault("label-too-long", label=label, limit=MAX_LABEL)
    amounts = [f"{part.term:+}" if isinstance(part.term, int) else spell_term(part.term) for part in parts]
    if length_of("".join(amounts)) > MAX_LENGTH:  # "d%" fits where "1d100" does not
        amounts = [part.typed for part in parts]
    modifiers = tuple(Modifier(amount, part.label) for amount, part in zip(amounts, parts, strict=True))
    dice = Notation(notation.terms) if notation.terms else None
    return Bonus(notation.number, dice, tuple(one for one in modifiers if one != Modifier("+0")))
