"""Abilities that may be one under two names, as Per and Perception are. Only the player can say."""

from collections.abc import Iterable

from pyapp.core.work import Work
from pyapp.formats.library.characters import Character, same_entry
from pyapp.text.words import folded

SHORTEST, LONGEST = 2, 5  # letters in an abbreviation
MOST_PAIRS = 12


def look_alikes(characters: Iterable[Character]) -> Work[list[tuple[str, str]]]:
    """(short, long) where one word starts the other, and nobody has both."""
    spellings: dict[str, str] = {}
    owners: dict[str, set[int]] = {}
    for number, character in enumerate(characters):
        for ability, _ in character.scores:
            spellings.setdefault(key := same_entry(ability), ability)
            owners.setdefault(key, set()).add(number)
        yield
    words = []
    for key in spellings:
        words.append((folded(key).removesuffix("."), key))
        yield
    words.sort()
    pairs = []
    for at, (start, short) in enumerate(words):
        if SHORTEST <= len(start) <= LONGEST:
            for word, long in words[at + 1 : at + MOST_PAIRS]:
                if word.startswith(start) and word.isalpha() and owners[short].isdisjoint(owners[long]):
                    pairs.append((spellings[short], spellings[long]))
        yield
    return pairs[:MOST_PAIRS]


def renamed(character: Character, old: str, new: str) -> Character:
    """Someone who has both stays as they are."""
    if character.score(new) is not None:
        return character
    scores = (
        (new if same_entry(ability) == same_entry(old) else ability, score) for ability, score in character.scores
    )
    return character._replace(scores=tuple(scores))
