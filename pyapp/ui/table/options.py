"""The Options sheet: a series, hiding the opponents, modes, ties, and other tables."""

from pyapp.core.setup import Setup
from pyapp.table import hiding, series, undo
from pyapp.table.editing import cleared, with_series_length
from pyapp.table.hiding import hides_opponents
from pyapp.table.value import Table
from pyapp.text.modes import series_label
from pyapp.text.names import cast_in_words, for_sentences, names, side_name
from pyapp.text.ties import tie_explained, tie_label
from pyapp.ui import library
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, choice, heading, hint
from pyapp.ui.shell.series import series_stepper
from pyapp.ui.shell.sheets import Sheet
from pyapp.ui.table.modes import MODES, NEEDS, choose


def show(app: App, part: str) -> None:
    sheets.show(app, _sheet, part)


def _sheet(app: App, part: str) -> Sheet:
    setup, hides = app.table.setup, hides_opponents(app.table)
    if part == "need":
        return Sheet(f"For {side_name(setup, 'a')} to win", _needs(setup))
    if part == "mode":
        return Sheet("With more than two", _modes(setup))
    body = [
        _series(setup) if len(setup.seats) == 2 or setup.mode == "sides" else "",
        choice(
            "Hide the opponents",
            "Their scores and the odds, to show the players",
            choose,
            "hide",
            "" if hides else "1",
            pressed=hides,
        ),
        choice("Hide the other side instead", "For a foe who acts, as in an ambush", _hide_the_others) if hides else "",
        choice("Saved contests", "Keep this set-up for later, or bring one back", library.show_saved_contests),
        choice("Clear the table", "Two blank cards under the same rule", _clear),
        choice("Earlier tables", "Bring back what a link or a new cast replaced", _show_earlier)
        if undo.own(app.table).earlier
        else "",
        [heading("With more than two"), _modes(setup)] if len(setup.seats) > 2 else "",
        [heading(f"For {side_name(setup, 'a')} to win"), _needs(setup)] if setup.mode == "sides" else "",
        heading("On a tie"),
        _ties(setup),
    ]
    return Sheet("Options", body)


def _modes(setup: Setup) -> Content:
    details = {
        "all": "One winner.",
        "each": f"{for_sentences(names(setup))[1]} rolls once, and that roll meets each of the others.",
        "sides": "Two teams. Tap a card’s letter to change its side.",
    }
    return [
        choice(label, details[mode], choose, "mode", mode, pressed=mode == setup.mode) for mode, label in MODES.items()
    ]


def _needs(setup: Setup) -> Content:
    who = {"one": "One of them", "half": "Half of them, rounded up,", "all": "Every one of them"}
    return [
        choice(
            label,
            f"{who[need]} must beat the other side’s best roll.",
            choose,
            "need",
            need,
            pressed=need == setup.need,
        )
        for need, label in NEEDS.items()
    ]


def _series(setup: Setup) -> Content:
    said = "A series can be a best of so many, or a tug-of-war that ends at a lead."
    if setup.has_series:
        said = (
            f"The first to be {setup.lead} wins ahead takes it."
            if setup.lead
            else f"The first to {setup.first} wins takes it."
        )
    return [series_stepper(series.length_of(setup), _set_series), hint([said, " Draws do not count."])]


def _set_series(app: App, length: int) -> None:
    app.move(with_series_length(app.table, length))
    sheets.redraw(app)


def _ties(setup: Setup) -> Content:
    return [
        choice(
            tie_label(tie, setup) + (" (this rule’s own)" if tie == setup.rule.tie else ""),
            tie_explained(tie, setup),
            choose,
            "tie",
            "" if tie == setup.rule.tie else tie,
            pressed=tie == setup.tie,
        )
        for tie in setup.rule.ties
    ]


def _hide_the_others(app: App) -> None:
    sheets.close()
    app.move(hiding.showing(app.table, those_who_act=1 in hiding.hidden_seats(app.table)))


def _clear(app: App) -> None:
    sheets.close()
    app.move(cleared(app.table))


def _show_earlier(app: App) -> None:
    sheets.show(app, _earlier)


def _earlier(app: App) -> Sheet:
    tables = [one.table for one in undo.own(app.table).earlier]
    rows = [
        choice(cast_in_words(one.setup, with_scores=True), _details(app, one), _bring_back, steps)
        for steps, one in enumerate(tables)
    ]
    return Sheet("Earlier tables", [hint("The latest first. The table as it is now joins them."), rows])


def _details(app: App, table: Table) -> str:
    if not series.is_a_series(table.setup):
        return table.form.game.name
    wins = series.standing(table, app.storage.history.at_hand).wins.values()
    length = series_label(table.setup.first, table.setup.lead).lower()
    return f"{table.form.game.name}, {length} at {'–'.join(map(str, wins))}"


def _bring_back(app: App, steps: int) -> None:
    sheets.close()
    app.move(undo.undone(app.table, steps))
