"""What a wiki's card says under its verdict."""

from pyapp.locales import _
from pyapp.table import story
from pyapp.table.story import Told
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, hint, html


def words(app: App, told: Told) -> Content:
    """Inside the live region, so that a contest is still one announcement."""
    text = story.authors_text(app.table, told.result, app.storage.history.cached)
    # Many browsers give a wiki's frames no storage, which is nothing that a reader could mend.
    is_full = app.storage.unsaved and not app.storage.blocked
    return html(
        '<div id="afterword">{}{}</div>',
        html('<p class="story" dir="auto">{}</p>', text) if text else "",
        hint(_("Not saved: storage is full here.")) if is_full and told.contest else "",
    )
