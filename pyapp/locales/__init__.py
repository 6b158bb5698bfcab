"""The player's language. Each has a gettext catalogue in this folder; docs/languages.md says how to add one.

A page has one language from start to end, and it is set before anything else is imported. So a constant may call these.
"""

from typing import Protocol

# Each under its own name. The first is the language of the source, and has no catalogue.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt": "Português (Brasil)",
    "cs": "Čeština",
}


class Catalogue(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_catalogue: Catalogue | None = None


def use(compiled: bytes) -> None:
    """From the bytes of an .mo file. English never loads gettext."""
    from gettext import GNUTranslations
    from io import BytesIO

    global _catalogue
    _catalogue = GNUTranslations(BytesIO(compiled))


def _(message: str, /, **blanks: object) -> str:
    """With no blanks given, any braces stay as they are, to be filled in later."""
    said = _catalogue.gettext(message) if _catalogue else message
    return said.format_map(blanks) if blanks else said


def pgettext(context: str, message: str, /, **blanks: object) -> str:
    """For words that mean several things, such as Roll."""
    said = _catalogue.pgettext(context, message) if _catalogue else message
    return said.format_map(blanks) if blanks else said


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The blank {count} is the count, as the language writes numbers."""
    english = one if abs(count) == 1 else many
    said = _catalogue.ngettext(one, many, abs(count)) if _catalogue else english
    return said.format_map({"count": number(count), **blanks})


def N_(message: str) -> str:
    """Marks a message for the catalogues and leaves it in English, for `_` to translate later."""
    return message


def number(value: float, decimals: int = 0) -> str:
    """With the language's separators, and a true minus sign."""
    # Translators: how the number 1234.5 is written. Change only its two separators.
    sample = pgettext("number", "1,234.5")
    return f"{value:,.{decimals}f}".translate({ord(","): sample[1], ord("."): sample[5], ord("-"): "−"})
