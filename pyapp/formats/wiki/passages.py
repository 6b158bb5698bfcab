"""An encounter's outcomes as passages of the page, in each wiki's markup. What the author typed stays plain text."""

import re

from pyapp.formats.values import Fields
from pyapp.locales import _

TEXT_KEYS = ("win", "lose", "draw")

# For the author to write over. A draw needs none: without a passage of its own it shows the loss.
_BLANKS = {"win": _("Write here what follows a win."), "lose": _("Write here what follows a loss.")}

# A sign that some wiki may take for markup. Those of ordinary prose are let be where they follow a letter.
_MARKUP = re.compile(r"""[#-&(-+/<->@\[-`{-~]|(?<![^\W\d_])['".:;-]""")


def passages(wiki: str, fields: Fields) -> str:
    texts = {key: fields.get(key, "").strip() or _BLANKS.get(key) for key in TEXT_KEYS}
    return "\n".join(passage(wiki, [key], paragraphs(wiki, text)) for key, text in texts.items() if text)


def passage(wiki: str, endings: list[str], markup: str) -> str:
    """The blank lines are where MediaWiki and Markdown take up their own markup again."""
    classes = " ".join(f"tussle-{ending}" for ending in endings)
    if wiki == "dokuwiki":
        return f"<WRAP {classes}>\n{markup}\n</WRAP>"
    gap = "\n" if wiki == "html" else "\n\n"
    return f'<div class="{classes}">{gap}{markup}{gap}</div>'


def paragraphs(wiki: str, text: str) -> str:
    """One for each line."""
    lines = [_as_text(wiki, line.strip()) for line in text.splitlines() if line.strip()]
    return "\n".join(f"<p>{line}</p>" for line in lines) if wiki == "html" else "\n\n".join(lines)


def _as_text(wiki: str, line: str) -> str:
    if wiki != "dokuwiki":
        return _MARKUP.sub(lambda sign: f"&#{ord(sign[0])};", line)
    # DokuWiki has no character references. Splitting after each < keeps the text from closing the tag.
    return f"<nowiki>{line.replace('<', '<</nowiki><nowiki>')}</nowiki>" if _MARKUP.search(line) else line
