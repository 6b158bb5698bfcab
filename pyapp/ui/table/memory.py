"""Links, Back and reloads. static/js/memory.js keeps the text, and this says what it means."""

import json

from pyapp.browser import page
from pyapp.table import links
from pyapp.table.remembering import after_early_moves, recalled, remembered
from pyapp.table.undo import beside_another_tab, brought_back
from pyapp.table.value import Table, Visit
from pyapp.ui.shell import notices
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded


def start(app: App) -> None:
    @guarded
    def follow(link: str) -> None:
        notices.dismiss()
        app.move(links.followed(app.table, link, app.character))

    @guarded
    def come_back(kept: str) -> None:
        app.move(brought_back(app.table, _opened(app, kept)))

    @guarded
    def hear_of(kept: str) -> None:
        app.move(beside_another_tab(app.table, _opened(app, kept)))

    kept = page.take_over(follow, come_back, hear_of, lambda: _as_text(app.table))
    guarded(lambda: app.move(_opened(app, kept)))()
    app.watch_table(_remember)


def _opened(app: App, kept: str) -> Table:
    state = json.loads(kept)
    table = recalled(state["table"], app.storage.history.cached, app.character, in_wiki=page.embedded)
    return after_early_moves(table, state["early"], app.character)


def _as_text(table: Table) -> str:
    """Someone else's result, or a gift, is only being looked at, so no other tab opens with it."""
    return json.dumps({"table": remembered(table), "isOwn": not (isinstance(table.phase, Visit) or table.gift)})


def _remember(app: App, before: Table) -> None:
    table = app.table
    is_replaced = table.offers_undo and table.earlier[:1] != before.earlier[:1]
    if is_replaced or (isinstance(table.phase, Visit) and not isinstance(before.phase, Visit)):
        page.add_history_step(_as_text(before))
    page.remember_soon()
