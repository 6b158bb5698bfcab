"""Recently deleted when storage is full, when the clock is wrong, and in two tabs."""

import time

from playwright.sync_api import expect

from pyapp.storage.backup import export
from tests.e2e.access import faults_in_view
from tests.e2e.stored import fill_storage, holding, ours, pick_file, take_in
from tests.shortcuts import MemoryStore, finish, storage, stored_contests


def full_after_clearing(visit, count, **options):
    player = holding(visit, stored_contests(count), **options)
    player.tap("History", "Clear all")
    player.keeps(0)
    player.close()
    fill_storage(player)
    return player


def test_what_gives_way_to_a_roll_is_named_until_the_player_has_taken_note(visit):
    player = full_after_clearing(visit, 130, width=320, height=568)
    player.roll()
    news = player.frame.get_by_text("Recently deleted gave up 100 contests")
    expect(news).to_be_visible()
    assert (len(ours(player)), len(ours(player, "tussle:deleted:")), faults_in_view(player)) == (1, 1, [])
    player.roll()
    expect(news).to_be_visible()
    player.press(player.button("OK", exact=True))
    expect(news).to_be_hidden()


def test_an_import_asks_before_it_takes_the_room_of_recently_deleted(visit):
    player = full_after_clearing(visit, 130, width=320, height=568)
    deleted = ours(player, "tussle:deleted:")
    backup = finish(export(storage(MemoryStore(stored_contests(3, until=time.time()))))).encode()
    take_in(player, backup)
    expect(player.sheet).to_contain_text("no room for 3 contests.Recently deleted holds 130 contests.")
    assert faults_in_view(player) == []
    player.tap("Not now")
    assert (ours(player), ours(player, "tussle:deleted:")) == ({}, deleted)
    pick_file(player, backup)
    player.tap("Make room")
    expect(player.notice).to_contain_text("Added 3 contests. Recently deleted gave up 100 contests")
    player.keeps(3)


def test_a_clear_all_that_could_not_be_undone_does_not_happen(visit):
    player = holding(visit, before := stored_contests(1))
    fill_storage(player)
    player.tap("History", "Clear all")
    expect(player.errors).to_contain_text("Nothing was changed")
    assert ours(player) == before


def test_opening_history_with_the_clock_a_year_ahead_purges_nothing(visit):
    player = holding(visit, stored_contests(2))
    player.tap("History", "Clear all")
    player.keeps(0)
    player.page.clock.set_system_time(time.time() + 365 * 86_400)
    player.reload().tap("History")
    player.page.wait_for_function("() => localStorage['tussle:deleted-overdue']")
    player.page.clock.set_system_time(time.time())
    player.reload().tap("History", "Recently deleted", "Restore")
    player.keeps(2)
