"""Typing in the faces of real dice on the cards, and waiting for the next throw."""

from functools import cache

from pyapp.browser import page
from pyapp.browser.page import when
from pyapp.locales import _
from pyapp.table import dice_moves
from pyapp.table.boxes import Box, faces_for
from pyapp.table.real_dice import boxes_of, progress
from pyapp.table.value import RealDice
from pyapp.text.names import for_sentences, names
from pyapp.text.words import listed
from pyapp.ui.shell import boxes
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded
from pyapp.ui.shell.markup import button, html, icon, joined, on_tap
from pyapp.ui.table import outcomes, verdict

PLACE = "setup"


def draw(app: App, dice: RealDice) -> None:
    so_far, called, drawn = progress(app.table.setup, dice), names(app.table.setup), {}
    has_pad = _has_pad()
    for seat, name in called.items():
        inputs = boxes.markup(boxes_of(dice, so_far, seat), PLACE, seat, name, _typed, has_pad=has_pad)
        drawn[f"outcome-{seat}"] = outcomes.asking(so_far.throws(seat), seat, inputs)
    page.draw(drawn)
    _listen(app)
    _draw_pad(app)
    if not dice.thrown:
        # Translators: faces are the numbers that real dice show, and Roll is the button.
        verdict.advise(app, _("Type the faces, then Roll. Tussle rolls for anyone left empty."))
        return
    title, advice = _("No more dice are needed"), _("Tap Roll to judge these.")
    if so_far.wanted:
        who = listed([for_sentences(called)[seat] for seat in so_far.wanted])
        title = _("A tie: throw again") if so_far.is_tied else _("More dice, please")
        advice = _("Type the dice for {names}, or just tap Roll and Tussle throws them.", names=who)
    verdict.ask(app, title, advice, button([icon("close"), _("Start over")], toggle, look="way-back"))


def move_focus(app: App, after: tuple[int, str] | None = None, *, is_full: bool = False) -> None:
    setup, dice = app.table.setup, app.table.phase
    if isinstance(dice, RealDice):
        so_far = progress(setup, dice)
        boxes.move_focus(PLACE, {seat: boxes_of(dice, so_far, seat) for seat in setup.seats}, after, is_full=is_full)


def _typed(app: App, text: str, seat: int, slot: str) -> None:
    app.move(dice_moves.typed(app.table, seat, slot, text))
    move_focus(app, (seat, slot))


def _has_pad() -> bool:
    """A keyboard would cover Roll and the verdict, and on iOS it has no Go key. A wiki's card has no room for a pad."""
    return not page.embedded and page.matches("(pointer: coarse)")


@cache
def _listen(app: App) -> None:
    when("focusin", "#setup")(guarded(lambda _event: _draw_pad(app)))


def _box_in_use(app: App) -> tuple[int, Box] | None:
    dice, (seat, slot) = app.table.phase, boxes.focused(PLACE) or (0, "")
    found = boxes_of(dice, progress(app.table.setup, dice), seat) if isinstance(dice, RealDice) else []
    return next(((seat, box) for box in found if box.slot == slot), None)


def _draw_pad(app: App) -> None:
    in_use = _box_in_use(app) if _has_pad() else None
    faces = faces_for(in_use[1]) if in_use else []
    # The same key twice running is two dice, and no double tap.
    template = '<button type="button" data-repeats {}>{}</button>'
    page.draw({"pad": joined(html(template, on_tap(_key_pressed, key), face) for key, face in enumerate(faces))})
    if faces:
        page.reveal(page.focused(), page.by_id("seats"))


def _key_pressed(app: App, key: int) -> None:
    if in_use := _box_in_use(app):
        seat, box = in_use
        app.move(dice_moves.typed(app.table, seat, box.slot, faces_for(box)[key]))
        move_focus(app, (seat, box.slot), is_full=True)
    else:
        move_focus(app)


def toggle(app: App) -> None:
    app.move(dice_moves.toggled(app.table))
    move_focus(app)
