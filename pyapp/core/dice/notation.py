"""Dice notation as a tree of rolls, groups and a number, and its standard spelling."""

from functools import cached_property
from typing import NamedTuple

from pyapp.core.dice.die import Die
from pyapp.core.dice.distribution import ZERO, Distribution, added, highest
from pyapp.core.dice.hands import ENDLESS, Roll, keep_some
from pyapp.core.dice.roller import Roller
from pyapp.core.work import Work

MAX_LENGTH = 100
MAX_NUMBER = 999
MAX_GROUP_SIDES = 250  # of all the dice in a group that keeps several rolls, whose odds are slow to work out
SIXTY_SIX_SIDES = "d066"  # to most players "d66" is two d6 read as digits


class Group(NamedTuple):
    """The best or the worst of whole rolls. A group of one roll is only a pair of brackets."""

    members: tuple[Notation, ...]
    keep: int = 1
    lowest: bool = False

    def throw(self, roller: Roller) -> int:
        starts, values = [], []
        for member in self.members:
            starts.append(len(roller.dice))
            values.append(member.throw(roller))
        return sum(keep_some(roller, starts, values, self.keep, self.lowest))

    def span(self) -> tuple[int, int]:
        lows, highs = zip(*(member.span() for member in self.members), strict=True)
        low, high = (sum(sorted(ends, reverse=not self.lowest)[: self.keep]) for ends in (lows, highs))
        return low, high

    def distribution(self) -> Work[Distribution]:
        distributions = []
        for member in self.members:
            distribution = yield from member.distribution()
            distributions.append(distribution.negated() if self.lowest else distribution)
            yield
        if self.keep == 1:
            kept = yield from highest(distributions)
        else:
            from pyapp.core.dice.highest import highest_of_unlike

            kept = (yield from highest_of_unlike(distributions, self.keep)).trimmed()
        return kept.negated() if self.lowest else kept


type Term = tuple[int, Roll | Group]  # its sign first


class Notation:
    """Terms and a number, added up."""

    def __init__(self, terms: tuple[Term, ...], number: int = 0, typed: str = "") -> None:
        self.terms = terms
        self.number = number
        self.typed = typed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Notation) and (self.terms, self.number) == (other.terms, other.number)

    def __hash__(self) -> int:
        return hash((self.terms, self.number))

    def __repr__(self) -> str:
        return f"<Notation {spell(self)}>"

    @property
    def rolls(self) -> list[Roll]:
        """Its dice, with those inside groups."""
        found = []
        for _, term in self.terms:
            found += [term] if isinstance(term, Roll) else [roll for member in term.members for roll in member.rolls]
        return found

    @property
    def die(self) -> Die | None:
        """The first die thrown."""
        return next((roll.die for roll in self.rolls), None)

    def throw(self, roller: Roller) -> int:
        return self.number + sum(sign * term.throw(roller) for sign, term in self.terms)

    def span(self) -> tuple[int, int]:
        return self._span

    @cached_property  # each throw is judged against it
    def _span(self) -> tuple[int, int]:
        ends = [sorted(sign * end for end in term.span()) for sign, term in self.terms]
        low, high = (self.number + sum(pair[which] for pair in ends) for which in (0, 1))
        return (-ENDLESS if low < -ENDLESS // 2 else low), (ENDLESS if high > ENDLESS // 2 else high)

    def distribution(self) -> Work[Distribution]:
        total = ZERO
        for sign, term in self.terms:
            distribution = yield from term.distribution()
            total = yield from added(total, distribution if sign > 0 else distribution.negated())
        return total.shifted(self.number)


def only(term: Roll | Group) -> Notation:
    return Notation(((1, term),))


def spell(notation: Notation) -> str:
    """What `parse` reads back as the same notation."""
    spelled = "".join(map(spell_term, notation.terms)) + (f"{notation.number:+}" if notation.number else "")
    spelled = spelled.removeprefix("+") or "0"
    # Short forms such as "d%" can fit the limit where the standard spelling does not.
    return notation.typed if length_of(spelled) > MAX_LENGTH and notation.typed else spelled


def length_of(text: str) -> int:
    """For the limit. The nought of "d066" is free, so that dice that fitted as "d66" still do."""
    return len(text) - text.count(SIXTY_SIX_SIDES)


def spell_term(term: Term) -> str:
    sign, dice = term
    return ("+" if sign > 0 else "-") + _spell_dice(dice)


def _spell_dice(term: Roll | Group) -> str:
    keep = f"k{'l' if term.lowest else 'h'}{term.keep}" if term.keep else ""
    if isinstance(term, Group):
        members = ",".join(map(spell, term.members))
        return f"{{{members}}}{keep}" if len(term.members) > 1 else f"{{{members}}}"
    die = SIXTY_SIX_SIDES if term.die.kind == "d66" else term.die.kind
    reroll = "" if term.reroll is None else f"ro<={term.reroll}"
    return f"{term.dice}{die}{reroll}{term.explode}{keep}{_spell_count(term)}"


def _spell_count(roll: Roll) -> str:
    if roll.at_least is not None:
        return f"cs>={roll.at_least}f1" if roll.ones_cancel else f"cs>={roll.at_least}"
    return "" if roll.at_most is None else f"cs<={roll.at_most}"
