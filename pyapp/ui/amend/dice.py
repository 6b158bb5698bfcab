"""Picking dice that have landed, to roll them again or to set one."""

from collections.abc import Iterator

from pyapp.core.amending import Spot, dice_of
from pyapp.core.dice.supply import Turn
from pyapp.core.result import Result
from pyapp.formats.contests.amending import Amendment
from pyapp.formats.contests.stored import Contest
from pyapp.formats.values import whole_number
from pyapp.locales import _, ngettext, pgettext
from pyapp.table import hiding
from pyapp.table.parties import colour_at
from pyapp.text.refusal import Refusal
from pyapp.text.words import minus
from pyapp.ui.amend import applying
from pyapp.ui.amend.applying import Amending
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.dice import dice
from pyapp.ui.shell.markup import Content, Html, button, heading, hint, html, labelled, row, stepper, warning
from pyapp.ui.shell.sheets import Sheet

MOST_FACES = 20  # that get a button each
MOST_THROWS = 3  # of a long chain of ties: the first, and the last few


class _Picking:
    def __init__(self, version: str, seat: int, picked: tuple[Spot, ...]) -> None:
        self.version, self.seat = version, seat
        self.amendment = Amendment(picked=picked)


def show_from_the_table(app: App, seat: int, slot: str) -> None:
    if app.table.last:
        show(app, Amending(app.table.last.contest_id), seat, slot)


def show(app: App, state: Amending, seat: int, slot: str = "") -> None:
    """A seat's only die is picked without being named."""
    contest, result = applying.latest(app, state.contest_id)
    throw = result.deciding_throw(seat)
    spots = [Spot(throw.turn, one.slot) for one in throw.dice] if throw else []
    picked = tuple(spot for spot in spots if spot.slot == slot or len(spots) == 1)
    sheets.show(app, _sheet, state, _Picking(contest.id, seat, picked))


def _sheet(app: App, state: Amending, picking: _Picking) -> Sheet:
    try:
        contest, result = applying.latest(app, state.contest_id)
    except Refusal as refusal:
        return Sheet(_("Change dice"), warning(str(refusal)))
    advice: Content = hint(_("Tap any dice to pick them. The others stay, and the history keeps the old faces."))
    if picking.version != contest.id:
        picking.version, picking.amendment = contest.id, Amendment()
        advice = warning(applying.AMENDED_ELSEWHERE)
    picked, asking = picking.amendment.picked, state.asking_for(contest, picking.amendment)
    if asking:
        advice = applying.why_it_asks(asking, _("These were real dice, so throw them."))
    seats = sorted(_seats_in_view(app, result), key=lambda seat: seat != picking.seat)
    parts = [[_seat(app, contest, result, seat, picked), applying.boxes_for(asking, result, seat)] for seat in seats]
    setter = _setter(result, picked[0]) if len(picked) == 1 and not asking else ""
    body = [html("<div>{}</div>", advice), parts[:1], html("<div>{}</div>", setter), parts[1:]]
    if asking:
        label = _("Go on")
    elif setter and sheets.typed().get("face", "").strip():
        # Translators: turn the die to the face that was typed.
        label = _("Set it")
    elif picked:
        label = ngettext("Roll {count} die again", "Roll {count} dice again", len(picked))
    else:
        label = _("Roll again")
    return Sheet(_("Change dice"), body, button(label, _go, look="primary"))


def _seats_in_view(app: App, result: Result) -> list[int]:
    hidden = hiding.hidden_seats(app.table) if sheets.depth() == 1 else ()
    return [seat for seat in result.setup.seats if result.faces(seat) and seat not in hidden]


def _seat(app: App, contest: Contest, result: Result, seat: int, picked: tuple[Spot, ...]) -> Content:
    return [applying.seat_heading(app, contest, result, seat), _throws(result, seat, picked)]


def _throws(result: Result, seat: int, picked: tuple[Spot, ...]) -> Iterator[Html]:
    first, *later = result.throws(seat)
    for throw in (first, *later[1 - MOST_THROWS :]):
        buttons = [
            button(dice([one], seat), _toggle, [*throw.turn], one.slot, pressed=Spot(throw.turn, one.slot) in picked)
            for one in throw.dice
        ]
        title = _("Tie-break {number}", number=throw.turn.nth) if throw.turn.nth else _("First roll")
        template = '<div class="to-pick cloth" data-colour="{}">{}{}</div>'
        yield html(template, colour_at(result.setup, seat), html("<small>{}</small>", title) if later else "", buttons)


def _setter(result: Result, spot: Spot) -> Content:
    one = dice_of(result)[spot]
    if one.face.total:
        return ""
    if len(one.die.faces) > MOST_FACES:
        field = stepper(pgettext("of a die", "Face"), "face", sheets.typed().get("face", ""))
        # Translators: “it” is a die, which is turned to a face and not rolled again.
        return [heading(_("Or set it")), row(field)]
    faces = [
        # Translators: “it” is a die, and {face} a number.
        button(labelled(minus(face), _("Set it to {face}", face=minus(face))), _set, face)
        for face in one.die.faces
        if face != one.face.value
    ]
    # Translators: over a button for each face. “It” is a die. You may write “Or pick a face”.
    return [heading(_("Or set it to")), html('<div class="faces">{}</div>', faces)]


def _toggle(app: App, turn: list[int], slot: str) -> None:
    picking, (seat, nth, rolloff, rival) = sheets.state(_Picking), turn
    spot, picked = Spot(Turn(seat, nth, bool(rolloff), rival), slot), picking.amendment.picked
    picking.amendment = Amendment(
        picked=tuple(one for one in picked if one != spot) if spot in picked else (*picked, spot)
    )
    sheets.fill(app, {})


def _set(app: App, face: int) -> None:
    _apply(app, sheets.state(_Picking).amendment._replace(face=face))


def _go(app: App) -> None:
    amendment, typed = sheets.state(_Picking).amendment, sheets.fields().get("face", "")
    if not amendment.picked:
        raise Refusal(_("Tap the dice to roll again."))
    asking = sheets.state(Amending).asking
    if not (asking and asking.amendment == amendment):
        # Translators: the number that a die shows.
        what = pgettext("field", "face")
        amendment = amendment._replace(face=whole_number(typed, what, "face") if typed.strip() else None)
    _apply(app, amendment)


def _apply(app: App, amendment: Amendment) -> None:
    picking = sheets.state(_Picking)
    if picking.version != applying.latest(app, sheets.state(Amending).contest_id)[0].id:
        sheets.redraw(app)
        return
    picking.amendment = amendment
    applying.apply(app, amendment)
