"""Choosing a seat's ability, which brings its score."""

from pyapp.browser import page
from pyapp.core.setup import Setup
from pyapp.formats.library.characters import same_ability
from pyapp.formats.values import text
from pyapp.locales import _, ngettext, pgettext
from pyapp.table.casting import with_abilities
from pyapp.table.hiding import is_secret
from pyapp.table.seats import allies
from pyapp.text.names import names
from pyapp.text.words import folded, isolated, same_name
from pyapp.ui import library
from pyapp.ui.seating import moves, suggestions, tiles
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Content, button, row, tick
from pyapp.ui.shell.sheets import Sheet

MOST_OTHERS = 12  # abilities with no saved score; typing finds the rest


def show(app: App, seat: int) -> None:
    read, saved = app.table.form, app.storage.characters
    lately = suggestions.recent(app.storage.history.newest(), read.game.id)
    abilities = suggestions.abilities_for(saved.named(read.setup.at(seat).name), saved.all(), read.game, lately)
    sheets.show(app, _sheet, seat, abilities)


def _sheet(app: App, seat: int, known: list[str]) -> Sheet:
    setup, typed = app.table.setup, sheets.typed().get("find", "")
    character, now = app.storage.characters.named(setup.at(seat).name), setup.at(seat).stat
    scores = dict(character.scores if character else ())
    if is_secret(app.table, seat):
        scores = dict.fromkeys(scores, "")
    found = [ability for ability in known if folded(typed) in folded(ability)]

    def grid(title: str, abilities: list[str]) -> Content:
        buttons = [
            button(
                tiles.label(ability, scores.get(ability, "").replace("-", "−")),
                _pick,
                seat,
                ability,
                look="scored" if ability in scores else "",
                pressed=same_ability(ability) == same_ability(now),
            )
            for ability in abilities
        ]
        return tiles.grid(title, buttons) if buttons else ""

    body = [
        _for_others_too(setup, seat),
        grid(_("Saved scores"), [ability for ability in found if ability in scores]),
        grid(_("Other abilities"), [ability for ability in found if ability not in scores][:MOST_OTHERS]),
    ]
    own_words = [
        tiles.search_field(_("Find or type an ability"), typed),
        button(pgettext("take what was typed", "Use"), _use_typed, seat, look="primary"),
    ]
    lacks_it = character and now and character.score(now) is None
    edit = (
        button(_("Give it a score, or a default"), library.edit_character, character.name)
        if character and lacks_it
        else ""
    )
    no_ability = row(button(_("No ability"), _pick, seat, ""), edit) if now else ""
    title = _("Ability for {name}", name=isolated(names(setup)[seat]))
    return Sheet(title, [row(own_words), body, no_ability], tall=bool(typed))


def _company(setup: Setup, seat: int) -> list[int]:
    """Those who may well use the same ability. In a wiki's card, the other seats are the author's."""
    if page.embedded:
        return [seat]
    return allies(setup, seat) if len(allies(setup, seat)) > 1 else list(setup.seats)


def _for_others_too(setup: Setup, seat: int) -> Content:
    """Allies who share an ability go on sharing it, unless the tick is taken off."""
    company = _company(setup, seat)
    if len(company) == len(setup.seats):
        # Translators: a tick box: give the ability to both contestants, or to all.
        words, together = _("For both") if len(company) == 2 else _("For everyone"), False
    else:
        if setup.mode == "sides":
            words = ngettext("For {count} on this side", "For all {count} on this side", len(company))
        else:
            words = ngettext("For {count} defender", "For all {count} defenders", len(company))
        together = len({same_name(setup.at(one).stat) for one in company}) == 1
        lacks_it_alone = setup.at(seat).score is None and any(setup.at(one).score is not None for one in company)
        together = together and not lacks_it_alone
    return tick(words, "all", "all" in sheets.typed() if sheets.typed() else together) if len(company) > 1 else ""


def _pick(app: App, seat: int, ability: str) -> None:
    seats = _company(app.table.setup, seat) if "all" in sheets.fields() else [seat]
    moves.make(app, with_abilities(app.table, dict.fromkeys(seats, ability), app.character))


def _use_typed(app: App, seat: int) -> None:
    if typed := text(sheets.fields()["find"], pgettext("field", "ability"), "find"):
        _pick(app, seat, next((known for known in sheets.state(list) if folded(known) == folded(typed)), typed))
    else:
        sheets.close()
