"""Changing a contest that has been rolled."""

from pyapp.ui.shell.app import App


def show(app: App, contest_id: str) -> None:
    from pyapp.ui.amend import modifiers

    modifiers.show(app, contest_id)


def show_die(app: App, seat: int, slot: str) -> None:
    """One of those on a card, or with no slot, the card's dice."""
    from pyapp.ui.amend import dice

    dice.show_from_the_table(app, seat, slot)
