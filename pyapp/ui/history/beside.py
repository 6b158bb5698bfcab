"""The latest few contests, beside the table on a wide screen."""

from pyapp.browser import page
from pyapp.browser.page import when, window
from pyapp.browser.timer import Timer
from pyapp.locales import _, ngettext
from pyapp.table.hiding import hides_opponents
from pyapp.table.value import Table
from pyapp.ui import history
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded
from pyapp.ui.shell.markup import button, hint, html, joined

LATEST = 8
WIDE_SCREEN = "(min-width: 56em)"  # as in layout.css


def start(app: App) -> None:
    app.watch_storage(_draw)
    app.watch_table(_moved)
    when("change", window.matchMedia(WIDE_SCREEN))(guarded(lambda _event: _draw(app)))
    Timer(guarded(lambda: _draw(app))).start()  # it is not needed for the first roll


def _moved(app: App, before: Table) -> None:
    hiding_changed = hides_opponents(app.table) != hides_opponents(before)
    if before.phase == "tumbling" or app.table.rolls != before.rolls or hiding_changed:
        _draw(app)


def _draw(app: App) -> None:
    """Not while dice tumble, which would give the result away."""
    if app.table.phase == "tumbling" or not page.matches(WIDE_SCREEN):
        return
    if hides_opponents(app.table):
        page.draw({"beside": hint(_("The latest contests are hidden while the opponents are."))})
        return
    from pyapp.ui.history.rows import rows

    ids = app.storage.history.ids()
    # Translators: {count} is a number of contests.
    see_all = ngettext("See all {count}", "See all {count}", len(ids))
    body = [
        html("<h2>{}</h2>", _("Latest contests")),
        rows(app.storage, ids[:LATEST], "beside") or hint(_("Each roll is kept here.")),
        button(see_all, history.show_list, look="more") if len(ids) > LATEST else "",
    ]
    page.draw({"beside": joined(body)})
