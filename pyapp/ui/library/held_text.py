"""A text too long for the paste box, kept through a reload. In pieces: all at once would hold the page."""

from pyapp.browser.storage import WebStorage
from pyapp.core.work import Work
from pyapp.ui.shell import jobs

PIECE = 30_000
_KEY = "tussle:draft:held:"
_session = WebStorage("sessionStorage")


def kept() -> str:
    """Nothing unless all of it was stored."""
    pieces = _session.get(f"{_KEY}pieces") or "0"
    return "".join(_session.get(f"{_KEY}{number}") or "" for number in range(int(pieces)))


def keep(text: str) -> None:
    def writing() -> Work[None]:
        starts = range(0, len(text), PIECE)
        for number, start in enumerate(starts):
            if not _session.set(f"{_KEY}{number}", text[start : start + PIECE]):
                return
            yield
        if text:
            _session.set(f"{_KEY}pieces", str(len(starts)))

    stored = _session.keys()
    for key in stored:
        if key.startswith(_KEY):
            _session.remove(key)
    jobs.run("keeping a long text", writing())
