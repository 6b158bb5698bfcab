"""The foot of the Who sheet: which abilities meet, for how long, and whether the opponents are hidden."""

from collections.abc import Callable

from pyapp.formats.library.characters import Character
from pyapp.locales import _
from pyapp.table import hiding
from pyapp.table.casting import series_length, with_cast
from pyapp.table.picks import Abilities
from pyapp.table.series import length_fields
from pyapp.table.value import Table
from pyapp.text.words import isolated
from pyapp.ui.seating import moves, suggestions, tiles
from pyapp.ui.seating.picking import Picking
from pyapp.ui.seating.suggestions import Suggestion
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, Html, button, html
from pyapp.ui.shell.series import series_stepper

# Each tap goes on to the next: nobody is hidden, those who resist are, or whoever acts is, as an ambusher does.
# Translators: the three states of one narrow button, two short words each. “First” is the contestant who acts.
HIDING = (_("Hide foes"), _("Foes hidden"), _("First hidden"))


def foot(app: App, state: Picking, seat: Callable[[App, list[str] | None], object], done: Content) -> Html:
    """`seat` is called with the two abilities."""
    table = app.table
    names = state.picks.names or [one.known_as for one in table.contestants]
    cast = [one for name in names if (one := state.find(app, name))]
    offered = suggestions.contests_for(app.storage.characters.all(), cast, table.form.game, state.lately)
    alone = [one.abilities.acting for one in offered if not one.abilities.differ]
    buttons = [_contest(one, state.acting, seat) for one in offered]
    if len(alone) > 1:
        buttons.append(button(_two_abilities(state.acting), _toggle_two, pressed=state.acting is not None))
    length = series_length(table, state.picks) if state.series is None else state.series
    hides = _hides(table, state)
    return html(
        '<div class="contest-buttons" role="group" aria-label="{}">{}</div><div class="scene">{}{}{}</div>',
        _("The contest"),
        buttons,
        series_stepper(length, _set_series) if _can_have_a_series(table, state) else html("<i></i>"),
        button(HIDING[hides], _hide_next, pressed=bool(hides)),
        done,
    )


def _contest(suggestion: Suggestion, acting: str | None, seat: Callable[[App, list[str] | None], object]) -> Html:
    name, abilities = suggestion
    if abilities.differ:
        opposing = isolated(abilities.opposing)
        if name:
            words = tiles.label(name, _versus(isolated(abilities.acting), opposing))
        else:
            # Translators: “v” is versus. This stands under another ability: “Stealth”, “v Perception”.
            words = tiles.label(abilities.acting, _("v {ability}", ability=opposing))
        return button(words, seat, list(abilities))
    words = tiles.label(abilities.acting, name)
    if acting == "":
        return button(words, _pick_acting, abilities.acting)
    return button(
        words,
        seat,
        [acting or abilities.acting, abilities.opposing],
        look="first" if acting == abilities.acting else "",
    )


def _versus(acting: str, opposing: str) -> str:
    # Translators: “v” is versus, between two abilities.
    return _("{acting} v {opposing}", acting=acting, opposing=opposing)


def _two_abilities(acting: str | None) -> Html:
    if acting is None:
        # Translators: a narrow button for one ability versus another, over a hint of two short words.
        return tiles.label(_("A v B"), _("two abilities"))
    if acting:
        # Translators: the other ability. As short as can be.
        return tiles.label(_versus(acting, "…"), _("tap the other"))
    # Translators: the first ability. As short as can be.
    return tiles.label(_versus("…", "…"), _("tap the first"))


def _can_have_a_series(table: Table, state: Picking) -> bool:
    if len(state.picks.names) < 2:
        return len(table.contestants) == 2 or table.setup.mode == "sides"
    return len(state.picks.names) == 2 or state.picks.has_sides


def _hides(table: Table, state: Picking) -> int:
    """Hiding goes with the cast."""
    if state.hides is not None:
        return state.hides
    hidden = hiding.hidden_seats(table) if len(state.picks.names) < 2 else ()
    return 0 if not hidden else 2 if 1 in hidden else 1


def _toggle_two(app: App) -> None:
    state = sheets.state(Picking)
    state.acting = "" if state.acting is None else None
    sheets.redraw(app)


def _pick_acting(app: App, ability: str) -> None:
    sheets.state(Picking).acting = ability
    sheets.redraw(app)


def _set_series(app: App, length: int) -> None:
    sheets.state(Picking).series = length
    sheets.redraw(app)


def _hide_next(app: App) -> None:
    state = sheets.state(Picking)
    state.hides = (_hides(app.table, state) + 1) % len(HIDING)
    sheets.redraw(app)


def seat_them(app: App, state: Picking, abilities: Abilities | None) -> None:
    def find(name: str) -> Character | None:
        return state.find(app, name) if name in state.picks.names else app.character(name)

    settings = {"hide": "1" if _hides(app.table, state) else ""}
    if state.series is not None and _can_have_a_series(app.table, state):
        settings |= length_fields(state.series)
    table = with_cast(app.table, state.picks, abilities, find, settings, state.scores)
    moves.make(app, hiding.showing(table, those_who_act=state.hides == 1) if state.hides else table)
