"""Sealed rolls, in which each player throws on their own phone. ui/table/cups.py draws them on the cards."""

from pyapp.storage.key_values import SEALED
from pyapp.table.value import Table
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content


def start(app: App) -> None:
    """Before the cards watch the table, which must not see a sealed roll that has yet to be read."""
    app.watch_table(_moved)
    app.watch_storage(lambda app: _moved(app, app.table))


def _moved(app: App, before: Table) -> None:
    if app.table.sealed:
        from pyapp.ui.sealed import steps

        steps.follow(app)
    elif before.sealed:  # it may have been left before its dice had landed
        app.storage_changed()


def press_roll(app: App) -> None:
    from pyapp.ui.sealed import steps

    steps.take_the_next(app)


def offer_to_ask(app: App) -> Content:
    from pyapp.ui.sealed import offer

    return offer.offer(app)


def open_count(app: App) -> int:
    return len(app.storage.sealed_rolls.open_ids()) if app.storage.values.keys(SEALED) else 0


def show_list(app: App) -> None:
    from pyapp.ui.sealed import listing

    listing.show(app)
