"""Saved characters, offered while a name is typed on a card."""

from functools import cache

from pyapp.browser import page
from pyapp.browser.page import Event, when
from pyapp.formats.library.character_search import starting_with
from pyapp.formats.library.characters import Character
from pyapp.formats.values import MAX_NAME
from pyapp.locales import _
from pyapp.table.picks import is_meant, name_and_copies, times
from pyapp.text.words import listed
from pyapp.ui.seating import tiles
from pyapp.ui.shell.app import App
from pyapp.ui.shell.lasting import lasting_marks
from pyapp.ui.shell.markup import Html, button, joined

MOST_OFFERS = 3


def draw(app: App, seat: int) -> None:
    name, copies = name_and_copies(app.table.at(seat).get("name")[: 2 * MAX_NAME])
    found = starting_with(app.storage.characters.all(), name)
    if copies > 1 and name and not (found and is_meant(found[0].name, name)):
        found = [Character(name, ()), *found]
    found, ability = found[:MOST_OFFERS], app.table.at(seat).get("stat")
    lasting = lasting_marks(app.table)

    def offer(one: Character) -> Html:
        shown, score = times(one.name, copies), one.score(ability)
        # Translators: a verb: put this character at the table.
        spoken = _("Seat {name}", name=shown)
        label = tiles.label(shown, f"{ability} {score}" if score else "", spoken=spoken)
        return button([label, lasting(one.name)], _accept, seat, one.name, copies)

    _listen()
    # Translators: tells a screen reader of the suggestions that follow the field for a name.
    spoken = _("Offered next: {names}", names=listed([one.name for one in found])) if found else ""
    page.draw({f"offers-{seat}": joined(map(offer, found)), "offered": joined(spoken)})


def _accept(app: App, seat: int, name: str, copies: int) -> None:
    from pyapp.ui.seating.seat import put_in

    _withdraw()
    page.focus(page.find(f"#seat-{seat} .who"))  # off the name, so that a phone's keyboard goes
    put_in(app, seat, name, copies)


def _withdraw() -> None:
    page.draw({offers.id: "" for offers in page.find_all(".offers:not(:empty)")} | {"offered": ""})


@cache
def _listen() -> None:
    """Not on losing the focus alone: Safari gives a tapped button none, so the offer would go before its tap."""
    page.by_id("table").insertAdjacentHTML("beforeend", '<p id="offered" class="unseen" role="status"></p>')

    @when("click", "body")
    @when("focusin", "body")
    def moved_on(event: Event) -> None:
        if page.find(".offers:not(:empty)") and not event.target.closest(".offers, .name:has(+ .offers:not(:empty))"):
            _withdraw()

    @when("keydown", "#seats")
    def pressed(event: Event) -> None:
        if event.key in ("Escape", "ArrowDown") and (offers := page.find(".offers:not(:empty)")):
            event.preventDefault()
            page.focus(offers.firstElementChild if event.key == "ArrowDown" else offers.previousElementSibling)
            if event.key == "Escape":
                _withdraw()
