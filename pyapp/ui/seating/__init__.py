"""Who sits at the table, with which ability, and on which side."""

from pyapp.ui.shell.app import App


def show_who(app: App) -> None:
    from pyapp.ui.seating import who

    who.show(app)


def show_seat(app: App, number: int) -> None:
    from pyapp.ui.seating import seat

    seat.show(app, number)


def show_abilities(app: App, seat: int) -> None:
    from pyapp.ui.seating import ability

    ability.show(app, seat)


def offer_characters(app: App, seat: int) -> None:
    from pyapp.ui.seating import offers

    offers.draw(app, seat)


def add(app: App) -> None:
    from pyapp.ui.seating import moves

    moves.add(app)


def swap(app: App) -> None:
    from pyapp.ui.seating import moves

    moves.swap(app)


def follow_characters(app: App) -> None:
    table = app.table
    for was, now in app.storage.edited_characters():
        from pyapp.table.casting import following

        table = following(table, was, now)
    app.move(table)
