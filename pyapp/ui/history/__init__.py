"""Past contests: the list, one contest, what was deleted, and records."""

from pyapp.ui.shell.app import App


def show_list(app: App) -> None:
    from pyapp.ui.history import listing

    listing.show(app)


def show_contest(app: App, contest_id: str) -> None:
    from pyapp.ui.history import contest

    contest.show(app, contest_id)


def set_up_again(app: App, contest_id: str) -> None:
    from pyapp.ui.history import contest

    contest.set_up_again(app, contest_id)


def keep_result(app: App) -> None:
    from pyapp.ui.history import keeping

    keeping.keep(app)


def show_records(app: App) -> None:
    from pyapp.ui.history import records

    records.show(app)


def show_deleted(app: App) -> None:
    from pyapp.ui.history import deleted

    deleted.show(app)


def offer_undo(app: App, deletion_id: str) -> None:
    from pyapp.ui.history import deleted

    deleted.offer_undo(app, deletion_id)
