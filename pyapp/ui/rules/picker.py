"""The list of rules to choose from."""

from pyapp import games
from pyapp.browser import page
from pyapp.formats.house import read_recipe
from pyapp.formats.setups import rule_fields
from pyapp.formats.values import Fields
from pyapp.games import Game
from pyapp.games.house import rule_for
from pyapp.text.words import quoted
from pyapp.ui import rules
from pyapp.ui.rules import finding, playing
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, choice, heading, hint, html, icon, isolated, row
from pyapp.ui.shell.sheets import Sheet

_SEARCH = (
    '<label class="field"><span class="unseen">Find a game</span><input type="search" name="find" value="{}"'
    ' placeholder="Find a game" autocapitalize="off" spellcheck="false"></label>'
)


def show(app: App) -> None:
    sheets.show(app, _sheet)


def _sheet(app: App) -> Sheet:
    current, query = app.table.form.game, sheets.typed().get("find", "")
    listed = finding.sections(current, app.storage.settings.used_rules(), app.storage.house_rules.all())
    if query.strip():
        listed = {"": finding.matching(listed, query)}
    unsaved = playing.unsaved_rule(app)
    best_match = listed[""][:1] if query.strip() else []

    def offer(game: Game) -> Content:
        recipe = game.rule.house
        label = html("<b>{}</b> <small>{}</small>", isolated(game.name), game.line)
        look = "choice primary" if game in best_match else "choice"  # Enter in the search box taps it
        saving = row(playing.save_button(recipe, "Save this house rule")) if recipe and recipe == unsaved else ""
        return [button(label, _pick, rule_fields(game.rule), look=look, pressed=game.rule == current.rule), saving]

    body: list[Content] = [html(_SEARCH, query)]
    body += [[heading(title) if title else "", [*map(offer, found)]] for title, found in listed.items() if found]
    if not listed[""]:
        body += [hint(f"No game is called {quoted(query.strip())}, but this may fit it."), offer(games.game("dice"))]
    if not page.embedded:
        body.append(choice("Make or edit a house rule", "Your own rule, from a few questions", rules.show_house_rules))
    return Sheet(
        "Choose a rule",
        body,
        button([icon("help"), "How this rule works"], rules.show_help, look="with-icon"),
        tall=True,
    )


def _pick(app: App, fields: Fields) -> None:
    rule = rule_for(read_recipe(fields)) if fields["rule"] == "house" else games.game(fields["rule"]).rule
    unsaved = playing.unsaved_rule(app)
    playing.play_under(app, rule)
    if unsaved and unsaved != rule.house:
        playing.offer_to_save(unsaved)
