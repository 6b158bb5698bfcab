"""After each move in a card: what must outlast giving Python up."""

import json

from pyapp.browser import page
from pyapp.table.value import Table
from pyapp.ui.shell.app import App

_kept = page.window.tussle.card.kept  # static/js/card_resting.js


def start(app: App) -> None:
    """Takes up where the card's last Python left off, if it had one."""
    for key, value in json.loads(_kept.unsaved).items():
        app.storage.values.put(key, value)
    app.watch_table(_moved)


def _moved(app: App, before: Table) -> None:
    _kept.unsaved = json.dumps(app.storage.values.unsaved)
    if app.table.rolls != before.rolls:
        page.by_id("verdict").parentElement.scrollTop = 0
