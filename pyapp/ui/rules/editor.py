"""Making or changing one house rule, with its sentence and its odds as the answers change."""

from pyapp import games
from pyapp.browser import page
from pyapp.core.odds.winning import Odds
from pyapp.core.recipe import Recipe
from pyapp.core.setup import Setup
from pyapp.formats.setups.reading import checked_setup, rule_fields
from pyapp.formats.values import MAX_NAME, Fields
from pyapp.games.house import BLANK, rule_for
from pyapp.locales import _, pgettext
from pyapp.text.chances import percent
from pyapp.text.house import describe
from pyapp.text.refusal import Blank, Refusal, each_of
from pyapp.text.words import minus, quoted
from pyapp.ui import backup, history
from pyapp.ui.rules import playing
from pyapp.ui.rules.answers import answers_for, packed, recipe_from, unpacked, with_free_name
from pyapp.ui.rules.keypad import dice_field
from pyapp.ui.rules.keys import pressed
from pyapp.ui.rules.questions import questions
from pyapp.ui.shell import errors, jobs, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.chances import chances
from pyapp.ui.shell.markup import Content, button, hidden_field, hint, html, row, sentence, stepper, warning
from pyapp.ui.shell.sheets import Sheet

ON_THE_TABLE = "table"


def show(app: App, source: str = "") -> None:
    """The source is a saved rule's key, a game's id, ON_THE_TABLE, or nothing for a blank."""
    sheets.show(app, _sheet, source, draft=f"house-rule:{source}")


def _first_answers(app: App, source: str) -> dict[str, str] | None:
    rules = app.storage.house_rules
    if rules.owns(source):
        if not (recipe := rules.items().get(source)):
            return None
        was = packed(recipe)
    else:
        start = app.table.setup.rule.house if source == ON_THE_TABLE else None
        if source in games.IDS and (start := games.game(source).recipe):
            # Translators: the name of a house rule that starts from a game's. “{game} (own)” needs no gender.
            start = start._replace(name=_("My {game}", game=games.game(source).name)[:MAX_NAME])
        recipe, was = with_free_name(start or BLANK._replace(name=_("House rule")), rules.all()), ""
    table = app.table.fields
    return answers_for(recipe) | {
        "was": was,
        "score1": table.get("score1", "").strip() or "6",
        "score2": table.get("score2", "").strip() or "4",
    }


def _sheet(app: App, source: str) -> Sheet:
    answers = sheets.typed() or _first_answers(app, source)
    if not answers:
        return Sheet(
            _("House rule"), hint(_("This house rule has been deleted. It is in Recently deleted, under History."))
        )
    described, setup, refusal = _tried(answers)
    body = [
        hidden_field("was", answers["was"]),
        _changed_elsewhere(app, source, answers["was"]),
        questions(answers, dice_field("throw", answers["throw"], _press, _replace)),
        html('<div class="read-back"><p id="rule-sentence">{}</p><p id="rule-odds"></p></div>', described),
        row(
            # Translators: two fields for a trial of the rule: one score, and the score that it meets.
            stepper(_("Try a score"), "score1", answers["score1"]),
            stepper(pgettext("the score to try against", "Against"), "score2", answers["score2"]),
        ),
    ]
    foot = [
        button(_("Delete"), _delete, source, look="danger") if source in app.storage.house_rules.items() else "",
        button(_("Start again"), _start_again) if sheets.typed() else "",
        button(_("Save"), _save, source, look="primary"),
    ]
    title = _("Edit house rule") if answers["was"] else _("New house rule")
    return Sheet(title, body, foot, tall=True, then=lambda: _show_trial(setup, refusal))


def _tried(answers: Fields) -> tuple[str, Setup | None, Refusal | None]:
    """The rule's sentence and a trial contest under it, as far as the answers allow."""
    described = ""
    try:
        recipe = recipe_from(answers)
        described = describe(recipe)
        scores = {key: answers[key] for key in ("score1", "score2")}
        return described, checked_setup(rule_fields(rule_for(recipe)) | scores), None
    except Refusal as refusal:
        # The field for dice points at its own mistakes.
        return (
            described,
            None,
            next((one for one in each_of(refusal) if one.field != "throw" and not isinstance(one, Blank)), None),
        )


def _show_trial(setup: Setup | None, refusal: Refusal | None) -> None:
    if refusal:
        errors.show_in_sheet(refusal)
    if not setup:
        return

    def show_odds(found: Odds) -> None:
        def chance(party: str) -> Content:
            return html("<b>{}</b>", percent(found[party]))

        # Translators: as in “Score 6 wins 57%.”: how often someone with that score wins.
        wins = _("Score {score} wins {chance}.")
        said = [[sentence(wins, score=minus(setup.at(seat).target), chance=chance(str(seat))), " "] for seat in (1, 2)]
        nobody = sentence(_("Nobody wins {chance}."), chance=chance("none")) if found["none"] else ""
        page.draw({"rule-odds": html("{}{}", said, nobody)}, anew=True)

    jobs.run(sheets.JOB, chances(setup), show_odds)


def _changed_elsewhere(app: App, source: str, was: str) -> Content:
    now = app.storage.house_rules.items().get(source)
    if not was or (now and packed(now) == was):
        return ""
    if not now:
        return warning(_("This rule has since been deleted. Saving makes it anew."))
    choices = row(button(_("Take that version"), _start_again), button(_("Keep mine"), _keep_mine, packed(now)))
    # Translators: {name} is its name now, and {description} is whole sentences.
    said = _(
        "This rule has since been changed in another tab, to {name}: {description}",
        name=quoted(now.name),
        description=describe(now),
    )
    return [warning(said), choices]


def _start_again(app: App) -> None:
    sheets.fill(app, {})


def _keep_mine(app: App, theirs: str) -> None:
    sheets.fill(app, sheets.fields() | {"was": theirs})


def _replace(app: App, text: str) -> None:
    sheets.fill(app, sheets.fields() | {"throw": text})


def _press(app: App, key: str) -> None:
    _replace(app, pressed(sheets.fields()["throw"], key))


def _save(app: App, source: str) -> None:
    answers = sheets.fields()
    recipe, was = recipe_from(answers), unpacked(answers["was"]) if answers["was"] else None
    unsaved = playing.unsaved_rule(app)
    _store(app, source, recipe, was)
    sheets.forget_draft()
    if was:
        sheets.back(app)
        playing.follow_change(app, was, recipe)
    else:  # a new rule is made to be played
        playing.play_under(app, rule_for(recipe))
    backup.saved(app, quoted(recipe.name))
    if unsaved and not was and source != ON_THE_TABLE:
        playing.offer_to_save(unsaved)


def _store(app: App, source: str, recipe: Recipe, was: Recipe | None) -> None:
    app.storage.refresh()
    now = app.storage.house_rules.items().get(source)
    if now and now != was:  # storage goes by name, so it would take a renamed rule for a deleted one
        sheets.redraw(app)
        raise Refusal(_("Not saved yet: choose which version to keep."))
    try:
        app.storage.house_rules.save(recipe, was)
    except Refusal as refusal:
        raise Refusal(str(refusal), "house" if refusal.field else "") from None


def _delete(app: App, source: str) -> None:
    rules = app.storage.house_rules
    deletion = rules.delete(rules.items()[source])
    sheets.forget_draft()
    sheets.back(app)
    history.offer_undo(app, deletion)
