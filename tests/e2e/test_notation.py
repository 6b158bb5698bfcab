"""Typing dice on a phone."""

import pytest
from playwright.sync_api import expect


def key(player, *names):
    for name in names:
        player.press(player.sheet.locator(".keypad, .dice-text").get_by_role("button", name=name, exact=True))


def test_dice_are_typed_with_the_keypad_alone_read_back_and_rolled(phone):
    player = phone("rule=dice&name2=Troll")
    player.tap("Dice 1")
    three = player.button("3", exact=True).bounding_box()
    key(player, "4", "d6", "Keep best", "Reroll low")
    expect(player.sheet).to_contain_text("Now the highest face to reroll.")
    expect(player.sheet.get_by_test_id("error")).to_have_count(0)
    key(player, "Delete the last", "3")
    expect(player.find("#read-back")).to_have_text("Roll four d6, keep the best three. From 3 to 18.")
    assert player.button("3", exact=True).bounding_box() == three

    player.press(player.button("Next", exact=True))
    expect(player.sheet.get_by_role("heading")).to_have_text("Dice for Troll")
    key(player, "d8", "d8", "Explode")
    player.tap("Done")
    player.has(roll1="4d6kh3", roll2="2d8!")
    player.roll()
    assert len(player.faces(1)) == 4


def test_a_mistake_is_pointed_at_and_its_fix_is_one_tap(visit):
    player = visit("rule=dice&score3=")
    player.tap("Dice 2")
    player.sheet.get_by_role("textbox").press_sequentially("3d6>4 + 1")
    expect(player.sheet.locator("mark")).to_have_text(">4")
    player.tap("Same for all")
    expect(player.sheet).to_be_visible()
    player.tap("Use 3d6cs>=5 + 1", "Same for all")
    expect(player.sheet).to_be_hidden()
    assert player.chance(1) == pytest.approx(player.chance(3))


def test_a_spelling_that_other_tools_read_otherwise_offers_each_reading(visit):
    player = visit("rule=dice&roll2=1W20")
    player.tap("Dice 1")
    player.sheet.get_by_role("textbox").fill("5d10 t6 f1")
    expect(player.find("#read-back")).to_contain_text("take one away for each 1. From −5 to 5.")
    player.sheet.get_by_role("textbox").fill("{2d20}kh1")
    expect(player.sheet.get_by_test_id("error")).to_contain_text("the sum of all its dice, or keep a single die")
    player.tap("Use 2d20kh1", "Done")
    assert player.chance(1) == pytest.approx(0.64125)


def test_what_is_typed_stays_on_the_card_if_the_sheet_is_closed_and_is_never_markup(visit):
    player = visit("rule=dice&roll2=d6")
    player.tap("Dice 1")
    player.sheet.get_by_role("textbox").fill("2d6<img src=x>")
    expect(player.find("#read-back")).to_contain_text("2d6<img src=x>")
    player.close()
    player.tap_roll()
    expect(player.card(1).get_by_test_id("error")).to_contain_text("cannot read")
    player.keeps(0)


def test_on_a_wiki_card_the_opponents_dice_are_neither_offered_nor_replaced(visit):
    player = visit("embed=1&hide=1&rule=dice&roll2=7d12", state="idle", width=320, height=320)
    player.tap("Dice 1")
    expect(player.button("4d6kh3")).to_be_visible(timeout=60_000)
    expect(player.sheet).not_to_contain_text("7d12")
    expect(player.sheet).not_to_contain_text("Same for all")
    player.tap("4d6kh3", "Done")
    assert player.roll() in ("1", "2", "none")
