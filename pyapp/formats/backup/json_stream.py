"""A large JSON object, read a member at a time. `json.loads` would hold the page until it had read it all."""

import json
import re
from collections.abc import Iterable, Iterator

from pyapp.core.work import Work

PIECE = 50_000  # letters or bytes: how much text is best handed over at a time
MAX_MEMBERS = 200_000  # more than storage can hold
LONGEST_VALUE = 600_000  # letters as written; with every letter escaped, that is as much as a stored value may have

_DECODER = json.JSONDecoder()
_SPACE = re.compile(r"[ \t\r\n]*")
_INSIDE_A_STRING = re.compile(r'[^"\\]*(?:\\.[^"\\]*)*', re.DOTALL)


class NotWhole(ValueError):
    def __init__(self, line: int) -> None:
        self.line = line


class TooMany(ValueError):
    """More than MAX_MEMBERS."""


class PassedOver:
    """In place of a string that is longer than LONGEST_VALUE."""


class JsonStream:
    def __init__(self, pieces: Iterable[str]) -> None:
        self._pieces: Iterator[str] = iter(pieces)
        self._text = ""  # the stretch that is being read
        self._at = 0
        self._lines_before = 0
        self._members = 0

    def skip_to(self, mark: str) -> Work[bool]:
        """False if there is no such mark in the rest of the text."""
        while (found := self._text.find(mark, self._at)) < 0:
            self._at = len(self._text)
            if not self._read_on():
                return False
            yield
        self._at = found
        return True

    def read_object(self, depth: int = 0, *, long_strings: bool = False) -> Work[dict[str, object]]:
        """Objects inside it are read in steps too, down to `depth`. Any other value is one step."""
        members: dict[str, object] = {}
        yield from self._take("{")
        if (yield from self._next_mark()) == "}":
            self._at += 1
            return members
        while True:
            key = yield from self._value(long_strings=False)
            if not isinstance(key, str):
                raise self.not_whole()
            yield from self._take(":")
            if depth and (yield from self._next_mark()) == "{":
                members[key] = yield from self.read_object(depth - 1)
            else:
                members[key] = yield from self._value(long_strings)
            self._members += 1
            if self._members > MAX_MEMBERS:
                raise TooMany
            yield
            if (yield from self._take(",}")) == "}":
                return members

    def not_whole(self) -> NotWhole:
        return NotWhole(self._lines_before + self._text.count("\n", 0, self._at) + 1)

    def _take(self, marks: str) -> Work[str]:
        mark = yield from self._next_mark()
        if not mark or mark not in marks:
            raise self.not_whole()
        self._at += 1
        return mark

    def _next_mark(self) -> Work[str]:
        """What comes after any spaces. Blank at the end of the text."""
        while self._pass(_SPACE) == len(self._text) and self._read_on():
            yield
        return self._text[self._at : self._at + 1]

    def _value(self, long_strings: bool) -> Work[object]:
        if (yield from self._next_mark()) == '"':
            return (yield from self._string(long_strings))
        while len(self._text) - self._at < PIECE and self._read_on():  # such as a version: nothing long is expected
            yield
        try:
            value, self._at = _DECODER.raw_decode(self._text, self._at)
        except ValueError, RecursionError:
            raise self.not_whole() from None
        return value

    def _string(self, however_long: bool) -> Work[str | PassedOver]:
        self._at += 1
        parts, length = [], 0
        while True:
            start = self._at
            length += self._pass(_INSIDE_A_STRING) - start
            wanted = however_long or length <= LONGEST_VALUE
            if wanted:
                parts.append(self._text[start : self._at])
            if self._text.startswith('"', self._at):
                break
            if not self._read_on():
                raise self.not_whole()
            yield
        self._at += 1
        try:
            return str(_DECODER.raw_decode("".join(['"', *parts, '"']))[0]) if wanted else PassedOver()
        except ValueError:
            raise self.not_whole() from None

    def _pass(self, pattern: re.Pattern[str]) -> int:
        if match := pattern.match(self._text, self._at):
            self._at = match.end()
        return self._at

    def _read_on(self) -> bool:
        """Drop what has been read, and add the next piece. False if there is none."""
        piece = next(self._pieces, None)
        if piece is None:
            return False
        self._lines_before += self._text.count("\n", 0, self._at)
        self._text, self._at = self._text[self._at :] + piece, 0
        return True
