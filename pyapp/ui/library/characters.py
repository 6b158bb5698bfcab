"""The saved characters, by group."""

from pyapp.formats.library.character_search import by_group, matching
from pyapp.formats.library.characters import Character
from pyapp.formats.library.descriptions import scores_in_words
from pyapp.locales import _, ngettext
from pyapp.ui import history, library
from pyapp.ui.backup import changing
from pyapp.ui.library import gifts, merging, previews, unreadable
from pyapp.ui.shell import jobs, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.lasting import lasting_marks
from pyapp.ui.shell.markup import Content, button, choice, hint, html, icon_button, isolated, row, text_field
from pyapp.ui.shell.sheets import Sheet

WORTH_A_SEARCH = 8
AT_A_TIME = 40


def show(app: App) -> None:
    def loaded(_missed: bool) -> None:
        if sheets.depth() == depth:  # or else the player has gone elsewhere meanwhile
            sheets.show(app, _sheet, merging.Offers())

    # Thousands may still be loading, and drawing the sheet would read all the rest in one step.
    depth = sheets.depth()
    jobs.run("listing characters", app.storage.characters.load(), loaded)


def _listed(app: App) -> list[Character]:
    return matching(app.storage.characters.all(), sheets.typed().get("find", ""))


def _sheet(app: App, offers: merging.Offers) -> Sheet:
    saved, search, found = app.storage.characters, sheets.typed().get("find", ""), _listed(app)
    room = shown = int(sheets.typed().get("shown", AT_A_TIME))
    groups: list[Content] = []
    lasting = lasting_marks(app.table)
    for group, members in by_group(found).items():
        if room > 0:
            rows = [
                choice(
                    [isolated(one.name), " ", lasting(one.name)], scores_in_words(one), library.edit_character, one.name
                )
                for one in members[:room]
            ]
            groups += [_heading(group, len(members)), rows]
        room -= len(members)
    # Translators: a button under a list, of which {count} characters are not shown yet.
    show_more = ngettext("Show more of {count}", "Show more of {count}", -room)
    body = [
        unreadable.notes(saved, _delete_damaged),
        html("<div>{}</div>", offers.markup),
        text_field(_("Find a character or a group"), "find", search) if search or len(found) > WORTH_A_SEARCH else "",
        groups or hint(_("Nobody matches.") if search else _("None yet. Paste your party and its foes, all at once.")),
        row(button(show_more, _show_more, shown + 2 * AT_A_TIME)) if room < 0 else "",
        row(button(gifts.hand_out_label(len(found), searched=bool(search)), _hand_out)) if len(found) > 1 else "",
    ]
    foot = [button(_("Paste characters"), library.paste_characters), button(_("New character"), library.edit_character)]
    is_long = len(saved.items()) > WORTH_A_SEARCH
    return Sheet(_("Characters"), body, foot, tall=is_long, then=lambda: offers.follow_storage(app))


def _heading(group: str, count: int) -> Content:
    if group:
        hand_out = ngettext(
            "Hand out {group} ({count} character)", "Hand out {group} ({count} characters)", count, group=group
        )
        delete = ngettext(
            "Delete {group} ({count} character)", "Delete {group} ({count} characters)", count, group=group
        )
    else:
        hand_out = ngettext(
            "Hand out those in no group ({count} character)", "Hand out those in no group ({count} characters)", count
        )
        delete = ngettext(
            "Delete those in no group ({count} character)", "Delete those in no group ({count} characters)", count
        )
    return html(
        '<div class="with-tools"><h3>{}{}</h3>{}{}</div>',
        isolated(group or _("No group")),
        previews.count_tag(count),
        icon_button("share", hand_out, _hand_out_group, group),
        icon_button("delete", delete, _delete_group, group),
    )


def _show_more(app: App, count: int) -> None:
    sheets.fill(app, sheets.typed() | {"shown": str(count)})


def _hand_out(app: App) -> None:
    gifts.hand_out(app, characters=_listed(app))


def _hand_out_group(app: App, group: str) -> None:
    gifts.hand_out(app, characters=by_group(_listed(app))[group])


def _delete_group(app: App, group: str) -> None:
    """Only those of it who are listed."""
    work = app.storage.characters.deleting(by_group(_listed(app))[group])
    changing.run(app, "deleting a group", work, lambda deletion: history.offer_undo(app, deletion), _("Deleting…"))


def _delete_damaged(app: App) -> None:
    history.offer_undo(app, app.storage.characters.delete_damaged())
