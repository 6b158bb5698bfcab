"""Keeps the table in step with a sealed roll, and does what the big button says."""

from pyapp.locales import _, pgettext
from pyapp.table import keys
from pyapp.table.sealed import asking, opening, throwing
from pyapp.table.sealed.visit import moving, shown_anyway, visit_of
from pyapp.table.undo import own
from pyapp.ui import history
from pyapp.ui.sealed import sending
from pyapp.ui.shell import notices
from pyapp.ui.shell.app import App

# Translators: the big button, at most 22 characters.
_WAY_BACK = _("Back to my table")
_LABELS = {
    # Translators: a verb, at most 22 characters. A player throws their dice under a cup; the GM’s Roll lifts it.
    "to throw": pgettext("the big button", "Throw"),
    # Translators: the big button, at most 22 characters.
    "thrown": _("Show my reply"),
    # Translators: a verb, at most 22 characters.
    "waiting": pgettext("the big button", "Roll"),
    # Translators: the big button, at most 22 characters.
    "revealed": _("Send the result"),
    # Translators: the big button, at most 22 characters.
    "elsewhere": _("Show the reply to copy"),
    "broken": _WAY_BACK,
}


def follow(app: App) -> None:
    if app.table.sealed and app.table.sealed.state:
        app.move(opening.opened(app.table, app.storage))
        return
    app.storage.refresh()
    as_of = app.storage.values.changes
    table, news = opening.arrived(app.table, app.storage)
    app.move(table)
    if app.storage.values.changes != as_of:
        app.storage_changed()
    if visit_of(table)[1].stage in ("thrown", "elsewhere"):
        sending.show(app)
    if news:
        notices.say(news.words, error=not news.is_taken)


def land(app: App) -> None:
    """The cups are down, or the dice that were under them are in view."""
    if app.table.sealed and (state := app.table.sealed.state) and state.is_moving:
        app.move(moving(app.table, False))
        app.storage_changed()
        if state.stage == "thrown":
            sending.show(app)


def label(app: App) -> str:
    _visit, state = visit_of(app.table)
    if state.stage == "broken" and state.is_disputed:
        # Translators: the big button, at most 22 characters. “It” is a result.
        return _("Show it anyway")
    if state.stage == "revealed" and not state.is_gm:
        # Translators: the big button, at most 22 characters.
        return _WAY_BACK if state.contest_id else _("Keep in my history")
    return _LABELS[state.stage]


def take_the_next(app: App) -> None:
    _unused, state = visit_of(app.table)
    notices.dismiss()
    if state.is_moving:
        land(app)
    elif state.stage == "to throw":
        app.move(keys.done_typing(app.table, app.character))
        app.move(throwing.thrown(app.table, app.storage, app.random_below))
    elif state.stage == "waiting":
        app.move(asking.rolled(app.table, app.storage))
    elif state.stage in ("thrown", "elsewhere") or state.is_gm:
        sending.show(app)
    elif state.stage == "revealed" and not state.contest_id:
        history.keep_result(app)
    elif state.stage == "broken" and state.is_disputed:
        app.move(shown_anyway(app.table))
    else:
        leave(app)


def leave(app: App) -> None:
    app.move(own(app.table))
