"""The list of house rules, and where a new one can start from."""

from pyapp import games
from pyapp.formats.gifts import gift_link
from pyapp.text.house import describe
from pyapp.text.words import plural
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
            icon_button("share", f"Hand out {one.name}", _hand_out, key),
        )
        for key, one in rules.items().items()
    ]
    if rules.damaged:
        said = f"{plural(len(rules.damaged), 'house rule')} cannot be read. A backup may hold the whole. "
        body.append(warning([said, button("Delete", _delete_damaged)]))
    if rules.newer:
        body.append(
            warning(f"Update Tussle to see {plural(len(rules.newer), 'house rule')} that a newer version saved.")
        )
    body += [
        heading("Make a new one from"),
        choice(isolated(unsaved.name), "On the table, and not saved", editor.show, editor.ON_THE_TABLE)
        if unsaved
        else "",
        choice("A blank", "A d20 plus the score, to change as you like", editor.show),
        [choice(game.name, game.line, editor.show, game.id) for game in map(games.game, games.IDS) if game.recipe],
    ]
    return Sheet("House rules", body)


def _hand_out(app: App, key: str) -> None:
    if rule := app.storage.house_rules.at(key):
        share.show_gift(app, gift_link(house_rules=[rule]))


def _delete_damaged(app: App) -> None:
    deletion = app.storage.house_rules.delete_damaged()
    history.offer_undo(app, deletion)
