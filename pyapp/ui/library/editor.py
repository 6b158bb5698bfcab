"""One character's name, group and scores. What is typed is kept until it is saved or discarded."""

import json

from pyapp.browser import page
from pyapp.formats.library.character_search import abilities_of, by_group
from pyapp.formats.library.characters import (
    DEFAULT,
    MAX_SCORES,
    Character,
    character_fields,
    read_character,
    same_ability,
    shown_ability,
    stored_ability,
)
from pyapp.formats.library.descriptions import scores_in_words
from pyapp.formats.values import Fields
from pyapp.locales import _
from pyapp.text.words import isolated, same_name
from pyapp.ui import backup, history
from pyapp.ui.library import gifts
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import (
    Content,
    Html,
    button,
    hidden_field,
    hint,
    html,
    row,
    stepper,
    text_field,
    tick,
    warning,
)
from pyapp.ui.shell.sheets import Sheet

FEWEST_ROWS = 3
MOST_SUGGESTED = 40


def show(app: App, name: str) -> None:
    saved = app.storage.characters.all()
    suggested = {"groups": [group for group in by_group(saved) if group], "abilities": abilities_of(saved)}
    sheets.show(app, _sheet, name, suggested, draft=f"character:{same_name(name)}")


def _as_opened(saved: Character | None) -> dict[str, str]:
    if not saved:
        return {"was": ""}
    fields = character_fields(saved)
    has_dice = any("d" in score for _ability, score in saved.scores)
    shown = {key: shown_ability(value) for key, value in fields.items() if key.startswith("stat")}
    return fields | shown | {"was": json.dumps(fields)} | ({"dice": "on"} if has_dice else {})


def _as_typed() -> Character:
    fields = sheets.fields()
    stored = {key: stored_ability(value) for key, value in fields.items() if key.startswith("stat")}
    return read_character(fields | stored)


def _was(fields: Fields) -> Character | None:
    return read_character(json.loads(fields["was"])) if fields["was"] else None


def _sheet(app: App, name: str, suggested: dict[str, list[str]]) -> Sheet:
    """`suggested` is by the id of a datalist."""
    saved = app.storage.characters.named(name)
    fields = sheets.typed() or _as_opened(saved)
    filled = [n for n in range(1, MAX_SCORES + 1) if fields.get(f"stat{n}") or fields.get(f"score{n}")]
    rows = min(max([FEWEST_ROWS, *(n + 1 for n in filled)]), MAX_SCORES)  # there is always an empty one to go on in
    body = [
        hidden_field("was", fields["was"]),
        html("<div>{}</div>", _changed_elsewhere(name, saved) if name and (not saved or saved != _was(fields)) else ""),
        row(text_field(_("Name"), "name", fields.get("name", "")), _suggesting("groups", _("Group"), "group", fields)),
        html('<div class="abilities">{}</div>', (_ability(n, fields) for n in range(1, rows + 1))),
        tick(_("Scores can be dice, such as 2d6+1"), "dice", "dice" in fields),
        # Translators: to hand out is to give to other players, by a link or a QR code.
        row(button(_("Hand out"), _hand_out), button(_("Delete"), _delete, name, look="danger")) if saved else "",
        _default(fields, filled),
        [_datalist(id, values[:MOST_SUGGESTED]) for id, values in suggested.items()],
    ]
    foot = [button(_("Discard changes"), _discard) if sheets.typed() else "", button(_("Save"), _save, look="primary")]
    return Sheet(_("Edit character") if name else _("New character"), body, foot, tall=True)


def _default(fields: Fields, rows: list[int]) -> Content:
    abilities = (same_ability(stored_ability(fields.get(f"stat{n}", ""))) for n in rows)
    if MAX_SCORES in rows or same_ability(DEFAULT) in abilities:
        # Translators: Default must read as the ability “Default” does.
        return hint(_("Default stands in for any ability that the character lacks."))
    return row(button(_("Add a default score, for what they lack"), _add_default, max([0, *rows]) + 1))


def _add_default(app: App, number: int) -> None:
    sheets.fill(app, sheets.fields() | {f"stat{number}": shown_ability(DEFAULT)})
    page.focus(page.find(f'#sheet [name="score{number}"]'))


def _changed_elsewhere(name: str, saved: Character | None) -> Content:
    if not saved:
        return warning(
            _("{name} has been deleted or renamed since. Saving makes a new character.", name=isolated(name))
        )
    return [
        warning(
            _(
                "{name} has been changed since you began, to: {scores}.",
                name=isolated(name),
                scores=scores_in_words(saved),
            )
        ),
        row(button(_("Take that version"), _discard), button(_("Save mine over it"), _save_over, name)),
    ]


def _suggesting(list_id: str, label: str, name: str, fields: Fields) -> Html:
    template = '<label class="field"><span>{}</span><input name="{}" value="{}" list="{}" dir="auto"></label>'
    return html(template, label, name, fields.get(name, ""), list_id)


def _datalist(id: str, values: list[str]) -> Html:
    return html('<datalist id="{}">{}</datalist>', id, (html('<option value="{}"></option>', one) for one in values))


def _ability(number: int, fields: Fields) -> Html:
    """A stepper brings up a phone's number pad, which has no d."""
    score = text_field if "dice" in fields else stepper
    ability = _suggesting("abilities", _("Ability {number}", number=number), f"stat{number}", fields)
    # Translators: the value of the ability beside it. {number} counts the rows of a form.
    return row(ability, score(_("Score {number}", number=number), f"score{number}", fields.get(f"score{number}", "")))


def _save(app: App) -> None:
    _save_in_place_of(app, _was(sheets.fields()))


def _save_over(app: App, name: str) -> None:
    _save_in_place_of(app, app.storage.characters.named(name))


def _save_in_place_of(app: App, was: Character | None) -> None:
    character = _as_typed()
    app.storage.characters.save(character, was)
    sheets.forget_draft()
    sheets.back(app)
    backup.saved(app, isolated(character.name))


def _discard(app: App) -> None:
    sheets.fill(app, {})


def _hand_out(app: App) -> None:
    gifts.hand_out(app, characters=[_as_typed()])


def _delete(app: App, name: str) -> None:
    saved = app.storage.characters.named(name)
    deletion = app.storage.characters.delete(saved) if saved else ""
    sheets.forget_draft()
    sheets.back(app)
    if deletion:
        history.offer_undo(app, deletion)
