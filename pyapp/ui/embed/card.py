"""After each move in a card: what must outlast giving Python up, and how it went for the reader."""

import json

from pyapp.browser import page
from pyapp.browser.page import Event, when, window
from pyapp.storage import writing
from pyapp.table import keys, story
from pyapp.table.value import Table
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded

_card = window.tussle.card  # static/js/card.js


def start(app: App) -> None:
    """Takes up where the card's last Python left off, if it had one."""
    for key, value in json.loads(_card.kept.unsaved).items():
        writing.put(app.storage.values, key, value)
    app.watch_table(_moved)

    @when("tussle:typed", window)
    @guarded
    def typed_in_another_card(event: Event) -> None:
        app.move(keys.done_typing(keys.typed(app.table, *json.loads(event.detail)), app.character))


def _moved(app: App, before: Table) -> None:
    table, find = app.table, app.storage.history.cached
    _card.kept.unsaved = json.dumps(app.storage.values.unsaved)
    if table.rolls == before.rolls:
        return
    page.by_id("verdict").parentElement.scrollTop = 0
    if told := story.last_roll(table, find):  # a result that came in a link is not the reader's
        _card.played(story.ending(table, told.result, find) or "")
