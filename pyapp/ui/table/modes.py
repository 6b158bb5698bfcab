"""The strip under the cards: how several contestants meet, a series, and any setting that is not the usual one."""

from collections.abc import Iterator

from pyapp.table import seats
from pyapp.table.editing import texts_of, with_setting, without_encounter
from pyapp.table.hiding import hides_opponents
from pyapp.table.series import is_a_series
from pyapp.table.story import Told
from pyapp.table.value import Table
from pyapp.text.modes import series_label
from pyapp.text.names import names
from pyapp.text.ties import tie_label
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, button, html, icon, isolated, joined, unseen
from pyapp.ui.table import show_options

MODES = {"all": "All against all", "each": "One against each", "sides": "Sides"}
NEEDS = {"one": "Best one counts", "half": "Half must win", "all": "All must win"}


def strip(table: Table, told: Told | None) -> Html:
    return joined(_parts(table, told))


def _parts(table: Table, told: Told | None) -> Iterator[Content]:
    setup = table.setup
    two_seats, in_sides = len(setup.seats) == 2, setup.mode == "sides"
    own_tie, hides, texts = setup.tie != setup.rule.tie, hides_opponents(table), texts_of(table)
    last = seats.last_placed(told.result) if told and told.contest else []
    has_chips = own_tie or hides or texts
    is_crowded = has_chips or last  # another chip leaves no room for all three modes
    if in_sides or (setup.mode == "each" and (two_seats or is_crowded)):
        yield _chip(MODES[setup.mode], "mode")
    elif not (is_crowded or two_seats):
        yield _mode_switch(setup.mode)
    elif not (two_seats or (last and has_chips)):  # Options has the modes too
        yield _menu(MODES["all"], "mode")

    if in_sides and setup.need != "one":
        yield _chip(NEEDS[setup.need], "need")
    elif in_sides and len(setup.on_side("a")) > 1 and not setup.has_series:
        yield _menu(NEEDS["one"], "need")

    if setup.has_series:
        yield _chip(series_label(setup.first, setup.lead), "lead" if setup.lead else "first")
    if is_a_series(setup):
        yield html('<div id="standing"></div>')
    if own_tie:
        yield _chip(tie_label(setup.tie, setup), "tie")
    if hides:
        yield _chip([unseen("Opponents "), "Hidden"], "hide")
    if texts:  # they change no result, but they go into a snippet or a saved contest
        title = texts.get("title", "").strip()
        yield button(_clearing(["Wiki texts", [": ", isolated(title)] if title else ""]), _drop_texts, look="menu")
    if last:
        who = [": ", isolated(names(setup)[last[0]])] if len(last) == 1 else f" {len(last)}"
        yield button(html("<span>Drop the last{}</span>", who), _drop_last, last, look="drop")


def _clearing(label: Content) -> Content:
    return [html("<span>{}</span>", label), unseen("(clear)"), icon("close")]


def _chip(label: Content, key: str) -> Html:
    return button(_clearing(label), choose, key, "", look="chip")


def _menu(label: str, key: str) -> Html:
    return button([label, icon("down")], show_options, key, look="menu")


def _mode_switch(chosen: str) -> Html:
    """A tap on the one that is chosen goes back to the usual one."""
    buttons = (
        button(label, choose, "mode", "all", look="" if mode == "all" else "chip", pressed=True)
        if mode == chosen
        else button(label, choose, "mode", mode, pressed=False)
        for mode, label in MODES.items()
    )
    return html('<div class="switch" role="group" aria-label="Mode">{}</div>', buttons)


def choose(app: App, key: str, value: str) -> None:
    sheets.close()
    app.move(with_setting(app.table, key, value))


def _drop_texts(app: App) -> None:
    app.move(without_encounter(app.table))


def _drop_last(app: App, last: list[int]) -> None:
    app.move(seats.without_seats(app.table, last, "last place"))
