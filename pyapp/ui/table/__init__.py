"""The contestants’ cards: odds, dice, the verdict, real dice and series."""

from pyapp.ui.shell.app import App


def toggle_real_dice(app: App) -> None:
    from pyapp.ui.table import real_dice

    real_dice.toggle(app)


def show_bonus(app: App, seat: int) -> None:
    from pyapp.ui.table import bonus

    bonus.show(app, seat)


def show_odds(app: App, seat: int) -> None:
    from pyapp.ui.table import plot

    plot.show(app, seat)


def show_options(app: App, part: str = "") -> None:
    from pyapp.ui.table import options

    options.show(app, part)
