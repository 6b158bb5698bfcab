"""The Embed sheet: an encounter's title and texts, the card as readers will see it, and the snippet for each wiki."""

import json

from pyapp.browser import page
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.seats import seat_count
from pyapp.formats.values import Fields, plain
from pyapp.formats.wiki.passages import TEXT_KEYS
from pyapp.formats.wiki.snippets import ENCOUNTER_KEYS, LOOKS, Snippet, card_fields, card_height, card_link, snippets
from pyapp.locales import LANGUAGES, _, pgettext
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

THEMES = {"": _("As the reader’s device"), "light": pgettext("theme", "Light"), "dark": pgettext("theme", "Dark")}
PLACES = {"card": _("On the card"), "page": _("On the page, as passages")}
TICKS = ("hide", "once")
ABOUT_PASSAGES = _("A passage can hold links, pictures and the next card, which makes the page an adventure.")
# Inert, so that it is never touched and never starts a second Python.
PREVIEW = '<iframe id="card-preview" name="tussle:preview" title="{}" height="{}" inert></iframe>'


def show(app: App) -> None:
    # A set-up that came from a card brings its texts. Those that are typed here are for this cast alone.
    table = app.table
    texts = {key: table.settings.get(key, "") for key in ENCOUNTER_KEYS}
    whose = [table.setup.rule.id, *names(table.setup).values(), *texts.values()]
    sheets.show(app, _sheet, shareable(table.fields) | texts, draft=f"embed:{json.dumps(whose)}")


def _sheet(app: App, given: Fields) -> Sheet:
    fields, typed = dict(given), sheets.typed()
    if typed:
        fields |= {key: typed.get(key, "") for key in (*ENCOUNTER_KEYS, *LOOKS)}
        fields |= {key: "1" if key in typed else "" for key in TICKS}
    fields["you"] = _readers_seat(fields)
    wiki, place = typed.get("wiki", "html"), typed.get("place", "card")
    top = [
        html(PREVIEW, _("Preview of the card"), _height(fields)),
        hint(_("Readers fill in what you left blank, and roll.")),
        _texts(fields, place),
        hidden_field("wiki", wiki),
    ]
    as_passages = place == "page"
    linked = fields | {"you": ""} if _goes_without_saying(fields) else fields
    try:
        written = snippets(page.site_address(), linked, page.window.tussle.card.hostScript, as_passages=as_passages)
    except Refusal as refusal:
        fault = refusal
        return Sheet(_("Embed in a wiki"), top, tall=True, then=lambda: errors.show_in_sheet(fault))
    copy = button(
        _("Copy for {wiki}", wiki=written[wiki].name) if wiki != "link" else _("Copy link"),
        sending.copy,
        "snippet",
        look="primary",
    )
    shown = card_fields(linked, as_passages=as_passages)
    return Sheet(_("Embed in a wiki"), [top, _snippet(written, wiki)], copy, tall=True, then=lambda: _preview(shown))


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
        text_field(_("Title"), "title", fields["title"], _("The troll on the bridge")),
        select_field(_("The reader plays"), "you", seats, fields["you"]),
        text_area(_("Text if {name} wins", name=who), "win", fields["win"], 2),
        text_area(_("Text if not"), "lose", fields["lose"], 2),
        text_area(_("Text for a draw, if it has its own"), "draw", fields["draw"], 2),
        select_field(_("Show these texts"), "place", PLACES.items(), place),
        hint(ABOUT_PASSAGES),
        html('<a class="example" href="adventure.html" target="_blank">{}</a>', _("Play an example")),
        tick(_("Hide the opponents’ scores and the odds"), "hide", plain(fields["hide"]) == "1"),
        tick(_("One try: the result stays for that reader"), "once", plain(fields["once"]) == "1"),
        select_field(_("Colours"), "theme", THEMES.items(), fields.get("theme", "")),
        select_field(_("Language"), "lang", [("", THEMES[""]), *LANGUAGES.items()], fields.get("lang", "")),
    ]


def _snippet(written: dict[str, Snippet], wiki: str) -> Content:
    code, advice, admin_code = written[wiki][1:]
    wikis = [button(snippet.name, _choose, id, pressed=id == wiki) for id, snippet in written.items()]
    return [
        html('<div class="row wikis" role="group" aria-label="{}">{}</div>', _("Kind of page"), wikis),
        sending.selectable("snippet", _("Paste this into the page"), code, 4),
        [
            sending.selectable("admin-line", advice, admin_code),
            row(button(_("Copy the script"), sending.copy, "admin-line")),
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
