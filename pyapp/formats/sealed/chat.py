"""Finding the links of sealed rolls in pasted chat."""

import re

from pyapp.locales import ngettext, number
from pyapp.text.refusal import Refusal

MAX_CHAT = 200_000  # characters

_ENDING = re.compile(r"&v=\d+")


def links_in(chat: str, first_key: str) -> list[str]:
    """Those that start with this key, in order and each once. One that is cut short is found too, for its message."""
    if len(chat) > MAX_CHAT:
        raise Refusal(
            # Translators: characters of text.
            ngettext(
                "That is {count} character; the limit is {limit}. Paste only the end of the chat.",
                "That is {count} characters; the limit is {limit}. Paste only the end of the chat.",
                len(chat),
                limit=number(MAX_CHAT),
            )
        )
    # As HTML and as Markdown write them.
    _before, *pieces = chat.replace("&amp;", "&").replace("\\&", "&").split(f"#{first_key}=")
    links = []
    for piece in pieces:
        rest = "".join(piece.split(maxsplit=1)[:1])
        ending = _ENDING.search(rest)
        links.append(f"{first_key}={rest[: ending.end()] if ending else rest}")
    return list(dict.fromkeys(links))
