"""Offering to make one ability of Per and Perception, among the saved characters."""

from collections.abc import Callable, Sequence

from pyapp.core.work import Work
from pyapp.formats.library.characters import Character, shown_ability
from pyapp.formats.library.look_alikes import look_alikes, renamed
from pyapp.locales import _, ngettext
from pyapp.text.words import isolated
from pyapp.ui.backup import changing
from pyapp.ui.shell import jobs, notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, html

_last_merge: list[tuple[Character, Character]] = []  # each as it was and as it became


def _shown(ability: str) -> str:
    return isolated(shown_ability(ability))


def offers(pairs: Sequence[tuple[str, str]], merge: Callable[[App, str, str], object]) -> Content:
    buttons = [
        # Translators: {old} and {new} are two names of one ability, such as Per and Perception.
        button(_("Merge {old} into {new}", old=_shown(old), new=_shown(new)), merge, old, new)
        for old, new in pairs
    ]
    template = '<div class="merges" role="group" aria-label="{0}"><small>{0}</small>{1}</div>'
    return html(template, _("The same ability?"), buttons) if pairs else ""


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

    def done(_unused: None) -> None:
        # Translators: the ability {old} has been renamed {new}.
        said = ngettext(
            "{old} is now {new} for {count} character.",
            "{old} is now {new} for {count} characters.",
            len(_last_merge),
            old=_shown(old),
            new=_shown(new),
        )
        notices.say(said, button(_("Undo"), _undo))

    changing.run(app, "merging abilities", merging(), done, _("Merging…"))


def _undo(app: App) -> None:
    """Whoever has been edited since stays as they are."""

    def undoing() -> Work[None]:
        app.storage.refresh()
        saved = app.storage.characters
        for before, merged in _last_merge:
            for key in [key for key, one in saved.namesakes(merged.name).items() if one == merged]:
                saved.write(key, before)
            yield

    changing.run(app, "merging abilities", undoing(), lambda _unused: None, _("Undoing…"))
