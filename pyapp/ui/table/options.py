"""The Options sheet: a series, hiding the opponents, modes, ties, and other tables."""

from pyapp.core.setup import Setup
from pyapp.locales import _, ngettext
from pyapp.table import hiding, series, undo
from pyapp.table.editing import cleared, with_series_length
from pyapp.table.hiding import hides_opponents
from pyapp.table.value import Table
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
        return Sheet(_needs_title(setup), _needs(setup))
    if part == "mode":
        return Sheet(_("With more than two"), _modes(setup))
    body = [
        _series(setup) if len(setup.seats) == 2 or setup.mode == "sides" else "",
        choice(
            _("Hide the opponents"),
            _("Their scores and the odds, to show the players"),
            choose,
            "hide",
            "" if hides else "1",
            pressed=hides,
        ),
        choice(_("Hide the other side instead"), _("For a foe who acts, as in an ambush"), _hide_the_others)
        if hides
        else "",
        choice(_("Saved contests"), _("Keep this set-up for later, or bring one back"), library.show_saved_contests),
        choice(_("Clear the table"), _("Two blank cards under the same rule"), _clear),
        choice(_("Earlier tables"), _("Bring back what a link or a new cast replaced"), _show_earlier)
        if undo.own(app.table).earlier
        else "",
        [heading(_("With more than two")), _modes(setup)] if len(setup.seats) > 2 else "",
        [heading(_needs_title(setup)), _needs(setup)] if setup.mode == "sides" else "",
        heading(_("On a tie")),
        _ties(setup),
    ]
    return Sheet(_("Options"), body)


def _modes(setup: Setup) -> Content:
    details = {
        "all": _("One winner."),
        "each": _("{name} rolls once, and that roll meets each of the others.", name=for_sentences(names(setup))[1]),
        "sides": _("Two teams. Tap a card’s letter to change its side."),
    }
    return [
        choice(label, details[mode], choose, "mode", mode, pressed=mode == setup.mode) for mode, label in MODES.items()
    ]


def _needs_title(setup: Setup) -> str:
    # Translators: a heading, over what it takes to win. {side} is a name, or a side such as “Ayla’s side”.
    return _("For {side} to win", side=side_name(setup, "a"))


def _needs(setup: Setup) -> Content:
    details = {
        "one": _("One of them must beat the other side’s best roll."),
        "half": _("Half of them, rounded up, must beat the other side’s best roll."),
        "all": _("Every one of them must beat the other side’s best roll."),
    }
    return [
        choice(label, details[need], choose, "need", need, pressed=need == setup.need) for need, label in NEEDS.items()
    ]


def _series(setup: Setup) -> Content:
    if not setup.has_series:
        said = _("A series can be a best of so many, or a tug-of-war that ends at a lead.")
    elif setup.lead:
        said = ngettext(
            "The first to be {count} win ahead takes it.", "The first to be {count} wins ahead takes it.", setup.lead
        )
    else:
        said = ngettext("The first to {count} win takes it.", "The first to {count} wins takes it.", setup.first)
    return [series_stepper(series.length_of(setup), _set_series), hint([said, " ", _("Draws do not count.")])]


def _set_series(app: App, length: int) -> None:
    app.move(with_series_length(app.table, length))
    sheets.redraw(app)


def _tie_title(tie: str, setup: Setup) -> str:
    label = tie_label(tie, setup)
    # Translators: {setting} is for ties, such as “Ties roll again”. It is the default under this rule.
    return _("{setting} (this rule’s own)", setting=label) if tie == setup.rule.tie else label


def _ties(setup: Setup) -> Content:
    return [
        choice(
            _tie_title(tie, setup),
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
    return Sheet(_("Earlier tables"), [hint(_("The latest first. The table as it is now joins them.")), rows])


def _details(app: App, table: Table) -> str:
    if not series.is_a_series(table.setup):
        return table.form.game.name
    wins = series.standing(table, app.storage.history.cached).wins.values()
    setup, game, tally = table.setup, table.form.game.name, "–".join(map(str, wins))
    if setup.lead:
        # Translators: a series that ends at a lead of {count} wins. It now stands at {tally}, such as 1–0.
        return ngettext(
            "{game}, lead by {count} at {tally}",
            "{game}, lead by {count} at {tally}",
            setup.lead,
            game=game,
            tally=tally,
        )
    most = 2 * setup.first - 1
    # Translators: a series of up to {count} contests. It now stands at {tally}, such as 1–0.
    return ngettext(
        "{game}, best of {count} at {tally}", "{game}, best of {count} at {tally}", most, game=game, tally=tally
    )


def _bring_back(app: App, steps: int) -> None:
    sheets.close()
    app.move(undo.undone(app.table, steps))
