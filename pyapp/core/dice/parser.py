"""Reads dice notation as people type it. Where tools disagree on a spelling, it offers the clear ones."""

import re
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pyapp.core.dice import unclear_spellings
from pyapp.core.dice.die import FATE, MAX_POOL, MAX_SIDES, Die, d
from pyapp.core.dice.hands import Roll
from pyapp.core.dice.letters import Edit, Letters
from pyapp.core.dice.notation import MAX_GROUP_SIDES, MAX_LENGTH, MAX_NUMBER, Group, Notation, Term, length_of, only
from pyapp.core.dice.unclear_spellings import Ambiguity
from pyapp.core.faults import Fault

_SIGN = re.compile(r" *(\+ *-|\+|-)? *")
_DICE = re.compile(r"([0-9]*)[dwk]([0-9]+|%|(?<=d)f)|([0-9]+)[dw]")  # W is for Würfel, and k for kostka
_CZECH_SIDES = ("4", "6", "8", "10", "12", "20", "100")
_NUMBER = re.compile(r"[0-9]+")
_OPEN, _COMMA, _CLOSE = re.compile(r"\{"), re.compile(" *,"), re.compile(r" *\}")
_END = re.compile(r" *(?=[,}]|$)")
_KEEP = re.compile(r" *(kh|kl|k|dl|dh|pl|ph)([0-9]*)")
_EXPLODE = re.compile(r" *(!!|!|x(?! *[0-9])|(?<! )x(?![0-9]))")
_REROLL = re.compile(r" *ro(?: *<= *([0-9]+)|(1)(?![0-9]))")
_COUNT = re.compile(r" *(?:(?:(?:cs)? *>= *|t)([0-9]+)|(?:(?:cs)? *<= *|tl)([0-9]+))")  # high faces, or low ones
_CANCEL = re.compile(r" *f1(?![0-9])")

type Options = dict[re.Pattern[str], re.Match[str]]


class Part(NamedTuple):
    """One of the things that are added up."""

    term: Term | int
    typed: str  # with its sign, and without its label
    label: str


@lru_cache(maxsize=32)  # every key press reads the whole table again
def parse(text: str) -> Notation:
    """Raises a Fault with the facts `text`, `start`, `stop` and `fixes`."""
    return Parser(text).whole()


class Parser:
    def __init__(self, text: str, offers_fixes: bool = True, labels_are_free: bool = False) -> None:
        self.text = text = text.strip()
        self.offers_fixes, self.labels_are_free = offers_fixes, labels_are_free
        counted = (
            " ".join(Letters(text).plain.split()).replace(" +", "+").replace(" -", "-") if labels_are_free else text
        )
        if length_of(counted.removeprefix("+")) > MAX_LENGTH:
            raise Fault("notation-too-long", text=counted, start=MAX_LENGTH, stop=len(counted), fixes=())
        self.letters = Letters(text)
        self.plain = self.letters.plain
        self.parts: list[tuple[Term | int, int, int, int]] = []  # each with its sign, start and stop
        self.at = 0
        self.dice = 0
        self.last_die: Die | None = None
        self.ambiguities: list[Ambiguity] = []  # those that were read on, in Tussle's own way

    def whole(self) -> Notation:
        notation = self._read()
        if self.ambiguities:
            raise self._refusal(self.ambiguities.pop(0))
        return notation

    def labelled_parts(self) -> list[Part]:
        """After `whole`. A label belongs to the part before it, or else to the first."""
        labels: list[list[str]] = [[] for _ in self.parts]
        for opens, closes in self.letters.labels:
            before = sum(start < opens for _, _, start, _ in self.parts)
            labels[max(before - 1, 0)] += self.letters.typed(opens + 1, closes - 1).split()
        return [
            Part(term, ("+" if sign > 0 else "-") + " ".join(self.plain[start:stop].split()), " ".join(words))
            for (term, sign, start, stop), words in zip(self.parts, labels, strict=True)
        ]

    def made_clear(self) -> str:
        """The text, spelled so that it can have only Tussle's own reading."""
        self._read()
        return self._edited() if self.ambiguities else self.text

    def _read(self) -> Notation:
        self._note_ambiguity(unclear_spellings.sets(self.letters))
        terms, number = self._sum(in_group=False)
        if self.plain[self.at :].strip():
            raise self._unread()
        return Notation(terms, number, self.text)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.plain, self.at):
            self.at = found.end()
        return found

    def _sum(self, in_group: bool) -> tuple[tuple[Term, ...], int]:
        terms: list[Term] = []
        number, first = 0, self.at
        while self.at == first or not _END.match(self.plain, self.at):
            before, joint = self.at, self._take(_SIGN)
            start, sign = self.at, -1 if joint and "-" in joint[0] else 1
            if start == before != first:  # in a link a plus arrives as a space, so either joins two terms
                raise self._unread()
            if _END.match(self.plain, start):
                raise self._fault("unfinished", before, start)
            if term := self._group(in_group) or self._roll():
                terms.append((sign, term))
                part: Term | int = terms[-1]
            elif digits := self._take(_NUMBER):
                part = sign * int(digits[0])
                number += part
                if int(digits[0]) > MAX_NUMBER or abs(number) > MAX_NUMBER:
                    raise self._fault("number-too-big", start, self.at)
                if digits[0] == "000" and before != first:
                    raise self._fault("unread", start, self.at)
            else:
                raise self._unread()
            if not in_group:
                self.parts.append((part, sign, start, self.at))
        return tuple(terms), number

    def _group(self, in_group: bool) -> Group | None:
        start = self.at
        if not self._take(_OPEN):
            return None
        if in_group:
            raise self._fault("nested-group", start, self.at)
        members = [Notation(*self._sum(in_group=True))]
        while self._take(_COMMA):
            members.append(Notation(*self._sum(in_group=True)))
        if not self._take(_CLOSE):
            raise self._fault("open-group", self.at, self.at, "}kh1")
        keep = self._take(_KEEP)
        if len(members) == 1:
            if keep:
                dice = sum(roll.dice for roll in members[0].rolls)
                kept = self._kept(keep, max(dice, 1))
                self._note_ambiguity(
                    unclear_spellings.group_of_one(self.letters, start, keep, members[0], kept) if dice > 1 else None
                )
            return Group(tuple(members))
        if not keep:
            raise self._fault("group-keeps-nothing", self.at - 1, self.at, "}kh1", "}kl1")
        group = Group(tuple(members), *self._kept(keep, len(members)))
        sides = sum(roll.dice * len(roll.die.faces) for roll in only(group).rolls)
        if group.keep > 1 and sides > MAX_GROUP_SIDES:
            raise self._fault("group-too-big", *keep.span(), sides=sides)
        return group

    def _roll(self) -> Roll | None:
        if not (found := self._take(_DICE)):
            return None
        count = int(found[1] or found[3] or 1)
        self.last_die = die = self._die(found, count)
        self.dice += count
        if not count or self.dice > MAX_POOL:
            raise self._fault("too-many-dice" if count else "no-dice", *found.span(), dice=self.dice)
        options = self._options(die)
        keep, lowest = self._kept(options[_KEEP], count) if _KEEP in options else (count, False)
        explode = self._explosion(options, die)
        reroll = self._face(options.get(_REROLL), die, die.faces[:-1], "rerolls-all")
        reachable = range(1, MAX_NUMBER + 1) if explode == "!!" else die.faces
        face = self._face(options.get(_COUNT), die, reachable, "counts-nothing")
        at_least, at_most = (None, face) if _COUNT in options and options[_COUNT][2] else (face, None)
        if _CANCEL in options and (at_least is None or at_least < 2):
            raise self._fault("nothing-to-cancel", *options[_CANCEL].span())
        if keep == count:
            keep, lowest = 0, False
        if explode and not keep and face is None:
            explode = "!"
        self._note_ambiguity(unclear_spellings.drop(self.letters, self.at, count))
        return Roll(die, count, keep, lowest, reroll, explode, at_least, at_most, _CANCEL in options)

    def _die(self, found: re.Match[str], count: int) -> Die:
        sides = found[2] or "6"
        if sides == "f":
            return FATE
        if "k" in found[0] and not (sides in _CZECH_SIDES and count < int(sides)):
            raise self._fault("unclear-k", *found.span(), f"{count}d{sides}", f"{count}d10!!kh{sides}")
        if not 2 <= (number := 100 if sides == "%" else int(sides)) <= MAX_SIDES:
            raise self._fault("odd-sides", *found.span(), sides=number)
        self._note_ambiguity(unclear_spellings.digits(found))
        return d(number)

    def _options(self, die: Die) -> Options:
        options: Options = {}
        while option := self._next_option():
            if options.setdefault(option.re, option) is not option:
                raise self._fault("said-twice", *option.span())
            if option.re is _EXPLODE:
                self._note_ambiguity(unclear_spellings.explosion(self.letters, option, die))
        return options

    def _next_option(self) -> re.Match[str] | None:
        if self.plain.startswith(("+", "-", ",", "}"), self.at):  # most often there is none
            return None
        return next(filter(None, map(self._take, (_KEEP, _EXPLODE, _REROLL, _COUNT, _CANCEL))), None)

    def _kept(self, found: re.Match[str], among: int) -> tuple[int, bool]:
        how, number = found[1], int(found[2] or 1)
        keep = number if how[0] == "k" else among - number
        if not 1 <= keep <= among:
            raise self._fault("keeps-too-many" if keep > 0 else "keeps-nothing", *found.span(), among=among)
        return keep, how in ("kl", "dh", "ph")

    def _explosion(self, options: Options, die: Die) -> Literal["", "!", "!!"]:
        if not (found := options.get(_EXPLODE)):
            return ""
        if die == FATE:
            raise self._fault("exploding-fate", *found.span())
        if found[1] != "!!" and _KEEP in options:
            raise self._fault("exploding-keep", *found.span(), "!!")
        return "!!" if found[1] == "!!" else "!"

    def _face(self, found: re.Match[str] | None, die: Die, allowed: range, kind: str) -> int | None:
        if not found:
            return None
        if (face := int(found[1] or found[2])) not in allowed:
            raise self._fault(kind, *found.span(), die=die, allowed=allowed)
        return face

    def _note_ambiguity(self, ambiguity: Ambiguity | None) -> None:
        """Where Tussle has a reading of its own it reads on, so that one fix can mend every such part."""
        if ambiguity and not ambiguity.own:
            raise self._refusal(ambiguity)
        if ambiguity:
            self.ambiguities.append(ambiguity)

    def _edited(self, *edits: Edit) -> str:
        return self.letters.edited(*edits, *(edit for ambiguity in self.ambiguities for edit in ambiguity.own))

    def _unread(self) -> Fault:
        return self._refusal(unclear_spellings.unread(self.letters, self.at, self.last_die))

    def _fault(self, kind: str, start: int, stop: int, *spellings: str, **facts: Any) -> Fault:
        """Offers each spelling in place of the part at fault."""
        return self._refusal(Ambiguity(kind, start, stop, [], [Edit(start, stop, one) for one in spellings]), **facts)

    def _refusal(self, ambiguity: Ambiguity, **facts: Any) -> Fault:
        """Offers each reading that makes the whole readable."""
        readings = [self._edited(*ambiguity.own)] if ambiguity.own else []
        readings += map(self._edited, ambiguity.others)
        fixes = tuple(filter(self._has_dice, readings)) if self.offers_fixes else ()
        start, stop = self.letters.origins[ambiguity.start], self.letters.origins[ambiguity.stop]
        return Fault(ambiguity.kind, text=self.text, start=start, stop=stop, fixes=fixes, **facts)

    def _has_dice(self, text: str) -> bool:
        try:
            return bool(Parser(text, False, self.labels_are_free).whole().terms)
        except Fault:
            return False
