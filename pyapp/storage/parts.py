"""One part of a deletion: keys and values as JSON, compressed, in base64."""

import codecs
import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator, Mapping
from contextlib import suppress

from pyapp.core.work import Work
from pyapp.formats.backup.json_stream import PIECE, JsonStream
from pyapp.storage.ordering import thing_of

MAX_UNPACKED = 8_000_000  # bytes: a part must take any one value that storage can hold, however long
MAX_THINGS = 100
PREVIEW = 4000  # letters


class DamagedPart(Exception):
    """A part that cannot be unpacked, or that unpacks to more than any deletion holds."""


def pack(contents: Mapping[str, str]) -> Work[str]:
    text, packer, packed = json.dumps(contents, separators=(",", ":")), zlib.compressobj(), []
    for start in range(0, len(text), PIECE):
        if start >= MAX_UNPACKED:
            raise DamagedPart
        yield
        packed.append(packer.compress(text[start : start + PIECE].encode()))
    return b2a_base64(b"".join([*packed, packer.flush()]), newline=False).decode()


def unpack(part: str) -> Work[dict[str, str]]:
    try:
        text = JsonStream(codecs.iterdecode(_inflated(part), "utf-8"))
        members = yield from text.read_object(long_strings=True)
        yield from text.skip_to("{")  # to the end, where the checksum is
    except ValueError, zlib.error:
        raise DamagedPart from None
    contents, things = {}, set()
    for key, value in members.items():
        things.add(thing_of(key))
        if len(things) > MAX_THINGS or not isinstance(value, str):
            raise DamagedPart
        contents[key] = value
        yield
    return contents


def preview(part: str) -> dict[str, str]:
    """The first few keys and values, at once, to name a deletion by. A value that goes on past them is blank."""
    with suppress(ValueError, zlib.error):
        text = zlib.decompressobj().decompress(a2b_base64(part[: 2 * PREVIEW]), PREVIEW).decode()
        if len(text) < PREVIEW:
            with suppress(AttributeError, RecursionError):
                return {key: str(value) for key, value in json.loads(text).items()}
        return {text.removeprefix('{"').partition('"')[0]: ""}
    return {}


def _inflated(part: str) -> Iterator[bytes]:
    unpacker, size = zlib.decompressobj(), 0
    for start in range(0, len(part), PIECE):  # a multiple of four, so each piece is base64 by itself
        packed = a2b_base64(part[start : start + PIECE])
        while piece := unpacker.decompress(packed, PIECE):
            size += len(piece)
            if size > MAX_UNPACKED:
                raise DamagedPart
            yield piece
            packed = unpacker.unconsumed_tail
        yield b""
    if not unpacker.eof:
        raise DamagedPart
