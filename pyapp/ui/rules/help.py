"""How the rule on the table works, as it is set now."""

from pyapp.browser import page
from pyapp.games import Game
from pyapp.locales import _
from pyapp.table import links
from pyapp.text.house import describe
from pyapp.text.modes import how_it_is_played
from pyapp.text.ties import tie_explained
from pyapp.ui.rules import playing
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, heading, hint, html, row
from pyapp.ui.shell.sheets import Sheet


def show(app: App) -> None:
    sheets.show(app, _sheet)


def _sheet(app: App) -> Sheet:
    setup, game = app.table.form[:2]
    recipe = setup.rule.house
    body: list[Content] = [
        _paragraphs(*(game.help if recipe is None else [describe(recipe)])),
        heading(_("At this table")),
        _paragraphs(*how_it_is_played(setup), tie_explained(setup.tie, setup)),
    ]
    if game.rulings:
        rulings = html('<ul class="rulings">{}</ul>', [html("<li>{}</li>", ruling) for ruling in game.rulings])
        body += [
            # Translators: a heading, over decisions on points that a game’s rules leave open.
            heading(_("Rulings")),
            hint(_("Tussle’s answers where the rule’s own text leaves a point open.")),
            rulings,
        ]
    if not page.embedded:  # nothing may replace what a wiki's author has set up
        body += [_examples(game), _house_rule(app, game)]
    return Sheet(game.name, [body, "" if recipe else hint(_("Tussle is not endorsed by the publisher of any game."))])


def _paragraphs(*texts: str) -> Content:
    return [html('<p class="help">{}</p>', text) for text in texts]


def _examples(game: Game) -> Content:
    examples = [button(title, _show_example, link, look="choice example") for title, link in game.examples]
    return [heading(_("See it on the table")), examples] if examples else ""


def _house_rule(app: App, game: Game) -> Content:
    if unsaved := playing.unsaved_rule(app):
        return row(playing.save_button(unsaved, _("Save this house rule")))
    if not game.recipe:
        return ""
    return row(button(_("Edit this house rule") if game.rule.house else _("Make a house rule from this"), _edit))


def _edit(app: App) -> None:
    from pyapp.ui.rules import editor

    rule = app.table.setup.rule
    editor.show(app, app.storage.house_rules.key_of(rule.house.name) if rule.house else rule.id)


def _show_example(app: App, link: str) -> None:
    sheets.close()
    app.move(links.followed(app.table, link, app.character))
