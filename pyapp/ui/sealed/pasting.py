"""Pasted chat: the GM's replies, or a link that a chat would open in another browser."""

from pyapp.formats.sealed.chat import links_in
from pyapp.locales import _
from pyapp.table import links
from pyapp.table.sealed.replying import News, is_awaited, taken_from
from pyapp.text.refusal import Refusal
from pyapp.ui.shell import jobs, notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import button, hint, text_area
from pyapp.ui.shell.sheets import Sheet

MOST_SAID = 4  # kinds of reply that were not counted


def show(app: App) -> None:
    sheets.show(app, _sheet)


def _sheet(app: App) -> Sheet:
    body = [
        text_area(_("The chat, or one link"), "chat", sheets.typed().get("chat", ""), 7),
        hint(_("Tussle picks the replies out, and keeps nothing else. A challenge or a result can be pasted too.")),
    ]
    return Sheet(_("Paste replies"), body, button(_("Add the replies"), _take, look="primary"))


def _take(app: App) -> None:
    chat = sheets.fields()["chat"]
    jobs.run("replies", taken_from(chat, app.storage), lambda found: _taken(app, chat, found))


def _taken(app: App, chat: str, found: list[tuple[str, News]]) -> None:
    own = [(id, news) for id, news in found if id]
    if not own:
        others = links_in(chat, "asked")
        is_gms_own = found and app.table.sealed and app.table.sealed.state and app.table.sealed.state.is_gm
        if is_gms_own or not others:
            raise Refusal(
                found[-1][1].words if found else _("There is no reply in that text. Paste its whole link."), "chat"
            )
        _open(app, next((link for link in others if is_awaited(link, app.storage)), others[-1]))
        return
    # A long chat holds the replies to earlier challenges too, of which nothing need be said.
    wanted = next((id for id, news in reversed(own) if news.is_taken), own[-1][0])
    if roll := app.storage.sealed_rolls.get(wanted):
        _open(app, roll.challenge.link)
    taken = [news.words for _id, news in found if news.is_taken]
    refused = list(dict.fromkeys(news.words for id, news in found if id in ("", wanted) and not news.is_taken))
    notices.say(" ".join([*taken[-12:], *refused[-MOST_SAID:]]), error=bool(refused))


def _open(app: App, link: str) -> None:
    sheets.close()
    app.move(links.followed(app.table, link, app.character))
