"""Putting a rule on the table, and saving a house rule that is only there."""

from pyapp.core.recipe import Recipe
from pyapp.core.rule import Rule
from pyapp.formats.setups.house import read_recipe, recipe_fields
from pyapp.formats.setups.reading import rule_fields
from pyapp.formats.values import Fields
from pyapp.games.house import rule_for
from pyapp.locales import _
from pyapp.table.casting import under_a_new_rule
from pyapp.table.editing import edited, with_rule
from pyapp.text.words import quoted
from pyapp.ui import backup
from pyapp.ui.rules.answers import with_free_name
from pyapp.ui.shell import notices, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Html, button


def unsaved_rule(app: App) -> Recipe | None:
    """The table's house rule, if it came in a link or has since been deleted."""
    recipe = app.table.setup.rule.house
    return recipe if recipe and recipe not in app.storage.house_rules.all() else None


def play_under(app: App, rule: Rule) -> None:
    sheets.close()
    # A rule that could not be read has a stand-in, so the table's own word is compared too.
    if (rule, rule.id) != (app.table.setup.rule, app.table.settings.get("rule", rule.id).lower()):
        app.move(under_a_new_rule(with_rule(app.table, rule_fields(rule)), app.character))


def offer_saved_version(app: App) -> None:
    unsaved = unsaved_rule(app)
    if unsaved and (saved := app.storage.house_rules.named(unsaved.name)):
        said = _("This plays another version of {name} than the one that you have saved.", name=quoted(saved.name))
        # Translators: use my version of the house rule.
        notices.say(said, button(_("Use mine"), _play_saved, saved.name))


def _play_saved(app: App, name: str) -> None:
    if saved := app.storage.house_rules.named(name):
        play_under(app, rule_for(saved))


def offer_to_save(recipe: Recipe) -> None:
    notices.say(_("The house rule {name} is not saved.", name=quoted(recipe.name)), save_button(recipe, _("Save it")))


def save_button(recipe: Recipe, label: str) -> Html:
    return button(label, _save, recipe_fields(recipe))


def _save(app: App, fields: Fields) -> None:
    rules, recipe = app.storage.house_rules, read_recipe(fields)
    kept = recipe if recipe in rules.all() else with_free_name(recipe, rules.all())
    rules.save(kept)
    follow_change(app, recipe, kept)
    backup.saved(app, quoted(kept.name))


def follow_change(app: App, before: Recipe, after: Recipe) -> None:
    """The table follows an edit only if it is playing that rule. A new name alone resets nothing."""
    if app.table.setup.rule.house != before:
        return
    if after._replace(name=before.name) == before:
        app.move(edited(app.table, {"house": after.name}))
    else:
        app.move(with_rule(app.table, rule_fields(rule_for(after))))
