"""Every message that a player can meet, as Babel finds them in the Python and in index.html."""

from collections.abc import Iterator
from html.parser import HTMLParser

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from pyapp.formats.library.characters import THE_SIX
from tools.serve import ROOT

# Each call, and which of its arguments are the context and the message.
CALLS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
PAGE = "page"  # the context of all that index.html says
WORDED_ATTRIBUTES = ("aria-label", "placeholder", "data-blank")


class _PageWords(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []
        self.is_built = False  # inside a place that the build fills

    def handle_comment(self, data: str) -> None:
        if data.startswith(("build:", "/build")):
            self.is_built = data != "/build"

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name in WORDED_ATTRIBUTES and value:
                self.handle_data(value)

    def handle_data(self, data: str) -> None:
        if not self.is_built and any(map(str.isalpha, data)) and data.strip() != "Tussle":
            self.found.append(data.strip())


def page_messages() -> list[str]:
    parser = _PageWords()
    parser.feed((ROOT / "index.html").read_text())
    return list(dict.fromkeys(parser.found))


def _sources() -> Iterator[str]:
    for path in [*sorted((ROOT / "pyapp").rglob("*.py")), ROOT / "tools/page_words.py"]:
        yield path.relative_to(ROOT).as_posix()


def template() -> Catalog:
    """With files but no lines, so that a catalogue changes only when its messages do."""
    catalogue = Catalog(project="Tussle")
    for message in page_messages():
        comments = ["@ is the seat's number."] if "@" in message else []
        catalogue.add(message, locations=[("index.html", 0)], auto_comments=comments, context=PAGE)
    for ability in THE_SIX:  # no page shows them, but a saved character may have them in any language
        for spelling in (ability.title(), ability[:3].upper()):
            catalogue.add(spelling, locations=[("pyapp/formats/library/characters.py", 0)], context="ability")
    for path in _sources():
        found = extract_from_file("python", ROOT / path, CALLS, ["Translators:"], strip_comment_tags=True)
        for _line, text, comments, context in found:
            catalogue.add(text, locations=[(path, 0)], auto_comments=comments, context=context)
    return catalogue
