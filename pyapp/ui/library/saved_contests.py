"""Set-ups that are saved by name: one tap opens the list, and the next brings one back."""

from functools import lru_cache

from pyapp.formats.library.descriptions import contest_in_words
from pyapp.formats.library.saved_contests import SavedContest, saved_contest
from pyapp.formats.values import MAX_NAME
from pyapp.locales import _, ngettext, pgettext
from pyapp.table import lasting, links
from pyapp.text.names import cast_in_words
from pyapp.text.words import folded, quoted
from pyapp.ui import backup, history
from pyapp.ui.library import gifts, unreadable
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Html, button, choice, hint, html, icon_button, isolated, row, text_field
from pyapp.ui.shell.sheets import Sheet

WORTH_A_SEARCH = 6
MOST_LISTED = 30


def show(app: App) -> None:
    sheets.show(app, _sheet)


def _listed(app: App) -> list[SavedContest]:
    search = folded(sheets.typed().get("find", ""))
    return [one for one in app.storage.saved_contests.all() if search in folded(one.name)]


def _sheet(app: App) -> Sheet:
    saved, found, search = app.storage.saved_contests, _listed(app), sheets.typed().get("find", "")
    many = len(saved.items()) > WORTH_A_SEARCH
    if search:
        # Translators: no saved contest matches the search.
        empty = _("None matches.")
    else:
        empty = _("Set a contest up on the table and save it here, to bring it back in two taps.")
    unlisted = len(found) - MOST_LISTED
    # Translators: {count} saved contests are not listed.
    find_more = ngettext("Type a name to find the other {count}.", "Type a name to find the other {count}.", unlisted)
    body = [
        unreadable.notes(saved, _delete_damaged),
        text_field(_("Find a saved contest"), "find", search) if many or search else "",
        [_row(one.name, tuple(one.fields.items())) for one in found[:MOST_LISTED]] or hint(empty),
        hint(find_more) if unlisted > 0 else "",
        row(button(gifts.hand_out_label(len(found), searched=bool(search)), _hand_out)) if len(found) > 1 else "",
    ]
    return Sheet(_("Saved contests"), body, button(_("Save the table’s set-up"), _ask_for_a_name), tall=many)


@lru_cache(maxsize=2 * MOST_LISTED)
def _row(name: str, fields: tuple[tuple[str, str], ...]) -> Html:
    return html(
        '<div class="with-tools">{}{}{}</div>',
        choice(isolated(name), contest_in_words(dict(fields)), _bring_back, name),
        icon_button("share", _("Hand out {name}", name=name), _hand_out, name),
        icon_button("delete", _("Delete {name}", name=name), _delete, name),
    )


def _bring_back(app: App, name: str) -> None:
    if saved := app.storage.saved_contests.named(name):
        sheets.close()
        app.move(links.set_up(app.table, saved.fields, app.character))


def _ask_for_a_name(app: App) -> None:
    sheets.show(app, _naming, draft="saved contest")


def _name(app: App) -> str:
    """With none typed, the encounter's title or the cast will do."""
    title = app.table.settings.get("title", "").strip()
    return sheets.typed().get("name", "").strip() or (title or cast_in_words(app.table.setup))[:MAX_NAME]


def _naming(app: App) -> Sheet:
    taken = app.storage.saved_contests.named(_name(app))
    body = [
        text_field(pgettext("of a thing", "Name"), "name", sheets.typed().get("name", ""), _name(app)),
        hint(contest_in_words(lasting.fields_to_keep(app.table))),
    ]
    if taken:
        contest = contest_in_words(taken.fields)
        # Translators: {contest} describes the saved contest of that name: its game, and who takes part.
        body.append(hint(_("{name} is saved already. {contest}.", name=quoted(taken.name), contest=contest)))
    foot = [
        # Translators: “it” is the saved contest of the same name.
        button(_("Replace it"), _save, True, look="danger") if taken else "",
        button(_("Save"), _save, look="primary"),
    ]
    return Sheet(_("Save this set-up"), body, foot)


def _save(app: App, replace: bool = False) -> None:
    saved, contest = app.storage.saved_contests, saved_contest(_name(app), lasting.fields_to_keep(app.table))
    saved.save(contest, was=saved.named(contest.name) if replace else None)
    sheets.forget_draft()
    sheets.close()
    backup.saved(app, quoted(contest.name))


def _hand_out(app: App, name: str = "") -> None:
    gifts.hand_out(app, saved_contests=[one for one in _listed(app) if name in ("", one.name)])


def _delete(app: App, name: str) -> None:
    if saved := app.storage.saved_contests.named(name):
        history.offer_undo(app, app.storage.saved_contests.delete(saved))


def _delete_damaged(app: App) -> None:
    history.offer_undo(app, app.storage.saved_contests.delete_damaged())
