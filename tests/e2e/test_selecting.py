"""Typing over a number. tests/wide/test_typing.py has the same in WebKit itself."""

import pytest
from playwright.sync_api import expect

DUEL = "rule=contest&score1=3&score2=4"
CARET = "const caret = ({ target }) => target.setSelectionRange?.(9, 9);"
SAFARI = {
    "as the tap ends": CARET + "addEventListener('mouseup', caret);",
    "after it": CARET + "addEventListener('click', (event) => setTimeout(caret, 30, event));",
    "with no word of it before the key": CARET
    + "addEventListener('click', (event) => setTimeout(caret, 30, event));"
    + "addEventListener('selectionchange', (event) => event.stopPropagation(), true);",
}


def tap(player, name):
    player.field(name).tap()
    player.page.wait_for_timeout(500)  # or the next would be a double tap, which selects by itself


@pytest.mark.parametrize("when", SAFARI)
def test_typing_replaces_a_number_though_the_browser_undoes_the_selection(phone, when):
    player = phone(DUEL, before=SAFARI[when])
    tap(player, "score1")
    player.page.keyboard.type("52")
    expect(player.field("score1")).to_have_value("52")


def test_so_it_does_where_the_field_kept_the_focus_through_a_tap_on_a_button(phone):
    like_safari = "addEventListener('mousedown', (event) => event.target.closest('button') && event.preventDefault());"
    player = phone(DUEL, before=like_safari)
    tap(player, "score1")
    player.tap("Raise score 1")
    expect(player.field("score1")).to_be_focused()
    tap(player, "score1")
    player.page.keyboard.type("5")
    expect(player.field("score1")).to_have_value("5")


def test_a_second_tap_or_an_arrow_key_places_the_caret(phone):
    player = phone(DUEL, before=SAFARI["as the tap ends"])
    tap(player, "score1")
    tap(player, "score1")
    player.page.keyboard.type("5")
    tap(player, "score2")
    player.page.keyboard.press("ArrowLeft")
    player.page.keyboard.type("1")
    player.has(score1="35", score2="14")
