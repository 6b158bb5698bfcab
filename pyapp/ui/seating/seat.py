"""The sheet behind a card's badge: its score, its place, and who else could sit there."""

from collections.abc import Callable
from functools import partial

from pyapp.core.setup import Setup
from pyapp.formats.library.character_search import matching, starting_with
from pyapp.formats.library.characters import Character
from pyapp.locales import _
from pyapp.table import keys, seats
from pyapp.table.casting import with_character
from pyapp.text.names import names, side_name
from pyapp.text.refusal import Blank, Refusal
from pyapp.text.words import same_name
from pyapp.ui import library, seating
from pyapp.ui.seating import moves, saving, suggestions, tiles
from pyapp.ui.shell import sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.lasting import lasting_marks
from pyapp.ui.shell.markup import Content, Html, button, heading, hint, html, icon, on_typing, row, stepper
from pyapp.ui.shell.sheets import Sheet


def show(app: App, seat: int) -> None:
    sheets.show(app, _sheet, seat, list(suggestions.recent(app.storage.history.newest(), "").people))


def _sheet(app: App, seat: int, played_lately: list[str]) -> Sheet:
    read = app.table.form
    setup, one = read.setup, read.setup.at(seat)
    shown = one.stat or _("Ability")
    ability = button(
        [tiles.label(shown, spoken=_("Ability: {ability}", ability=shown)), icon("down")],
        seating.show_abilities,
        seat,
        look="opens",
    )
    score = stepper(read.game.score_label, "score", app.table.at(seat).get("score"), score=True)
    body = [
        html('<div class="row" {}>{}{}</div>', on_typing(_score_typed, seat), ability, score),
        html('<div class="row places">{}{}</div>', _places(setup, seat), saving.offer(app, seat)),
        _replacements(app, setup, seat, played_lately),
    ]
    many = len(app.storage.characters.items()) > tiles.AT_A_GLANCE
    return Sheet(names(setup)[seat], body, button(_("Done"), _done, seat, look="primary"), tall=many)


def _places(setup: Setup, seat: int) -> Content:
    other_side = side_name(setup, "b" if setup.acts(seat) else "a")
    return [
        # Translators: move this contestant to the first seat, as the one who acts.
        button(_("Go first"), _go_first, seat) if seat != 1 and setup.mode != "sides" else "",
        # Translators: {side} is a name, or a side such as “Ayla’s side”. You may write “Change sides: {side}”.
        button(_("Join {side}", side=other_side), _change_side, seat) if seats.can_change_side(setup, seat) else "",
        button(_("Remove"), _remove, seat, look="danger") if len(setup.seats) > 2 else "",
    ]


def _replacements(app: App, setup: Setup, seat: int, played_lately: list[str]) -> Content:
    saved, search = app.storage.characters, sheets.typed().get("find", "")
    if not saved.items():
        return [
            hint(_("Saved characters show here, to seat in one tap.")),
            row(button(_("Paste characters"), library.paste_characters)),
        ]
    latest = [one for name in played_lately if (one := saved.named(name))]
    return [
        heading(_("Seat someone else")),
        tiles.search_field(_("Find a character"), search) if len(saved.items()) > tiles.AT_A_GLANCE else "",
        tiles.by_groups(
            saved.all(),
            search,
            latest,
            partial(_tile, setup, seat, lasting_marks(app.table)),
            lambda group, _members: tiles.caption(group),
        ),
    ]


def _tile(setup: Setup, seat: int, lasting: Callable[[str], Content], character: Character) -> Html:
    one = setup.at(seat)
    score = (character.score(one.stat) or "–").replace("-", "−") if one.stat else ""
    seated = same_name(one.name) == same_name(character.name)
    return button(
        [tiles.label(character.name, score), lasting(character.name)], put_in, seat, character.name, pressed=seated
    )


def put_in(app: App, seat: int, name: str, copies: int = 1) -> None:
    """With no ability yet, that is asked for next."""
    table, character = with_character(app.table, seat, name, app.character, copies), app.character(name)
    if character and character.scores and not table.at(seat).get("stat"):
        app.move(table)
        seating.show_abilities(app, seat)
    else:
        moves.make(app, table)


def _score_typed(app: App, text: str, seat: int) -> None:
    app.move(keys.typed(app.table, f"score{seat}", text))


def _done(app: App, seat: int) -> None:
    """Also Enter in the search field, which seats the likeliest."""
    search, saved = sheets.typed().get("find", ""), app.storage.characters.all()
    if search.strip() and (found := starting_with(saved, search) or matching(saved, search)):
        put_in(app, seat, found[0].name)
        return
    for refusal in app.table.form.problems.refusals:
        if refusal.field == f"score{seat}" and not isinstance(refusal, Blank):
            raise Refusal(str(refusal), "score")
    sheets.close()


def _go_first(app: App, seat: int) -> None:
    moves.make(app, seats.with_first(app.table, seat))


def _change_side(app: App, seat: int) -> None:
    moves.make(app, seats.on_other_side(app.table, seat))


def _remove(app: App, seat: int) -> None:
    moves.make(app, seats.without_seats(app.table, [seat]))
