"""Saving a seat as a character. A name that is saved already gains the score, so a character builds up in play."""

from pyapp.formats.library.characters import Character, character_fields, read_character
from pyapp.formats.values import Fields
from pyapp.locales import _
from pyapp.table.casting import as_character, with_abilities
from pyapp.table.editing import with_values
from pyapp.text.refusal import Refusal
from pyapp.text.words import isolated
from pyapp.ui import backup, library
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Html, button, row, text_field, warning
from pyapp.ui.shell.sheets import Sheet


def _complete(fields: Fields) -> Character | None:
    try:
        character = read_character(fields)
    except Refusal:
        return None
    return character if character.scores else None


def _replaced(app: App, character: Character | None) -> str | None:
    """The saved score that this would take the place of."""
    saved = character and app.storage.characters.named(character.name)
    return saved.score(character.scores[0][0]) if saved and character else None


def offer(app: App, seat: int) -> Html:
    fields = as_character(app.table, seat)
    character, saved = _complete(fields), app.storage.characters.named(fields["name"])
    if not saved:
        return button(_("Save as character"), _save_seat, seat)
    before = _replaced(app, character)
    # A modifier must not be saved over the score that it came from.
    is_a_modifier = app.table.form.game.seats_modifiers and saved.modifier(fields["stat1"]) is not None
    if not character or is_a_modifier or app.table.at(seat).origin or before == character.scores[0][1]:
        return button(_("Edit character"), library.edit_character, saved.name)
    ability, score = character.scores[0]
    if before:
        # Translators: as in “Save Stealth 7 (was 5)”.
        label = _("Save {ability} {score} (was {before})", ability=isolated(ability), score=score, before=before)
    else:
        label = _("Save {ability} {score}", ability=isolated(ability), score=score)
    return button(label, _save_seat, seat)


def _save_seat(app: App, seat: int) -> None:
    if character := _complete(as_character(app.table, seat)):
        _save(app, character)
        backup.saved(app, isolated(character.name))
    else:
        sheets.show(app, _ask_for_the_rest, seat)


def _ask_for_the_rest(app: App, seat: int) -> Sheet:
    fields = sheets.typed() or as_character(app.table, seat)
    before = _replaced(app, _complete(fields))
    body = [
        text_field(_("Name"), "name", fields["name"]),
        row(text_field(_("Ability"), "stat1", fields["stat1"]), text_field(_("Score"), "score1", fields["score1"])),
        warning(_("This replaces the saved score, {score}.", score=before)) if before else "",
    ]
    return Sheet(_("Save as character"), body, button(_("Save"), _save_typed, seat, look="primary"))


def _save_typed(app: App, seat: int) -> None:
    fields = sheets.fields()
    _save(app, read_character(fields))
    named = with_values(app.table, {seat: {"name": fields["name"].strip()}})
    app.move(with_abilities(named, {seat: fields["stat1"].strip()}, app.character))
    backup.saved(app, isolated(fields["name"].strip()))


def _save(app: App, character: Character) -> None:
    saved = app.storage.characters.named(character.name)
    if saved:
        character = read_character(character_fields(saved.with_scores(character.scores)))  # which counts the scores
    app.storage.characters.save(character, was=saved)
    sheets.close()
