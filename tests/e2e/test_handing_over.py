"""Exports where a download goes astray: on the iOS home screen, and in a chat's own browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.stored import DUEL, exported
from tests.phones import ANDROID, ANDROID_CHAT, HOME_SCREEN, IPHONE_CHAT, iphone

# Each share takes the next of `failures`, as WebKit names them, and succeeds once they are used up.
SHARE_SHEET = """window.failures = [];
navigator.canShare = ({ files }) => files[0] instanceof File;
navigator.share = async ({ files: [file], ...rest }) => {
  window.sharedOn = window.event?.type;
  if (failures.length) throw new DOMException("", failures.shift());
  window.shared = { name: file.name, type: file.type, text: await file.text(), rest };
};"""
STAYS = "stays in this app’s own browser"


@pytest.fixture
def at_backup(phone):
    """With one contest played. A download fails the test."""
    downloads = []

    def at_backup(*failures, before=HOME_SCREEN + SHARE_SHEET, user_agent=None):
        player = phone(DUEL, user_agent=user_agent or iphone(), before=before)
        player.page.on("download", lambda download: downloads.append(download))
        player.page.evaluate("(names) => window.failures = names", list(failures))
        player.roll()
        player.tap("Menu", "Backup")
        return player

    yield at_backup
    assert downloads == []


def counts_as_backed_up(player):
    return "tussle:backup-suggested" in player.stored()


@pytest.mark.parametrize("place", [{}, {"before": SHARE_SHEET, "user_agent": IPHONE_CHAT}], ids=["home", "chat"])
def test_on_ios_outside_safari_files_go_to_the_share_sheet(at_backup, place):
    player = at_backup(**place)
    player.tap("CSV")
    expect(player.notice).to_contain_text(".csv")
    assert "Ayla" in player.page.evaluate("shared.text")
    assert not counts_as_backed_up(player)
    player.tap("Export everything")
    expect(player.notice).to_contain_text(".json")
    shared = player.page.evaluate("shared")
    assert (shared["type"], shared["rest"]) == ("application/json", {})
    assert "Ayla" in str(json.loads(shared["text"]))
    assert counts_as_backed_up(player)


def test_a_share_sheet_that_is_closed_unused_is_no_backup(at_backup):
    player = at_backup("AbortError")
    player.tap("Export everything")
    expect(player.notice).to_contain_text("not saved")
    assert not counts_as_backed_up(player)


def test_an_export_that_outlasts_the_tap_is_shared_inside_another(at_backup):
    player = at_backup("NotAllowedError")
    player.tap("Export everything")
    expect(player.button("Share the file")).to_be_visible()
    assert not counts_as_backed_up(player)
    player.tap("Share the file")
    expect(player.notice).to_contain_text("Shared")
    assert player.page.evaluate("sharedOn") == "click"
    assert counts_as_backed_up(player)


def test_a_share_sheet_that_never_opens_leaves_the_text(at_backup):
    player = at_backup("NotAllowedError", "NotAllowedError")
    player.tap("Export everything", "Share the file")
    expect(player.errors).to_contain_text("Copy as text")
    assert not counts_as_backed_up(player)


def test_with_no_share_sheet_the_home_screen_gets_no_download(at_backup):
    player = at_backup(before=HOME_SCREEN + "delete Navigator.prototype.canShare")
    player.tap("Export everything")
    expect(player.errors).to_contain_text("Copy as text")
    assert not counts_as_backed_up(player)


@pytest.mark.parametrize(("user_agent", "counts"), [(iphone(), True), (ANDROID, True), (ANDROID_CHAT, False)])
def test_elsewhere_it_is_a_download_which_a_chat_may_drop(phone, user_agent, counts):
    player = phone(DUEL, user_agent=user_agent, before=SHARE_SHEET)
    player.roll()
    assert (STAYS in player.notice.inner_text()) != counts
    assert b"Ayla" in exported(player)
    assert counts_as_backed_up(player) == counts


def test_a_chats_browser_says_that_what_is_saved_stays_there(phone):
    player = phone(DUEL, user_agent=iphone(), before="window.TelegramWebviewProxy = {}")
    player.roll()
    expect(player.notice).to_contain_text(STAYS)
    player.tap("Dismiss")
    player.roll()
    expect(player.notice).to_be_empty()
    player.tap("Menu", "Characters", "New character")
    player.sheet.get_by_role("textbox").first.fill("Bones")
    player.press(player.find("#sheet-foot .primary"))
    expect(player.notice).to_contain_text(STAYS)
    player.close()
    player.tap("Menu", "Backup")
    expect(player.sheet.locator(".warning")).to_contain_text("another app’s own browser")
