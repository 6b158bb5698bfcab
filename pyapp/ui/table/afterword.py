"""What a wiki's card says under its verdict."""

from pyapp.table import story
from pyapp.table.story import Told
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, hint, html


def words(app: App, told: Told) -> Content:
    """Inside the live region, so that a contest is still one announcement."""
    text = story.authors_text(app.table, told.result, app.storage.history.at_hand)
    cause = "blocked" if app.storage.blocked else "full"
    return html(
        '<div id="afterword">{}{}</div>',
        html('<p class="story" dir="auto">{}</p>', text) if text else "",
        hint(f"Not saved: storage is {cause} here.") if app.storage.unsaved and told.contest else "",
    )
