"""The code behind the first screen's controls, loaded once the start is over. The likeliest comes first."""

from pyapp.ui.shell.app import App
from pyapp.ui.shell.preloading import preload

MODULES = (
    "formats.library.characters",
    "ui.seating.offers",
    "table.names",
    "ui.table.bonus",
    "ui.seating.who",
    "core.dice.letters",
    "core.dice.unclear_spellings",
    "core.dice.parser",
    "table.real_dice",
    "table.amending",
    "ui.amend.dice",
    "ui.table.plot",
    "ui.table.real_dice",
    "ui.rules.picker",
    "ui.rules.notation",
    "ui.share.setup",
    "ui.menu.menu",
    "ui.history.rows",
    "ui.history.listing",
)


def prepare(app: App) -> None:
    preload(app, MODULES)
