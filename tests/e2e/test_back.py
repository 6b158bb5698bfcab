"""Back closes a sheet, then brings back a set-up, and only then leaves. Work in progress outlasts it."""

from playwright.sync_api import expect

DUEL = "rule=contest&name1=Ayla&score1=7&name2=Troll&score2=5"


def title(player):
    return player.sheet.get_by_role("heading", level=2)


def test_back_closes_one_sheet_at_a_time(phone):
    player = phone(DUEL)
    player.tap("Menu", "Backup")
    player.back()
    expect(title(player)).to_have_text("Menu")
    player.back()
    expect(player.sheet).to_be_hidden()
    expect(player.field("name1")).to_have_value("Ayla")


def test_escape_closes_one_sheet_at_a_time(visit):
    player = visit(DUEL)
    player.tap("Menu", "Backup")
    player.page.keyboard.press("Escape")
    expect(title(player)).to_have_text("Menu")
    player.page.keyboard.press("Escape")
    expect(player.sheet).to_be_hidden()


def test_sheets_that_were_closed_leave_nothing_for_back_to_go_through(phone):
    player = phone(DUEL)
    player.tap("Menu", "Backup", "Close", "Options", "Best of 3", "Close", "Bonus 1", "Small")
    player.page.wait_for_function("() => navigation.currentEntry.index === 0")
    player.page.go_back()
    assert player.page.url == "about:blank"


def test_back_and_forward_move_between_the_set_ups_of_links(phone):
    player = phone(DUEL)
    player.fill(score1=9)
    player.tap("Options")
    player.follow("name1=Second&score3=1")
    expect(player.sheet).to_be_hidden()
    player.follow("name1=Third")
    player.back()
    expect(player.field("score3")).to_have_value("1")
    player.back()
    expect(player.field("score1")).to_have_value("9")
    player.follow("name1=Fourth")
    player.back()
    expect(player.field("name1")).to_have_value("Ayla")
    player.page.wait_for_function("() => history.state.depth === 0")
    player.page.evaluate("history.forward()")
    expect(player.field("name1")).to_have_value("Fourth")


def test_a_link_that_comes_while_a_sheet_is_closing_stays(phone):
    player = phone(DUEL)
    player.tap("Options")
    close_and_follow = """async () => {
      document.querySelector("#sheet-top button").click();
      await null;
      location.hash = "name1=Second";
    }"""
    player.page.evaluate(close_and_follow)
    player.page.wait_for_timeout(700)
    expect(player.field("name1")).to_have_value("Second")


def test_back_undoes_clearing_the_table(phone):
    player = phone(DUEL)
    player.tap("Options", "Clear the table")
    expect(player.field("name1")).to_have_value("")
    player.page.wait_for_function("() => history.state.depth === 0 && navigation.currentEntry.index === 1")
    player.back()
    expect(player.field("name1")).to_have_value("Ayla")


def test_an_editor_keeps_its_typing_after_a_tap_on_the_backdrop_and_a_reload(phone):
    player = phone(DUEL)
    player.roll()
    player.tap("Amend")
    player.sheet.get_by_label("New bonus 2", exact=True).fill("4")
    player.page.touchscreen.tap(195, 10)
    expect(player.sheet).to_be_hidden()
    player.reload().tap("History", "Ayla", "Amend")
    expect(player.sheet.get_by_label("New bonus 2", exact=True)).to_have_value("4")
