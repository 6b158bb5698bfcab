"""The table's own taps and keys, as moves."""

from pyapp.browser.page import Event, when, window
from pyapp.table import keys
from pyapp.table.rolling import all_thrown, flicked, landed, rolled
from pyapp.table.value import RealDice
from pyapp.ui import sealed, seating
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded
from pyapp.ui.table import problems


def bind(app: App) -> None:
    @when("click", "body", capture=True)
    @guarded
    def tapped(event: Event) -> None:
        """Any tap skips the tumble, and goes on to do its own job. Safari leaves the focus in a field meanwhile."""
        if app.table.phase != "tumbling" and not app.table.typing:
            return
        # A flick that falls short must not throw everyone's dice.
        is_at_dice = app.table.held and event.target.closest(".seat") and not event.target.closest("[data-action]")
        if not (is_at_dice or event.target.closest("#roll, #setup input, .stepper")):
            if app.table.held:  # some have yet to see their dice, and what was tapped might clear the cards
                event.stopPropagation()
            app.move(keys.done_typing(landed(app.table), app.character))

    @when("tussle:flick", window)
    @guarded
    def flick(event: Event) -> None:
        seat = event.detail
        if visit := app.table.sealed:
            if visit.state and visit.state.stage == "to throw" and visit.seat == seat:
                sealed.press_roll(app)
        elif app.table.phase == "tumbling" or _is_ready(app):
            app.move(flicked(app.table, seat, app.storage.history, app.random_below))
            _reveal_what_is_wanted(app)

    @when("change", "#setup")
    @guarded
    def left_a_field(_: Event) -> None:
        app.move(keys.done_typing(app.table, app.character))


def name_typed(app: App, text: str, seat: int) -> None:
    app.move(keys.typed(landed(app.table), f"name{seat}", text))
    if not app.table.in_wiki:
        seating.offer_characters(app, seat)


def score_typed(app: App, text: str, seat: int) -> None:
    table = landed(app.table)
    if table.typing == f"name{seat}":  # a stepper does not take the focus from the name everywhere
        table = keys.done_typing(table, app.character)
    app.move(keys.typed(table, f"score{seat}", text))


def roll(app: App) -> None:
    if app.table.sealed:
        sealed.press_roll(app)
        _reveal_what_is_wanted(app)
    elif app.table.phase == "tumbling":
        app.move(all_thrown(app.table) if app.table.held else landed(app.table))
    elif _is_ready(app):
        app.move(rolled(app.table, app.storage.history, app.random_below))
        _reveal_what_is_wanted(app)


def _is_ready(app: App) -> bool:
    table, goes_on = keys.before_a_roll(app.table, app.character)
    app.move(table)
    return goes_on


def _reveal_what_is_wanted(app: App) -> None:
    if app.table.refused:
        problems.reveal_first()
    elif isinstance(app.table.phase, RealDice):
        from pyapp.ui.table import real_dice

        real_dice.move_focus(app)
