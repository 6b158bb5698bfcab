"""The Embed sheet: an encounter's title and texts, the card as readers will see it, and the snippet for each wiki."""

import json

from pyapp.browser import page
from pyapp.formats.form import read_form
from pyapp.formats.passages import TEXT_KEYS
from pyapp.formats.seats import seat_count
from pyapp.formats.snippets import ENCOUNTER_KEYS, Snippet, card_fields, card_height, card_link, snippets
from pyapp.formats.values import Fields, plain
from pyapp.table import reader
from pyapp.table.parties import party_names, party_of
from pyapp.table.value import table_of
from pyapp.text.names import names
from pyapp.text.refusal import Refusal
from pyapp.ui.share import sending
from pyapp.ui.share.messages import shareable
from pyapp.ui.shell import errors, sheets
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import (
    Content,
    button,
    hidden_field,
    hint,
    html,
    row,
    select_field,
    text_area,
    text_field,
    tick,
)
from pyapp.ui.shell.sheets import Sheet

THEMES = {"": "As the reader’s device", "light": "Light", "dark": "Dark"}
PLACES = {"card": "On the card", "page": "On the page, as passages"}
TICKS = ("hide", "once")
ABOUT_PASSAGES = "A passage can hold links, pictures and the next card, which makes the page an adventure."
# Inert, so that it is never touched and never starts a second Python.
PREVIEW = '<iframe id="card-preview" name="tussle:preview" title="Preview of the card" height="{}" inert></iframe>'


def show(app: App) -> None:
    # A set-up that came from a card brings its texts. Those that are typed here are for this cast alone.
    table = app.table
    texts = {key: table.settings.get(key, "") for key in ENCOUNTER_KEYS}
    whose = [table.setup.rule.id, *names(table.setup).values(), *texts.values()]
    sheets.show(app, _sheet, shareable(table.fields) | texts, draft=f"embed:{json.dumps(whose)}")


def _sheet(app: App, given: Fields) -> Sheet:
    fields, typed = dict(given), sheets.typed()
    if typed:
        fields |= {key: typed.get(key, "") for key in (*ENCOUNTER_KEYS, "theme")}
        fields |= {key: "1" if key in typed else "" for key in TICKS}
    fields["you"] = _readers_seat(fields)
    wiki, place = typed.get("wiki", "html"), typed.get("place", "card")
    top = [
        html(PREVIEW, _height(fields)),
        hint("Readers fill in what you left blank, and roll."),
        _texts(fields, place),
        hidden_field("wiki", wiki),
    ]
    as_passages = place == "page"
    linked = fields | {"you": ""} if _goes_without_saying(fields) else fields
    try:
        written = snippets(page.site_address(), linked, page.window.tussle.card.hostScript, as_passages=as_passages)
    except Refusal as refusal:
        fault = refusal
        return Sheet("Embed in a wiki", top, tall=True, then=lambda: errors.show_in_sheet(fault))
    copy = button(
        f"Copy for {written[wiki].name}" if wiki != "link" else "Copy link", sending.copy, "snippet", look="primary"
    )
    shown = card_fields(linked, as_passages=as_passages)
    return Sheet("Embed in a wiki", [top, _snippet(written, wiki)], copy, tall=True, then=lambda: _preview(shown))


def _readers_seat(fields: Fields) -> str:
    """As the author has picked it, or else the first that is left for the reader to fill in."""
    table = table_of(fields)
    if plain(fields["you"]) in map(str, table.setup.seats):
        return plain(fields["you"])
    return str(min(reader.blank_seats(table), default=1))


def _goes_without_saying(fields: Fields) -> bool:
    """A link without `you` is one that earlier releases can read too."""
    unsaid = table_of({**fields, "you": ""})
    return fields["you"] == "1" and 1 in reader.seats(unsaid) and min(reader.blank_seats(unsaid), default=1) == 1


def _height(fields: dict[str, str]) -> int:
    return card_height(seat_count(fields))


def _texts(fields: dict[str, str], place: str) -> Content:
    setup = read_form(fields).setup
    seats = [(str(seat), name) for seat, name in names(setup).items()]
    who = party_names(setup)[party_of(setup, int(fields["you"]))]
    return [
        text_field("Title", "title", fields["title"], "The troll on the bridge"),
        select_field("The reader plays", "you", seats, fields["you"]),
        text_area(f"Text if {who} wins", "win", fields["win"], 2),
        text_area("Text if not", "lose", fields["lose"], 2),
        text_area("Text for a draw, if it has its own", "draw", fields["draw"], 2),
        select_field("Show these texts", "place", PLACES.items(), place),
        hint(ABOUT_PASSAGES),
        html('<a class="example" href="adventure.html" target="_blank">Play an example</a>'),
        tick("Hide the opponents’ scores and the odds", "hide", plain(fields["hide"]) == "1"),
        tick("One try: the result stays for that reader", "once", plain(fields["once"]) == "1"),
        select_field("Colours", "theme", THEMES.items(), fields.get("theme", "")),
    ]


def _snippet(written: dict[str, Snippet], wiki: str) -> Content:
    _, code, advice, admin_code = written[wiki]
    wikis = [button(snippet.name, _choose, id, pressed=id == wiki) for id, snippet in written.items()]
    return [
        html('<div class="row wikis" role="group" aria-label="Kind of page">{}</div>', wikis),
        sending.selectable("snippet", "Paste this into the page", code, 4),
        [
            sending.selectable("admin-line", advice, admin_code),
            row(button("Copy the script", sending.copy, "admin-line")),
        ]
        if admin_code
        else hint(advice),
    ]


def _choose(app: App, wiki: str) -> None:
    sheets.fill(app, sheets.fields() | {"wiki": wiki})


def _preview(fields: dict[str, str]) -> None:
    """The text that is being typed shows where a reader will find it."""
    typing_in = page.focused().getAttribute("name")
    story = fields.get(typing_in, "") if typing_in in TEXT_KEYS else ""
    page.window.tussle.card.preview(page.by_id("card-preview"), sending.address(card_link(fields)), story)
