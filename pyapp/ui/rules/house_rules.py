"""The list of house rules, and where a new one can start from."""

from pyapp import games
from pyapp.formats.library.gifts import gift_link
from pyapp.locales import _, ngettext
from pyapp.text.house import describe
from pyapp.ui import history, share
from pyapp.ui.rules import editor, playing
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, choice, heading, html, icon_button, isolated, warning
from pyapp.ui.shell.sheets import Sheet


def show(app: App) -> None:
    sheets.show(app, _sheet)


def _sheet(app: App) -> Sheet:
    rules, unsaved = app.storage.house_rules, playing.unsaved_rule(app)
    body: list[Content] = [
        html(
            '<div class="with-tools">{}{}</div>',
            choice(isolated(one.name), describe(one), editor.show, key),
            # Translators: give the house rule of that name to other players, as a link.
            icon_button("share", _("Hand out {name}", name=one.name), _hand_out, key),
        )
        for key, one in rules.items().items()
    ]
    if rules.damaged:
        said = ngettext(
            "{count} house rule cannot be read. A backup may hold the whole.",
            "{count} house rules cannot be read. A backup may hold the whole.",
            len(rules.damaged),
        )
        body.append(warning([said, " ", button(_("Delete"), _delete_damaged)]))
    if rules.newer:
        said = ngettext(
            "Update Tussle to see {count} house rule that a newer version saved.",
            "Update Tussle to see {count} house rules that a newer version saved.",
            len(rules.newer),
        )
        body.append(warning(said))
    body += [
        # Translators: a heading, over what a new house rule can start from.
        heading(_("Make a new one from")),
        choice(isolated(unsaved.name), _("On the table, and not saved"), editor.show, editor.ON_THE_TABLE)
        if unsaved
        else "",
        # Translators: an empty house rule to start from.
        choice(_("A blank"), _("A d20 plus the score, to change as you like"), editor.show),
        [choice(game.name, game.line, editor.show, game.id) for game in map(games.game, games.IDS) if game.recipe],
    ]
    return Sheet(_("House rules"), body)


def _hand_out(app: App, key: str) -> None:
    if rule := app.storage.house_rules.at(key):
        share.show_gift(app, gift_link(house_rules=[rule]))


def _delete_damaged(app: App) -> None:
    deletion = app.storage.house_rules.delete_damaged()
    history.offer_undo(app, deletion)
