"""Draws the table. This runs on every key press, and changes only what differs."""

from pyapp.browser import page
from pyapp.table import hiding, series, story
from pyapp.table.parties import colour_at
from pyapp.table.remembering import shown_fields
from pyapp.table.story import Told
from pyapp.table.value import RealDice, Table
from pyapp.ui.shell import notices
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Html
from pyapp.ui.table import labels, modes, motion, odds, outcomes, problems, standing, verdict


def start(app: App) -> None:
    app.watch_table(_moved)
    app.watch_storage(_draw_story)


def _moved(app: App, before: Table) -> None:
    table = app.table
    is_thrown = table.phase == "tumbling" and (before.phase != "tumbling" or table.held != before.held)
    fields = shown_fields(table)
    is_edited = fields != shown_fields(before)
    if is_thrown or is_edited:
        notices.dismiss()
    # Throwing and landing change nothing but the dice, which must move at once.
    if is_edited or "tumbling" not in (table.phase, before.phase):
        page.show_fields(fields)
        _draw_setup(table)
    if is_thrown:
        motion.moved(app, before)
    else:
        if before.phase == "tumbling" != table.phase:
            page.stop_dice()
        _draw_story(app)
    if before.phase == "tumbling" and table.phase == "showing":
        _reveal_the_winner(app)
    if before.refused or not is_thrown:
        problems.draw(table, before)
    if table.sealed or before.sealed:
        _follow_the_seal(app, before)


def _follow_the_seal(app: App, before: Table) -> None:
    from pyapp.ui.table import cups, seal

    now, then = (one.sealed.state if one.sealed else None for one in (app.table, before))
    if then and then.is_moving and not (now and now.is_moving):
        page.stop_dice()
    if not now:
        seal.put_away()
    elif now.is_moving and not (then and then.is_moving and then.revealed == now.revealed):
        cups.set_off(app)


def _reveal_the_winner(app: App) -> None:
    told = story.on_the_cards(app.table, app.storage.history.cached)
    if told and len(told.result.setup.seats) > 2 and (winner := page.find(".seat:has(.won, .drew)")):
        page.reveal(winner, page.by_id("seats"))


def _draw_setup(table: Table) -> None:
    setup = table.setup
    page.draw(labels.labels(table))
    marks: dict[str, dict[str, str | int | None]] = {
        f"seat-{seat}": {"data-colour": colour_at(setup, seat), "data-hidden": _what_is_hidden(table, seat)}
        for seat in setup.seats
    }
    page.mark(marks | {"setup": {"data-drawn": ""}})


def _what_is_hidden(table: Table, seat: int) -> str | None:
    """The size of a pool, or a trait die, would tell the score."""
    state = table.sealed.state if table.sealed else None
    is_withheld = state and state.challenge and not state.revealed and seat in state.challenge.withheld
    if not (is_withheld or hiding.is_secret(table, seat)):
        return None
    return "dice" if hiding.dice_tell_the_score(table.setup, seat) else "score"


def _draw_story(app: App) -> None:
    """The dice, the chances, the standing and the verdict. Not while dice tumble, which would give the result away."""
    table, find = app.table, app.storage.history.cached
    if table.phase == "tumbling":
        return
    told = story.on_the_cards(table, find)
    page.draw({"modes": modes.strip(table, told)})
    if isinstance(table.phase, RealDice):
        from pyapp.ui.table import real_dice

        real_dice.draw(app, table.phase)
    elif table.sealed and not told:
        from pyapp.ui.table import cups

        cups.draw(app)
    else:
        page.draw(_outcomes(table, told) | {"pad": Html()})
        if told:
            verdict.announce(app, told)
        else:
            verdict.advise(app)
    odds.draw(table, told)
    standing.draw(table, series.standing(table, find) if series.is_a_series(table.setup) else None)
    if table.sealed:
        from pyapp.ui.table import seal

        seal.draw(app)


def _outcomes(table: Table, told: Told | None) -> dict[str, Html]:
    setup = table.setup
    if not told:
        return {f"outcome-{seat}": outcomes.blank(setup, seat) for seat in setup.seats}
    result = told.result
    look = outcomes.Look(
        solid=outcomes.can_be_solid(result),
        hidden=hiding.hidden_seats(table),
        can_change=bool(told.contest) and not table.in_wiki,
        places=result.places() if setup.mode == "all" and len(setup.seats) > 2 and not table.in_wiki else {},
    )
    return {f"outcome-{seat}": outcomes.landed(result, setup, seat, look) for seat in setup.seats}
