"""Typed notation as plain letters, with the way back to what was typed."""

import re
from typing import NamedTuple
from unicodedata import category, normalize

_LOOK_ALIKES = {"−": "-", "–": "-", "—": "-", "‐": "-", "≥": ">=", "≤": "<=", "×": "*"}
_COMMAND = re.compile(r"^ */r(?:oll)?(?![a-ce-vx-z])")
_LABEL = re.compile(r"\[[^\[\]]*\]")
_NOISE = re.compile(f"{_COMMAND.pattern}|{_LABEL.pattern}")


class Edit(NamedTuple):
    """A spelling to put in place of some of the plain letters."""

    start: int
    stop: int
    spelling: str


class Letters:
    def __init__(self, text: str) -> None:
        self.text = text
        is_plain = text.isascii() and text.isprintable()
        pieces = list(text.lower()) if is_plain else [_plain(letter) for letter in text]
        with_noise = "".join(pieces)
        self.is_command = bool(_COMMAND.match(with_noise))
        self.plain = _NOISE.sub(lambda noise: " " * len(noise[0]), with_noise)
        self.labels = [found.span() for found in _LABEL.finditer(with_noise)]  # with their brackets
        # Where in the text each plain letter came from, for pointing at a mistake.
        self.origins = [at for at, piece in enumerate(pieces) for _ in piece] + [len(text)]

    def typed(self, start: int, stop: int) -> str:
        return self.text[self.origins[start] : self.origins[stop]]

    def edited(self, *edits: Edit) -> str:
        """All else stays as it was typed. An edit that lies within another is left out."""
        pieces, done = [], 0
        for start, stop, spelling in sorted(edits):
            if start >= done:
                pieces += [self.typed(done, start), spelling]
                done = stop
        return "".join([*pieces, self.typed(done, len(self.plain))]).strip()


def _plain(letter: str) -> str:
    if letter.isspace():
        return " "
    if letter.isdecimal():
        return str(int(letter))
    if category(letter) == "Cf":
        return ""
    # Only full-width forms are narrowed: "d6²" is not a d62.
    narrow = normalize("NFKC", letter) if "\uff01" <= letter <= "\uff5e" else letter
    return _LOOK_ALIKES.get(narrow, narrow.lower())
