"""The link that is to be sent at each step, as words for a chat and as a QR code."""

from pyapp.locales import _
from pyapp.table.sealed import telling
from pyapp.table.sealed.visit import visit_of
from pyapp.text import sealed as words
from pyapp.text.refusal import Refusal
from pyapp.ui import share
from pyapp.ui.sealed import pasting
from pyapp.ui.share import sending
from pyapp.ui.shell import errors, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, choice, hint, warning
from pyapp.ui.shell.sheets import Sheet

ELSEWHERE = _(
    "This browser does not hold the secret of that challenge. A link that is tapped in a chat often opens in another "
    "browser. If you are the GM, copy the reply, go to where you asked, and paste it under Menu → Sealed rolls."
)


def show(app: App) -> None:
    table, find = app.table, app.storage.history.cached
    visit, state = visit_of(table)
    if state.amended:
        share.show_result(app, state.contest_id)
    elif state.revealed:
        text = telling.result_text(table, state.revealed, find)
        sheets.show(app, _result_sheet, text, sending.address(state.revealed.link))
    elif state.stage == "elsewhere":
        sheets.show(app, _elsewhere, sending.address(visit.link))
    elif state.is_gm and (challenge := state.challenge):
        standing = telling.standing(table, find, before_a_roll=True)
        text = words.invitation(table.setup, challenge.asked, standing, challenge.fingerprint)
        sheets.show(app, _challenge, text, sending.address(challenge.link))
    elif reply := next((reply for reply in state.replies if reply.seat == visit.seat), None):
        text = words.reply_text(words.called(table.setup, [reply.seat])[0], reply.fingerprint)
        sheets.show(app, _reply, text, sending.address(reply.link))


def _sheet(title: str, send: str, text: str, link: str, before: Content = "", after: Content = "") -> Sheet:
    body = [
        before,
        sending.qr_code(link),
        sending.selectable("chat-text", _("For a chat"), f"{text}\n{link}", 4),
        after,
        sending.selectable("link", _("The link alone"), link, 1),
    ]
    return Sheet(
        title,
        body,
        [button(_("Copy"), sending.copy, "chat-text"), button(send, sending.send, "chat-text", look="primary")],
    )


def _unless_stored(app: App, words: str) -> Content:
    return warning(words) if app.storage.unsaved else ""


def _challenge(app: App, text: str, link: str) -> Sheet:
    at_risk = _unless_stored(app, _("Storage is blocked or full. Keep this page open, and paste the replies into it."))
    paste = choice(_("Paste replies"), _("Or open each one’s link, or scan its code"), pasting.show)
    return _sheet(_("Ask players to roll"), _("Send the challenge"), text, link, at_risk, paste)


def _reply(app: App, text: str, link: str) -> Sheet:
    before = _unless_stored(app, _("Storage is blocked or full, so this phone will not remember your throw."))
    covered = hint(_("Your dice stay under the cup until the GM rolls. Send this back, or let them scan it."))
    return _sheet(_("You have thrown"), _("Send my throw"), text, link, [before, covered])


def _result_sheet(app: App, text: str, link: str) -> Sheet:
    return _sheet(_("Share this result"), _("Send the result"), text, link)


def _elsewhere(app: App, link: str) -> Sheet:
    body = [errors.message("sheet-body", Refusal(ELSEWHERE)), sending.selectable("link", _("The reply"), link)]
    return Sheet(_("A reply for the GM"), body, button(_("Copy the reply"), sending.copy, "link", look="primary"))
