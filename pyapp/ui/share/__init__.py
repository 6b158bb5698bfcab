"""Passing things on: a set-up, a result or a gift as a link and a QR code, and snippets for a wiki."""

from collections.abc import Callable

from pyapp.table.hiding import hidden_seats
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content


def show_setup(app: App, offer: Callable[[App], Content]) -> None:
    """`offer` draws another way to pass the set-up on, which goes first."""
    from pyapp.ui.share import setup

    setup.show(app, offer)


def show_result(app: App, contest_id: str) -> None:
    from pyapp.ui.share import hidden_result, result

    if app.table.in_wiki and hidden_seats(app.table):
        hidden_result.show(app)
    else:
        result.show(app, contest_id)


def show_gift(app: App, fragment: str) -> None:
    from pyapp.ui.share import hand_out

    hand_out.show(app, fragment)


def show_snippets(app: App) -> None:
    from pyapp.ui.share import snippet

    snippet.show(app)
