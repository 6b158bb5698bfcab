"""Bring each language's catalogue up to date with the code, and list what it lacks: python -m tools.catalogues"""

import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from pyapp.locales import LANGUAGES
from pyapp.text.words import folded, same_name
from tools.messages import template
from tools.serve import ROOT

FOLDER = ROOT / "pyapp/locales"
ABILITIES = FOLDER / "abilities.py"
TRANSLATED = tuple(LANGUAGES)[1:]

SHORT_FORM = 3  # letters

_BLANK = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}@]")


def read(language: str) -> Catalog:
    with (FOLDER / f"{language}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _by_key(catalogue: Catalog) -> dict[tuple[str | None, ...], Message]:
    return {(message.context, *forms(message.id)): message for message in catalogue if message.id}


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    ours, wanted = _by_key(catalogue), _by_key(source)
    yield from (f"stale: {key}" for key in ours.keys() - wanted.keys())
    for key in wanted:
        message = ours.get(key)
        if not message or message.fuzzy or not all(forms(message.string)):
            yield f"missing: {key}"
        elif message.pluralizable and len(forms(message.string)) != catalogue.num_plurals:
            yield f"not {catalogue.num_plurals} plural forms: {key}"
        elif not all(_has_its_blanks(form, message) for form in forms(message.string)):
            yield f"other blanks than its source: {key}"


def _has_its_blanks(form: str, message: Message) -> bool:
    """A plural form may spell its count out."""
    optional = {"{count}"} if message.pluralizable else set()
    return set(_BLANK.findall(form)) - optional == set(_BLANK.findall(forms(message.id)[-1])) - optional


def abilities_module() -> str:
    """Every language needs them all, so they are written out. Where two share a word, the more usual one has it."""
    english: dict[str, str] = {}
    named = [message for language in TRANSLATED for message in read(language) if message.context == "ability"]
    own = {same_name(str(message.id)) for message in named}
    for message in sorted(named, key=lambda message: -len(message.locations)):
        word = same_name(str(message.string))
        # A short form keeps its accent: STÄ is Stärke, and STA is someone's Stamina.
        for spelling in {word, folded(word) if len(word) > SHORT_FORM else word} - own - {""}:
            english.setdefault(spelling, str(message.id).lower())
    rows = "".join(f'    "{word}": "{ability}",\n' for word, ability in sorted(english.items()))
    title = "The usual abilities in each language, in lower case. `make catalogues` writes this from the catalogues."
    return f'"""{title}"""\n\nIN_ENGLISH: dict[str, str] = {{\n{rows}}}  # fmt: skip\n'


def _blank(language: str) -> Catalog:
    now = datetime.now(UTC)
    return Catalog(
        language,
        header_comment=f"# Tussle in {LANGUAGES[language]}. See docs/languages.md.",
        project="Tussle",
        version="",
        msgid_bugs_address="none",
        last_translator="model-translated",
        language_team="none",
        revision_date=now,
        fuzzy=False,
    )


def update(language: str, source: Catalog) -> Catalog:
    path = FOLDER / f"{language}.po"
    catalogue = read(language) if path.exists() else _blank(language)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    return catalogue


if __name__ == "__main__":
    source = template()
    for language in sys.argv[1:] or TRANSLATED:
        found = list(faults(update(language, source), source))
        print(f"{language}: {len(found)} to do", *found[:20], sep="\n  ")
    if not sys.argv[1:]:
        ABILITIES.write_text(abilities_module())
