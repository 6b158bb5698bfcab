"""Random words into fair faces."""

from collections.abc import Callable

WORDS = 2**32


def uniform_below(limit: int, random_word: Callable[[], int]) -> int:
    """The top few words would favour the low faces, so they are drawn again."""
    usable = WORDS - WORDS % limit
    while (word := random_word()) >= usable:
        continue
    return word % limit
