"""What the seal on the table shows, and what no seal can."""

from pyapp.browser import page
from pyapp.formats.sealed.results import setup_with
from pyapp.locales import _, pgettext
from pyapp.table.sealed import telling, throwing
from pyapp.table.sealed_state import SealedState
from pyapp.text.names import names
from pyapp.ui import rules
from pyapp.ui.shell import notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, choice, heading, hint, html, isolated, row
from pyapp.ui.shell.sheets import Sheet

HOW_IT_WORKS = _(
    "The GM’s phone drew a secret when it asked, and each player’s phone draws a number. The dice follow from those "
    "alone, so nobody knows a face until they are bound to it. The challenge and its result show the same fingerprint."
)
LIMITS = (
    # Translators: the first of a list under “What a seal cannot stop”.
    _("A GM who never reveals, or who tells a player the secret."),
    _("A GM who leaves a throw out, or throws for someone who stayed silent. That player’s own phone can tell."),
    _("A player who stays silent, and so sits out, where the GM left their score blank."),
    _(
        "Someone who makes up a whole contest, or other throws once the secret is out. Trust the result that the GM "
        "sent, for a challenge that you saw beforehand."
    ),
)


def show(app: App) -> None:
    sheets.show(app, _sheet)


def _sheet(app: App) -> Sheet:
    visit = app.table.sealed
    if not (visit and visit.state and visit.state.challenge):
        return Sheet(_("The seal"), hint(HOW_IT_WORKS))
    state = visit.state
    body = [
        html('<p class="fingerprint">{}</p><p>{}</p>', visit.state.challenge.fingerprint, HOW_IT_WORKS),
        _throws(app, state),
        _other_seats(app) if state.stage == "thrown" else "",
        heading(_("What a seal cannot stop")),
        html('<ul class="limits">{}</ul>', [html("<li>{}</li>", limit) for limit in LIMITS]),
        choice(_("How this rule works"), isolated(app.table.form.game.name), rules.show_help),
    ]
    return Sheet(_("The seal"), body)


def _throws(app: App, state: SealedState) -> Content:
    """Each with the fingerprint that its player's message had."""
    setup, replies, notes = app.table.setup, state.replies, list[Content]()
    if found := state.revealed:
        replies = found.replies
        setup = setup_with(found.secret.terms, replies)
        notes = [hint(absent) if (absent := telling.absent(found)) else ""]
        if not state.is_mine:
            notes.append(
                hint(_("This browser did not throw in it. If you did, open or paste the link where you threw."))
            )
    lines = [html("<li>{} <code>{}</code></li>", isolated(names(setup)[one.seat]), one.fingerprint) for one in replies]
    return [heading(pgettext("noun", "Throws")), html('<ul class="limits">{}</ul>', lines), notes] if lines else ""


def _other_seats(app: App) -> Content:
    called = names(app.table.setup)
    seats = [button(isolated(called[seat]), take_seat, seat) for seat in throwing.free_seats(app.table)]
    return [heading(_("Throw for another seat on this phone")), row(seats)] if seats else ""


def take_seat(app: App, seat: int) -> None:
    sheets.close()
    notices.dismiss()
    app.move(throwing.seated(app.table, seat, app.storage))
    page.reveal(page.by_id(f"seat-{seat}"), page.by_id("seats"))
