"""Dice from the browser's cryptographic generator."""

from pyscript import window

from pyapp.core.dice.fair import uniform_below

_word = window.Uint32Array.new(1)
_crypto = window.crypto


def _random_word() -> int:
    return int(_crypto.getRandomValues(_word)[0])


def random_below(limit: int) -> int:
    return uniform_below(limit, _random_word)
