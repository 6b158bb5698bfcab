"""A list of scores in running text: `Muscle 14, Wits 9`, `STR 45 CON 55`, `Brawling-13; Stealth-10`."""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pyapp.formats.library.characters import MAX_SCORES
from pyapp.formats.pasting.line import Typed
from pyapp.formats.pasting.scores import looks_like_a_score
from pyapp.formats.pasting.vocabulary import SECTIONS, SENTENCE_WORDS, is_usual_ability, term
from pyapp.formats.values import plain
from pyapp.locales.abilities import IN_ENGLISH

WORDS_IN_AN_ABILITY = 4
MOST_PARTS = 4 * MAX_SCORES

_SIX = r"\b(?:str|dex|con|int|wis|cha)[a-z]{0,9}"
# In this order, each pattern gives way to its replacement.
_TIDYING = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"(?<=[\d%]) ?(?:\([^()]*\)|\[[^\[\]]*\])", ""),  # 17 (+3), 13 [30]
        (rf"({_SIX}[\s|,;]{{1,9}}\d+)(?:[\s|,;]{{1,9}}[-+−–]\d+){{1,2}}", r"\1"),  # Str 21 +5 +5: modifier and save
        (r"(?:\b[^\W\d]{1,20} )?\b\d{1,9} ?(?:ft|feet|lbs?|gp|miles?)\b\.?(?: \([^()]*\))?", ","),  # a measure
        (r"(?<=[^\W\d]) [-–—] (?=\d)", " "),  # Muscle - 14
        (r"(?<=[^\W\d]{2})[-–](?=[1-3]\b)", " -"),  # Wits-1: nobody has a skill of 1 where dashes are used
        (r"(?:(?<=[^\W\d]{2})|(?<=\)))[-–](?=\d)|(?<=[^\W\d]{2})(?=\+\d)", " "),  # Brawling-13, Stealth+5
        (r" / (?=\D)|(?<=[\d%])\. |(?<=[^\W\d]{5})\. |(?<=\d) and ", ","),
    )
]
_PIECE = re.compile(r"(?:\{[^{}]*\}|\([^()]*\)|(?<=\d),(?=\d)|[^,;|\t·•，；、])+")
# Dice take what follows them, as in "5d10 t6 f1" and "4d6 kh3": without it they would be other dice.
_WORD = re.compile(r"\d*[dwk]\d\S*(?: +(?:[a-z]{1,2}[<>=]*\d+|[!<>]\S*|k[hl]?)(?!\S))+|\S+", re.IGNORECASE)
_STOP = re.compile(r"\. (?=([^\W\d]+))")  # "pet. Strength 9" is two pieces, and "Lib. Use 40" one
_EQUALS = re.compile(r"[:：]|(?<![<>])=")


class Part(NamedTuple):
    is_score: bool
    text: str


class ScoreList(NamedTuple):
    before: list[str]  # the pieces of words ahead of the first score: a name, or remarks
    scores: Typed


@lru_cache(maxsize=1024)  # a bestiary has "Armor Class 12" over and over
def score_list(text: str, *, may_be_backwards: bool = False) -> ScoreList | None:
    """None for a sentence, though it has numbers in it."""
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    text = _STOP.sub(lambda stop: "," if is_usual_ability(stop[1]) else stop[0], text)
    pieces = _joined([parts for piece in _PIECE.findall(text.rstrip(". "))[:MOST_PARTS] if (parts := _parts(piece))])
    if may_be_backwards and all([part.is_score for part in parts] == [True, False] for parts in pieces):
        pieces = [parts[::-1] for parts in pieces]  # 14 Muscle, 9 Wits
    before: list[str] = []
    scores: list[tuple[str, str]] = []
    paired = unpaired = 0
    for parts in pieces:
        words = " ".join(part.text for part in parts)
        if pairs := _pairs(parts):
            scores += pairs
            paired += len(pairs)
            continue
        unpaired += len(parts) > 1 or parts[0].is_score or not _is_short(words)
        if scores and term(words) in SECTIONS:  # "Senses", whose measures have gone
            continue
        if scores:
            scores.append(("", words) if parts[0].is_score and len(parts) == 1 else (words, ""))
        else:
            before.append(words)
    names_an_ability = any(score and is_usual_ability(ability) for ability, score in scores)
    return (
        ScoreList(before, tuple(scores)) if paired > unpaired or (names_an_ability and unpaired <= paired + 1) else None
    )


def _parts(piece: str) -> list[Part]:
    """Words and scores in turn. Either may be several words, as "Spot Hidden" and "2d6 + 1" are."""
    words = _WORD.findall(_EQUALS.sub(" ", piece))[:MOST_PARTS]
    return [Part(is_score, " ".join(run)) for is_score, run in groupby(words, _belongs_to_a_score)]


@lru_cache(maxsize=4096)
def _belongs_to_a_score(word: str) -> bool:
    return looks_like_a_score(word) or plain(word) in ("+", "-", "%")


def _joined(pieces: list[list[Part]]) -> list[list[Part]]:
    """In `Muscle,14,Wits,9` an ability and its score are a piece each."""
    joined: list[list[Part]] = []
    for parts in pieces:
        if joined and len(parts) == 1 and parts[0].is_score and [part.is_score for part in joined[-1]] == [False]:
            joined[-1] += parts
        else:
            joined.append(parts)
    return joined


@lru_cache(maxsize=1024)
def _is_short(words: str) -> bool:
    each = words.lower().partition("(")[0].split()
    if words.isupper() and (
        len(words) <= 2 or words.lower() in IN_ENGLISH
    ):  # such as IN, AT and FOR, which some games have
        return words != "DC"
    return len(each) <= WORDS_IN_AN_ABILITY and SENTENCE_WORDS.isdisjoint(each)


def _pairs(parts: list[Part]) -> list[tuple[str, str]]:
    """Nothing unless the whole piece is abilities and their scores."""
    if parts[0].is_score:
        return []
    abilities = [part.text.removeprefix("and ") for part in parts[::2]]
    scores = [part.text for part in parts[1::2]]
    if len(abilities) > len(scores):  # words follow, as in "Stealth 5 in woods" or "takes 7 damage"
        if not (scores and (len(scores) > 2 or is_usual_ability(abilities[0]))):
            return []
        abilities.pop()
    if not (all(map(_is_short, abilities)) and all(map(looks_like_a_score, scores))):
        return []
    # Muscle (14). In a cell, brackets may mean a minus, so there they are refused.
    bare = [score[1:-1] if score[0] + score[-1] in ("()", "[]") else score for score in scores]
    return list(zip(abilities, bare, strict=True))
