"""The two files that each language adds to the site: its catalogue for Python, and its words for the page."""

import gzip
import json
import subprocess
import sys
from typing import Any, NamedTuple

from babel.messages import Catalog

from tools.catalogues import compiled
from tools.serve import ROOT


class Language(NamedTuple):
    catalogue: bytes
    words: dict[str, Any]

    @property
    def script(self) -> bytes:
        """For static/js/language.js."""
        return f"tussleWords({json.dumps(self.words, ensure_ascii=False, separators=(',', ':'))})".encode()


def built(catalogue: Catalog) -> Language:
    mo_file = compiled(catalogue)
    command = [sys.executable, "-m", "tools.page_words"]
    words = subprocess.run(command, input=mo_file, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    return Language(gzip.compress(mo_file, mtime=0), json.loads(words))


def inline_failures(by_language: dict[str, dict[str, Any]]) -> dict[str, dict[str, str]]:
    """The two that must show when no other file arrives."""
    return {
        language: {name: words["failures"][name] for name in ("siteIsOut", "tooOld")}
        for language, words in by_language.items()
    }
