"""Two versions of one character."""

from functools import lru_cache

from pyapp.formats.library.characters import MAX_SCORES, Character, same_entry
from pyapp.text.words import same_name

_same = lru_cache(maxsize=1024)(same_name)  # hundreds of characters share a few abilities


def _spelled_as(ours: Character, theirs: Character) -> list[tuple[str, str]]:
    """Their scores, with Strength where we say so and they say STR."""
    own, theirs_own = ({_same(ability) for ability, _ in one.scores} for one in (ours, theirs))
    spellings = {same_entry(ability): ability for ability, _ in ours.scores if _same(ability) not in theirs_own}
    return [
        (ability if _same(ability) in own else spellings.pop(same_entry(ability), ability), score)
        for ability, score in theirs.scores
    ]


def differing_scores(ours: Character, theirs: Character) -> list[tuple[str, str, str]]:
    """Each ability for which both have a score and disagree: its name, ours and theirs."""
    scores = {_same(ability): score for ability, score in ours.scores}
    compared = [(ability, scores.get(_same(ability), score), score) for ability, score in _spelled_as(ours, theirs)]
    return [(ability, our, their) for ability, our, their in compared if our != their]


def in_different_groups(ours: Character, theirs: Character) -> bool:
    return bool(ours.group and theirs.group) and _same(ours.group) != _same(theirs.group)


def combined(ours: Character, theirs: Character, *, theirs_counts: bool) -> Character | None:
    """Under our name, with the abilities of both. None if that makes too many."""
    scores = {_same(ability): (ability, score) for ability, score in ours.scores}
    for ability, score in _spelled_as(ours, theirs):
        if theirs_counts or _same(ability) not in scores:
            scores[_same(ability)] = ability, score
    group = (theirs.group or ours.group) if theirs_counts else (ours.group or theirs.group)
    return Character(ours.name, tuple(scores.values()), group) if len(scores) <= MAX_SCORES else None
