"""A sealed roll on the cards, until its dice are in view: who has thrown, under a cup each."""

from functools import cache

from pyapp.browser import clatter, page
from pyapp.browser.timer import Timer
from pyapp.locales import _, ngettext
from pyapp.table.sealed.visit import visit_of
from pyapp.table.sealed_state import SealedState
from pyapp.table.value import Table
from pyapp.text import sealed as words
from pyapp.text.words import listed
from pyapp.ui.sealed import steps
from pyapp.ui.shell.app import App
from pyapp.ui.shell.guard import guarded
from pyapp.ui.shell.markup import Html, html, joined
from pyapp.ui.table import outcomes, verdict
from pyapp.ui.table.motion import THROW_MS

CUP_MS = 1100  # as in sealed.css


def _cup(look: str = "") -> Html:
    # Translators: said of a player’s dice, which are under a cup.
    label = _("Thrown, and covered")
    return html('<svg class="cup {}" role="img" aria-label="{}"><use href="#i-cup"/></svg>', look, label)


def _covered(state: SealedState) -> list[int]:
    """The seats on the cards that were thrown for."""
    if found := state.revealed:
        return [found.seats.index(reply.seat) + 1 for reply in found.replies]
    return state.thrown


def draw(app: App) -> None:
    table = app.table
    visit, state = visit_of(table)
    covered, parts = _covered(state), {}
    for seat in table.setup.seats:
        if state.revealed:
            dice, look = outcomes.tumbling(state.revealed.result, seat, first=False), "lifting"
        else:
            dice, look = outcomes.blank(table.setup, seat), "dropping" if state.is_moving and seat == visit.seat else ""
        parts[f"outcome-{seat}"] = joined([dice, _cup(look) if seat in covered else ""])
    page.draw(parts | {"pad": Html()})
    if state.stage == "broken":
        verdict.rolling(app, "")
    else:
        verdict.rolling(app, *_what_is_next(table, state, visit.seat))


def _what_is_next(table: Table, state: SealedState, seat: int) -> tuple[str, str]:
    if not state.challenge:
        return (
            _("This reply is for another browser"),
            # Translators: “this one” is this browser, and “its” is the reply’s.
            _("This one does not hold the secret of its challenge."),
        )
    if state.is_moving:
        return _("Rolling…"), ""
    if state.stage == "thrown":
        return (
            _("Your dice are under the cup"),
            # Translators: “it” is the cup.
            _("Once the GM has your reply, their result lifts it."),
        )
    if state.stage == "to throw" and not seat:
        return _("The GM asks you to roll"), _("Tap your name to take your seat.")
    if state.stage == "to throw":
        return (
            # Translators: it is this player’s turn to throw.
            _("{name}, your roll", name=words.called(table.setup, [seat])[0]),
            _("You throw once. The dice stay covered until the GM rolls."),
        )
    asked = state.challenge.asked
    awaited = words.called(table.setup, [one for one in asked if one not in state.thrown])
    if not awaited:
        return (
            _("Everyone has thrown"),
            # Translators: “Roll” is the big button.
            _("Roll lifts the cups."),
        )
    if not state.thrown:
        return _("Nobody has thrown yet"), _(
            "Waiting for {names}. Open each reply, or paste the chat.", names=listed(awaited)
        )
    title = ngettext(
        "{count} of {total} have thrown", "{count} of {total} have thrown", len(state.thrown), total=len(asked)
    )
    return title, _waiting_for(awaited, can_go_on=state.can_go_on)


def _waiting_for(awaited: list[str], *, can_go_on: bool) -> str:
    if can_go_on:
        # Translators: “Roll” is the big button. The number is that of the names, which have no known gender.
        return ngettext(
            "Waiting for {names}. Roll goes on without them.",
            "Waiting for {names}. Roll goes on without them.",
            len(awaited),
            names=listed(awaited),
        )
    # Translators: the number is that of the names, which have no known gender.
    return ngettext(
        "Waiting for {names}. There is no contest without them.",
        "Waiting for {names}. There is no contest without them.",
        len(awaited),
        names=listed(awaited),
    )


def set_off(app: App) -> None:
    """A player's dice are thrown and covered. At the result the cups lift, and all other dice are thrown."""
    visit, state = visit_of(app.table)
    seats = [seat for seat in app.table.setup.seats if seat not in _covered(state)] if state.revealed else [visit.seat]
    clatter.play(app.storage.settings, len(seats), THROW_MS)
    if page.matches("(prefers-reduced-motion: reduce)"):
        _timer(app).start()
    else:
        page.throw_dice(seats, THROW_MS)
        _timer(app).start(CUP_MS)


@cache
def _timer(app: App) -> Timer:
    return Timer(guarded(lambda: steps.land(app)))
