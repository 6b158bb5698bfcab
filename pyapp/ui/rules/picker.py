"""The list of rules to choose from."""

from pyapp import games
from pyapp.browser import page
from pyapp.formats.setups.house import read_recipe
from pyapp.formats.setups.reading import rule_fields
from pyapp.formats.values import Fields
from pyapp.games import Game
from pyapp.games.house import rule_for
from pyapp.locales import _
from pyapp.text.words import quoted
from pyapp.ui import rules
from pyapp.ui.rules import finding, playing
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, choice, heading, hint, html, icon, isolated, row
from pyapp.ui.shell.sheets import Sheet

_SEARCH = (
    '<label class="field"><span class="unseen">{label}</span><input type="search" name="find" value="{}"'
    ' placeholder="{label}" autocapitalize="off" spellcheck="false"></label>'
)
_HEADINGS = {"lately": _("Used lately"), "others": _("Other games"), "house": _("House rules")}


def show(app: App) -> None:
    sheets.show(app, _sheet)


def _sheet(app: App) -> Sheet:
    current, query = app.table.form.game, sheets.typed().get("find", "")
    listed = finding.sections(current, app.storage.settings.used_rules(), app.storage.house_rules.all())
    if query.strip():
        listed = {"first": finding.matching(listed, query)}
    unsaved = playing.unsaved_rule(app)
    best_match = listed["first"][:1] if query.strip() else []

    def offer(game: Game) -> Content:
        recipe = game.rule.house
        label = html("<b>{}</b> <small>{}</small>", isolated(game.name), game.line)
        look = "choice primary" if game in best_match else "choice"  # Enter in the search box taps it
        saving = row(playing.save_button(recipe, _("Save this house rule"))) if recipe and recipe == unsaved else ""
        return [button(label, _pick, rule_fields(game.rule), look=look, pressed=game.rule == current.rule), saving]

    body: list[Content] = [html(_SEARCH, query, label=_("Find a game"))]
    body += [
        [heading(_HEADINGS[id]) if id in _HEADINGS else "", [*map(offer, found)]]
        for id, found in listed.items()
        if found
    ]
    if not listed["first"]:
        said = _("No game is called {name}, but this may fit it.", name=quoted(query.strip()))
        body += [hint(said), offer(games.game("dice"))]
    if not page.embedded:
        body.append(
            choice(_("Make or edit a house rule"), _("Your own rule, from a few questions"), rules.show_house_rules)
        )
    return Sheet(
        _("Choose a rule"),
        body,
        button([icon("help"), _("How this rule works")], rules.show_help, look="with-icon"),
        tall=True,
    )


def _pick(app: App, fields: Fields) -> None:
    rule = rule_for(read_recipe(fields)) if fields["rule"] == "house" else games.game(fields["rule"]).rule
    unsaved = playing.unsaved_rule(app)
    playing.play_under(app, rule)
    if unsaved and unsaved != rule.house:
        playing.offer_to_save(unsaved)
