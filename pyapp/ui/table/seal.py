"""The controls while a sealed roll is on the table: what is locked, the seal's own line, and the big button."""

from pyapp.browser import page
from pyapp.formats.sealed.replies import blanks_of
from pyapp.locales import _, pgettext
from pyapp.table import series
from pyapp.table.sealed import telling, throwing
from pyapp.table.sealed.visit import visit_of
from pyapp.table.sealed_state import SealedState
from pyapp.table.value import Table
from pyapp.text.names import names
from pyapp.ui import amend, history
from pyapp.ui.sealed import about, asking, pasting, sending, steps
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, html, icon, isolated, joined, labelled, row, sentence, unseen

_CONTROLS = ':is(#seats :is(input, button), #modes button, #rule, [data-action="share"])'
_CONTROL_FOR = {"name": ":is(.name, .offers *)", "stat": ".ability", "score": ".stepper *", "roll": ".notation"}


def draw(app: App) -> None:
    table = app.table
    _unused, state = visit_of(table)
    parts = [_seats(table) if state.stage == "to throw" else "", _tools(app, state), _line(state)]
    page.draw({"sealed": joined(parts), "roll": joined(steps.label(app))})
    page.mark({"table": {"data-stage": state.stage}})
    if state.stage == "elsewhere":  # a reply does not say what the rule is
        page.draw({"rule-name": joined(_("Sealed roll"))})
    page.lock(f"{_CONTROLS}:not({', '.join(_free_controls(table, state))})")


def put_away() -> None:
    page.draw({"sealed": "", "roll": joined(pgettext("the big button", "Roll"))})
    page.mark({"table": {"data-stage": None}})
    page.lock(":not(*)")


def _free_controls(table: Table, state: SealedState) -> list[str]:
    free = [".chance *", *(['[data-action="share"]'] if state.is_gm else [])]
    for seat in throwing.free_seats(table) if state.stage == "to throw" else ():
        blanks = blanks_of(state.challenge, seat) if state.challenge else []
        free += [f"#seat-{seat} {_CONTROL_FOR[key.removesuffix(str(seat))]}" for key in blanks]
    return free


def _seats(table: Table) -> Content:
    visit, _unused = visit_of(table)
    free, called = throwing.free_seats(table), names(table.setup)
    seats = [button(_i_am(called[seat]), about.take_seat, seat, pressed=seat == visit.seat) for seat in free]
    return (
        html('<div class="row" role="group" aria-label="{}">{}</div>', _("Your seat"), seats) if len(free) > 1 else ""
    )


def _i_am(name: str) -> Content:
    return labelled(isolated(name), sentence(_("I am {name}"), name=isolated(name)))


def status(state: SealedState) -> str:
    """Of a result that is in view."""
    if state.amended:
        # Translators: “it” is a result.
        return _("It has been amended, so it is no longer sealed.")
    if state.is_disputed:
        holds = _("The seal holds, but it goes against what this browser knows.")
    elif state.is_mine and not state.is_gm:
        holds = _("The seal holds, with your throw in it.")
    else:
        holds = _("The seal holds.") if state.is_gm else _("The seal holds. This browser did not throw.")
    return f"{holds} {telling.absent(state.revealed)}".strip() if state.revealed else ""


def _line(state: SealedState) -> Content:
    """With the way back, unless the big button is that."""
    # Translators: under an icon, about 10 letters. It leads back to the player’s own contest.
    my_table = _("My table")
    way_back = button([icon("back"), my_table], steps.leave)
    if not state.challenge:
        return html('<div class="tools">{}</div>', way_back) if state.stage == "elsewhere" or state.is_disputed else ""
    said = status(state) if state.revealed and not state.is_moving else _("Sealed roll")
    label = [icon("seal"), html("<span>{} <code>{}</code></span>", said, state.challenge.fingerprint)]
    return html('<div class="tools">{}{}</div>', way_back, button(label, about.show, look="seal"))


def _tools(app: App, state: SealedState) -> Content:
    if state.stage == "waiting":
        tools = [button(_("Challenge link"), sending.show), button(_("Paste replies"), pasting.show)]
    elif state.is_gm and not state.is_moving:
        table = app.table
        goes_on = series.is_a_series(table.setup) and not series.standing(table, app.storage.history.cached).winner
        tools = [button(_("Next challenge") if goes_on else _("Ask again"), asking.ask_again)]
    else:
        return ""
    return row(tools)


def beside_the_verdict(state: SealedState) -> Content:
    share = button([icon("share"), labelled(_("Share"), _("Share the result"))], sending.show)
    if not (state.is_gm and state.contest_id):
        return share
    details = button(unseen(_("Details")), history.show_contest, state.contest_id, look="details")
    return [details, button([icon("edit"), _("Amend")], amend.show, state.contest_id), share]
