"""A tap does one thing. These use a touch screen, with the dice in motion."""

import pytest
from playwright.sync_api import expect

DUEL = "rule=contest&name1=Ayla&score1=50&name2=Troll&score2=0"


@pytest.fixture
def slow_start(phone, host):
    """A first visit whose Python does not arrive until `let_it_load` is called."""
    host.stalled = ".wasm"
    player = phone(DUEL, state="loading")

    def let_it_load():
        host.stalled = None
        player.wait_for()

    return player, let_it_load


def test_a_double_tap_on_roll_is_one_contest_and_the_dice_go_on_tumbling(phone):
    player = phone(DUEL)
    player.page.evaluate("addEventListener('click', () => (window.landed = 'roll' in verdict.dataset))")
    player.touch(player.hook("roll"), 0, 0.15)
    assert player.page.evaluate("landed") is False
    player.winner(1)
    player.keeps(1)


def test_roll_again_half_a_second_later_only_lands_the_dice(phone):
    player = phone(DUEL)
    player.page.evaluate("addEventListener('click', () => (window.landed = verdict.dataset.roll))")
    player.touch(player.hook("roll"), 0, 0.5)
    assert player.page.evaluate("landed") == "1"
    player.keeps(1)


def test_holding_enter_on_roll_is_one_contest(visit):
    player = visit(DUEL)
    for control in (player.hook("roll"), player.field("score1")):
        control.focus()
        for _ in range(5):
            player.page.keyboard.down("Enter")
            player.page.wait_for_timeout(160)
        player.page.keyboard.up("Enter")
    player.keeps(2)


def test_the_second_half_of_a_double_tap_does_not_land_on_what_the_first_put_there(phone):
    player = phone(DUEL)
    player.roll()
    player.page.evaluate("window.taps = 0; document.body.addEventListener('click', () => taps++)")
    for count, name in enumerate(("Options", "Bonus 1", "Amend", "History", "Menu"), 1):
        player.touch(player.button(name), 0, 0.2)
        expect(player.sheet).to_be_visible()
        assert player.page.evaluate("taps") == count, name
        player.page.keyboard.press("Escape")


def test_a_double_tap_on_a_sheets_last_button_does_not_roll(phone):
    player = phone(DUEL)
    player.roll()
    player.tap("Amend", "Raise New bonus 1")
    player.touch(player.button("Amend the contest"), 0, 0.2)
    expect(player.verdict).to_contain_text("Amended")
    player.keeps(1)


def test_quick_taps_on_one_control_all_count(phone):
    player = phone(DUEL)
    player.touch(player.button("Raise score 2"), 0, 0.15, 0.3)
    expect(player.field("score2")).to_have_value("3")


def test_a_tap_on_a_control_while_the_dice_tumble_lands_them_and_does_its_job(phone):
    player = phone(DUEL)
    under_the_dice = """() => { roll.click();
      const { x, y, width, height } = document.querySelector(".die").getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).closest(".die"); }"""
    assert player.page.evaluate(under_the_dice) is None
    player.touch(player.button("Bonus 1"), 0)
    expect(player.sheet).to_contain_text("Advantage for Ayla")
    assert player.winner(1) == "1"


def test_early_taps_all_happen_in_order(slow_start):
    player, let_it_load = slow_start
    player.tap("Swap")
    player.touch(player.hook("roll"), 0, 0.6)
    let_it_load()
    assert player.winner(1) == "2"
    expect(player.field("name1")).to_have_value("Troll")
    player.keeps(1)


def test_before_python_is_up_the_form_works_and_roll_sets_blank_dice_moving(slow_start):
    player, let_it_load = slow_start
    expect(player.button("Rule")).to_contain_text("Contest Roll")
    player.tap("Raise score 2", "Add a contestant")
    expect(player.field("score2")).to_have_value("1")
    player.fill(score3=4)
    player.tap_roll()
    assert player.page.evaluate("document.getAnimations().length") == 6
    expect(player.hook("die")).to_have_count(0)
    let_it_load()
    assert player.winner(1) == "1"
    assert len(player.faces(3)) == 2


def test_the_wake_lock_is_asked_for_inside_the_tap(phone):
    watch = """navigator.wakeLock.request = async () => {
      (window.asked ??= []).push(window.event?.type);
      return (window.lock = { released: false, release() {} });
    }"""
    player = phone(DUEL, before=watch)
    player.tap("Menu", "Keep the screen awake")
    expect(player.button("Keep the screen awake")).to_have_attribute("aria-pressed", "true")
    player.page.evaluate("lock.released = true")
    player.close()
    assert player.page.evaluate("asked") == ["click", "click"]
