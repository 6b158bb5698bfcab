import json
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.access import LONG_NAME, faults_in_view
from tests.e2e.stored import DUEL, fill_storage, holding, ours, write_note
from tests.shortcuts import stored_contests

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/e266218-storage.json").read_text())
TORN, NEWER = {f"tussle:c:{1:016}": "v=1&rule=o"}, {f"tussle:c:{2:016}": "v=99&rule=future&won=1"}


def listed(player):
    return player.sheet.locator(".summary")


def test_a_past_contest_is_found_opened_and_set_up_again(visit):
    player = visit(f"{DUEL}&dice1=6,5")
    player.roll()
    player.follow("name1=Éowyn&score1=18&bonus1=2&score2=10&tie=draw")
    player.roll()
    player.tap("History", "Ayla wins")
    expect(player.sheet).to_contain_text("11 + 50 = 61")
    expect(player.sheet).to_contain_text("The chance that Ayla would win was 100%")
    write_note(player, "At the <inn>")
    player.reload().tap("History")
    searches = [
        ("eowyn", "", "Éowyn"),
        ("Player 2", "", "Éowyn"),
        ("<inn>", "", "At the <inn>"),
        ("", "contest", "Troll"),
    ]
    for words, rule, shown in searches:
        player.sheet.get_by_label("Name or note").fill(words)
        player.sheet.get_by_label("Rule").select_option(rule)
        expect(listed(player)).to_have_count(1)
        expect(listed(player)).to_contain_text(shown)
    player.tap("Set up again")
    player.has(rule="contest", score1="50", bonus1="")


def test_a_note_being_written_outlasts_closing_the_sheet_and_a_reload(visit):
    player = holding(visit, stored_contests(1))
    player.tap("History", "Ayla")
    player.sheet.get_by_role("textbox", name="Note", exact=True).fill("Half a thou")
    player.close()
    player.reload().tap("History", "Ayla")
    expect(player.sheet.get_by_role("textbox", name="Note", exact=True)).to_have_value("Half a thou")


def test_clear_all_takes_only_what_is_listed_says_how_many_and_outlasts_a_double_tap_and_a_reload(visit):
    before = stored_contests(30)
    player = holding(visit, before)
    player.tap("History")
    player.sheet.get_by_label("Name or note").fill("guard")
    expect(player.sheet).to_contain_text("10 of 30 contests")
    player.button("Clear all").dblclick()
    expect(player.notice).to_contain_text("Deleted 10 contests.")
    player.keeps(20)
    player.tap("Undo")
    player.keeps(30)
    player.tap("Clear all")
    player.sheet.get_by_label("Name or note").fill("")
    player.tap("Clear all")
    player.keeps(0)
    player.reload().tap("History", "Recently deleted")
    expect(player.find(".deletions b")).to_have_text(["20 contests", "10 contests"])
    player.tap("Restore")
    expect(player.notice).to_contain_text("Restored 20 contests.")
    player.tap("Restore")
    player.keeps(30)
    assert ours(player) == before


def test_with_storage_full_all_can_be_cleared_and_restored_and_undo_is_true_when_there_is_no_room(visit):
    before = stored_contests(30)
    player = holding(visit, before)
    fill_storage(player)
    player.tap("History", "Clear all")
    player.keeps(0)
    fill_storage(player)
    player.tap("Undo")
    expect(player.notice).to_have_text("Left out, since this browser’s storage is full: 30 contests.Dismiss")
    player.frame.evaluate("localStorage.removeItem('x')")
    player.reload().tap("History", "Recently deleted", "Restore")
    player.keeps(30)
    assert ours(player) == before


def test_recently_deleted_can_be_emptied_for_good(visit):
    player = holding(visit, stored_contests(2))
    player.tap("History", "Clear all", "Recently deleted", "Delete these for good")
    player.press(player.button("Delete", exact=True))
    expect(player.sheet).to_contain_text("Nothing is here.")
    assert ours(player, "tussle:c:", "tussle:deleted:") == {}


def test_a_long_list_comes_a_screenful_at_a_time_and_keeps_its_place_when_a_contest_is_deleted(visit):
    player = holding(visit, stored_contests(45))
    player.tap("History")
    expect(listed(player)).to_have_count(20)
    player.tap("Show older")
    expect(listed(player).nth(20)).to_be_focused()
    listed(player).nth(30).scroll_into_view_if_needed()
    place = player.find("#sheet-body").evaluate("(body) => body.scrollTop")
    player.press(listed(player).nth(30))
    player.tap("Delete the contest")
    player.keeps(44)
    assert place > 2000
    assert player.find("#sheet-body").evaluate("(body) => body.scrollTop") == pytest.approx(place, abs=5)


def test_a_torn_contest_can_be_deleted_and_a_newer_one_is_left_alone(visit):
    player = holding(visit, stored_contests(1) | TORN | NEWER)
    player.keeps(3)
    player.tap("History", "Damaged", "Delete the contest")
    player.keeps(2)
    player.tap("Clear all")
    expect(listed(player)).to_contain_text(["From a newer Tussle"])
    assert ours(player) == NEWER


def test_the_last_releases_history_opens_and_keeps_a_winner_that_todays_rule_would_not_give(visit):
    player = holding(visit, RELEASED)
    player.keeps(26)
    player.tap("History", "Show older")
    expect(listed(player)).to_have_count(26)
    expect(player.sheet).not_to_contain_text("Damaged")
    player.tap("Empty hands")
    expect(player.sheet.get_by_role("heading", level=2)).to_have_text("Mira wins")
    expect(player.sheet).to_contain_text("Today’s rule would say: Wolf wins")


def test_after_the_clock_is_set_back_a_new_contest_is_still_listed_first_with_its_true_time(visit):
    player = holding(visit, stored_contests(2, until=time.time() + 400 * 86_400))
    player.roll()
    player.tap("History")
    expect(listed(player).first).to_contain_text("Troll 0")
    expect(player.sheet.locator(".day").first).to_have_text("Today")


def test_records_and_fairness_leave_out_entered_dice(visit):
    player = visit(f"{DUEL}&dice1=6,6")
    player.roll()
    player.roll()
    player.tap("History", "Records")
    expect(player.find(".rivalries tbody td")).to_have_text(["Ayla against Troll", "2–0", "0"])
    expect(player.find(".plot")).to_contain_text("d6, 6 rolls")


def test_a_wide_screen_has_the_latest_contests_beside_the_table_but_only_once_the_dice_have_landed(visit):
    player = holding(visit, stored_contests(9), width=1280, height=800)
    beside = player.find("#beside")
    expect(beside).to_contain_text("See all 9")
    assert faults_in_view(player) == []
    player.page.emulate_media(reduced_motion="no-preference")
    player.tap_roll()
    assert "Troll 0" not in beside.inner_text() or player.verdict.get_attribute("data-winner")
    expect(beside.locator(".summary").first).to_contain_text("Troll 0")
    expect(player.hook("die")).to_have_count(4)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_sheet_of_the_history_is_within_reach_on_a_small_screen(visit, scheme):
    link = f"name1={LONG_NAME}&score1=9&name2=M{LONG_NAME[1:]}&score2=9&dice1=2,3,4,5,6&dice2=2,3,4,5,7"
    player = holding(visit, TORN, link, width=320, height=568, color_scheme=scheme)
    player.roll()
    for taps in (
        ["History"],
        ["wins"],
        ["Back", "Records"],
        ["Back", "wins", "Delete the contest", "Recently deleted"],
    ):
        player.tap(*taps)
        expect(player.sheet).not_to_contain_text("Counting")
        assert faults_in_view(player) == [], taps
