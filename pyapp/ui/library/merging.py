"""Offering to make one ability of Per and Perception, among the saved characters."""

from collections.abc import Callable, Sequence

from pyapp.core.work import Work
from pyapp.formats.characters import Character
from pyapp.formats.look_alikes import look_alikes, renamed
from pyapp.text.words import isolated, plural
from pyapp.ui.backup import changing
from pyapp.ui.shell import jobs, notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, html

_last_merge: list[tuple[Character, Character]] = []  # each as it was and as it became


def offers(pairs: Sequence[tuple[str, str]], merge: Callable[[App, str, str], object]) -> Content:
    buttons = [button(f"Merge {isolated(old)} into {isolated(new)}", merge, old, new) for old, new in pairs]
    template = '<div class="merges" role="group" aria-label="{0}"><small>{0}</small>{1}</div>'
    return html(template, "The same ability?", buttons) if pairs else ""


class Offers:
    def __init__(self) -> None:
        self.markup: Content = ""
        self._as_of = -1  # the count of changes to storage

    def follow_storage(self, app: App) -> None:
        as_of = app.storage.values.changes

        def done(pairs: list[tuple[str, str]]) -> None:
            before, self.markup, self._as_of = self.markup, offers(pairs, _merge), as_of
            if before != self.markup:
                sheets.redraw(app)

        if self._as_of != as_of:
            jobs.run(sheets.JOB, look_alikes(app.storage.characters.all()), done)


def _merge(app: App, old: str, new: str) -> None:
    def merging() -> Work[None]:
        app.storage.refresh()
        saved = app.storage.characters
        _last_merge.clear()
        for key, one in list(saved.items().items()):
            if (merged := renamed(one, old, new)) != one:
                saved.write(key, merged)
                _last_merge.append((one, merged))
            yield

    def done(_: None) -> None:
        whose = plural(len(_last_merge), "character")
        notices.say(f"{isolated(old)} is now {isolated(new)} for {whose}.", button("Undo", _undo))

    changing.run(app, "merging abilities", merging(), done, "Merging…")


def _undo(app: App) -> None:
    """Whoever has been edited since stays as they are."""

    def undoing() -> Work[None]:
        app.storage.refresh()
        saved = app.storage.characters
        for before, merged in _last_merge:
            for key in [key for key, one in saved.namesakes(merged.name).items() if one == merged]:
                saved.write(key, before)
            yield

    changing.run(app, "merging abilities", undoing(), lambda _: None, "Undoing…")
