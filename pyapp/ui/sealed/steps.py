"""Keeps the table in step with a sealed roll, and does what the big button says."""

from collections.abc import Callable

from pyapp.locales import _, pgettext
from pyapp.table import keys
from pyapp.table.sealed import asking, opening, throwing
from pyapp.table.sealed.visit import moving, shown_anyway, visit_of
from pyapp.table.sealed_state import SealedState
from pyapp.table.undo import own
from pyapp.ui import history
from pyapp.ui.sealed import sending
from pyapp.ui.shell import notices
from pyapp.ui.shell.app import App

type Step = tuple[str, Callable[[App], object]]  # the big button's label, and what it does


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
    return _next_step(visit_of(app.table)[1])[0]


def take_the_next(app: App) -> None:
    _unused, state = visit_of(app.table)
    notices.dismiss()
    take = land if state.is_moving else _next_step(state)[1]
    take(app)


def _next_step(state: SealedState) -> Step:
    match state.stage:
        case "to throw":
            # Translators: a verb, at most 22 characters. A player throws dice under a cup; the GM’s Roll lifts it.
            return pgettext("the big button", "Throw"), _throw
        case "thrown":
            # Translators: the big button, at most 22 characters.
            return _("Show my reply"), sending.show
        case "waiting":
            # Translators: a verb, at most 22 characters.
            return pgettext("the big button", "Roll"), _roll
        case "elsewhere":
            # Translators: the big button, at most 22 characters.
            return _("Show the reply to copy"), sending.show
        case "revealed" if state.is_gm:
            # Translators: the big button, at most 22 characters.
            return _("Send the result"), sending.show
        case "revealed" if not state.contest_id:
            # Translators: the big button, at most 22 characters.
            return _("Keep in my history"), history.keep_result
        case "broken" if state.is_disputed:
            # Translators: the big button, at most 22 characters. “It” is a result.
            return _("Show it anyway"), _show_anyway
        case _:
            # Translators: the big button, at most 22 characters.
            return _("Back to my table"), leave


def _throw(app: App) -> None:
    app.move(keys.done_typing(app.table, app.character))
    app.move(throwing.thrown(app.table, app.storage, app.random_below))


def _roll(app: App) -> None:
    app.move(asking.rolled(app.table, app.storage))


def _show_anyway(app: App) -> None:
    app.move(shown_anyway(app.table))


def leave(app: App) -> None:
    app.move(own(app.table))
