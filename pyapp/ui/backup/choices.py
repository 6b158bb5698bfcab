"""The part of the Backup sheet in which the player settles what is different here and in a backup."""

from collections.abc import Callable

from pyapp.core.work import Work
from pyapp.formats.library.characters import Character
from pyapp.locales import _, ngettext, pgettext
from pyapp.storage import conflicts
from pyapp.storage.conflicts import Conflict, Replaced
from pyapp.storage.store import Storage
from pyapp.text.words import quoted
from pyapp.ui.backup import changing, comparing
from pyapp.ui.shell import jobs, notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, button, heading, hint, html, isolated, labelled, row

MOST_SHOWN = 10
MEANWHILE = _("Saving…")

_KINDS = {
    "character": pgettext("kind of saved thing", "character"),
    "rule": pgettext("kind of saved thing", "house rule"),
    "saved": pgettext("kind of saved thing", "saved contest"),
}

_to_undo: list[Replaced] = []  # the latest only. Its message can outlast the sheet, as the work can.


class Choices:
    """As last drawn. They are read in steps, since each takes a while to put into words."""

    def __init__(self) -> None:
        self.markup: Content = ""
        self.as_of = -1  # the count of changes to storage


def bring_up_to_date(app: App, choices: Choices) -> None:
    def reading() -> Work[None]:
        choices.as_of, choices.markup = app.storage.values.changes, (yield from _section(app.storage))

    if choices.as_of != app.storage.values.changes and (choices.markup or conflicts.waiting(app.storage)):
        jobs.run(sheets.JOB, reading(), lambda _unused: sheets.redraw(app))


def _section(storage: Storage) -> Work[Content]:
    keys, cards = conflicts.waiting(storage), list[Html]()
    for key in keys:
        if conflict := (yield from conflicts.look_up(storage, key)):
            cards.append(_card(conflict))
        if len(cards) == MOST_SHOWN:
            break
        yield
    if not cards:
        return ""
    more = len(keys) - len(cards) if len(cards) == MOST_SHOWN else 0
    for_all = row(button(_("Keep all of mine"), _keep_ours), button(_("Take all from the backup"), _take_theirs))
    parts = [
        heading(_("Different here and in the backup")),
        for_all if len(cards) > 2 else "",
        cards,
        hint(ngettext("{count} more after these.", "{count} more after these.", more)) if more else "",
    ]
    return html('<section id="conflicts">{}</section>', parts)


def _card(conflict: Conflict) -> Html:
    ours, theirs, key = conflict.ours, conflict.theirs, conflict.key
    name = (ours or theirs).name
    # Translators: “mine” is my version of a character, a house rule or a saved contest.
    keep_ours = labelled(_("Keep mine"), _("Keep mine: {name}", name=name))
    take_theirs = labelled(_("Use the backup’s"), _("Use the backup’s: {name}", name=name))
    keep_both = labelled(_("Keep both"), _("Keep both: {name}", name=name))
    return html(
        '<div class="conflict" id="{}"><b>{}</b> <small>{}</small>{}'
        "<dl><dt>{}</dt><dd>{}</dd><dt>{}</dt><dd>{}</dd></dl>{}{}</div>",
        key,
        isolated(name),
        _KINDS[conflict.named.kind.id],
        [html('<p class="differs">{}</p>', line) for line in comparing.differences(ours, theirs)],
        pgettext("whose version", "Mine"),
        comparing.in_words(ours),
        pgettext("whose version", "Backup"),
        comparing.in_words(theirs),
        hint(_("If you pick one, it gains the other’s extra abilities.")) if _would_mix(ours, theirs) else "",
        row(
            button(keep_ours, _keep_ours, key, look="slim"),
            button(take_theirs, _take_theirs, key, look="slim"),
            button(keep_both, _keep_both, key, look="slim") if ours else "",
        ),
    )


def _would_mix(ours: object, theirs: Character) -> bool:
    return isinstance(ours, Character) and dict(ours.scores).keys() != dict(theirs.scores).keys()


def _keep_ours(app: App, key: str = "") -> None:
    _settle(app, key, conflicts.keep_ours)


def _keep_both(app: App, key: str) -> None:
    _settle(app, key, conflicts.keep_both)


def _settle(app: App, key: str, settle: Callable[[Storage, list[str]], Work[None]]) -> None:
    changing.run(app, f"choosing {key}", settle(app.storage, _keys(app, key)), lambda _unused: None, MEANWHILE)


def _keys(app: App, key: str) -> list[str]:
    """All of them if none is named."""
    return [key] if key else conflicts.waiting(app.storage)


def _take_theirs(app: App, key: str = "") -> None:
    def done(replaced: Replaced) -> None:
        if gone := [conflict.ours.name for conflict, _taken in replaced.changes if conflict.ours]:
            _to_undo[:] = [replaced]
            notices.say(_replaced_in_words(gone), button(_("Undo"), _undo))

    changing.run(app, f"choosing {key}", conflicts.take_theirs(app.storage, _keys(app, key)), done, MEANWHILE)


def _replaced_in_words(names: list[str]) -> str:
    if len(names) == 1:
        return _("Replaced {name}. Yours is in Recently deleted.", name=quoted(names[0]))
    return ngettext(
        "Replaced {count} thing. Yours is in Recently deleted.",
        "Replaced {count} things. Yours is in Recently deleted.",
        len(names),
    )


def _undo(app: App) -> None:
    if _to_undo:
        work = conflicts.take_back(app.storage, _to_undo.pop())
        # Translators: “yours” is your version of a character, a house rule or a saved contest.
        changing.run(app, "undoing", work, lambda _unused: notices.say(_("Yours is back.")), MEANWHILE)
