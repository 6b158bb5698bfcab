"""The key under which a backup's version waits for the player's choice."""

import zlib

CONFLICT = "conflict:"


def conflict_key(our_key: str, their_value: str) -> str:
    """The same for the same two, so that importing a file again asks nothing twice."""
    return f"{CONFLICT}{our_key}:{zlib.crc32(their_value.encode(errors='replace')):08x}"


def our_key_in(key: str) -> str:
    return key.removeprefix(CONFLICT).rpartition(":")[0]
