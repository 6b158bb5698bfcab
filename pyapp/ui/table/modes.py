"""The strip under the cards: how several contestants meet, a series, and any setting that is not the usual one."""

from collections.abc import Iterator

from pyapp.locales import _, ngettext, pgettext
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
from pyapp.ui.shell.markup import Content, Html, button, html, icon, isolated, joined, labelled, sentence, unseen
from pyapp.ui.table import show_options

MODES = {
    # Translators: one of three narrow buttons in a row. Everyone rolls, and the best wins.
    "all": _("All against all"),
    # Translators: one of three narrow buttons in a row. One contestant meets each of the others.
    "each": _("One against each"),
    # Translators: one of three narrow buttons in a row.
    "sides": pgettext("two teams", "Sides"),
}
NEEDS = {
    # Translators: for a narrow button. A team wins if its best roll does.
    "one": _("Best one counts"),
    # Translators: for a narrow button. Half of a team’s members.
    "half": _("Half must win"),
    # Translators: for a narrow button. All of a team’s members.
    "all": _("All must win"),
}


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
        # Translators: for a narrow button. Short for “Opponents Hidden”.
        hidden = pgettext("said of the opponents", "Hidden")
        yield _chip(labelled(hidden, _("Opponents Hidden")), "hide")
    if texts:  # they change no result, but they go into a snippet or a saved contest
        title = texts.get("title", "").strip()
        label = sentence(_("Wiki texts: {title}"), title=isolated(title)) if title else _("Wiki texts")
        yield button(_clearing(label), _drop_texts, look="menu")
    if last:
        yield button(html("<span>{}</span>", _drop_label(table, last)), _drop_last, last, look="drop")


def _drop_label(table: Table, last: list[int]) -> Content:
    if len(last) == 1:
        # Translators: for a narrow button, which takes whoever came last off the table.
        words = _("Drop the last: {name}")
        return sentence(words, name=isolated(names(table.setup)[last[0]]))
    # Translators: for a narrow button, which takes those who tied for last place off the table.
    return ngettext("Drop the last {count}", "Drop the last {count}", len(last))


def _clearing(label: Content) -> Content:
    # Translators: a verb, read out after a setting’s name. A tap puts the setting back as it usually is.
    clear = _("(clear)")
    return [html("<span>{}</span>", label), unseen(clear), icon("close")]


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
    return html(
        '<div class="switch" role="group" aria-label="{}">{}</div>', pgettext("how contestants meet", "Mode"), buttons
    )


def choose(app: App, key: str, value: str) -> None:
    sheets.close()
    app.move(with_setting(app.table, key, value))


def _drop_texts(app: App) -> None:
    app.move(without_encounter(app.table))


def _drop_last(app: App, last: list[int]) -> None:
    app.move(seats.without_seats(app.table, last, "last place"))
