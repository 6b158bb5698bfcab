import csv
import io
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pyapp.formats.contests.amending import Amendment
from pyapp.formats.library.characters import Character
from pyapp.formats.library.saved_contests import SavedContest
from pyapp.formats.setups.house import read_recipe
from pyapp.storage.backup import export
from tests.e2e.access import LONG_NAME, faults_in_view
from tests.e2e.stored import DUEL, exported, fill_storage, holding, ours, pick_file, take_in, write_note
from tests.hosting import next_version
from tests.shortcuts import MemoryStore, finish, storage, stored_contests

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = json.loads((FIXTURES / "e266218-storage.json").read_text())
EVERYTHING = ("tussle:c:", "tussle:character:", "tussle:rule:", "tussle:saved:", "tussle:theme")


def backup_of(values):
    return finish(export(storage(MemoryStore(values)))).encode()


def character(name, **scores):
    tab = storage()
    tab.characters.save(Character(name, tuple(scores.items())))
    return tab.values.local_storage.values


def test_export_wipe_import_gives_everything_back(visit):
    backup = exported(holding(visit, RELEASED)).decode()
    player = visit()
    take_in(player, backup.encode("utf-16"))
    expect(player.notice).to_contain_text("Added 1 character, 1 house rule, 26 contests, 5 amendments and 1 setting.")
    assert ours(player, *EVERYTHING) == RELEASED
    expect(player.find("html")).to_have_attribute("data-theme", "light")
    pick_file(player, (FIXTURES / "e266218-backup.json").read_bytes())
    expect(player.notice).to_contain_text("Nothing new")
    player.keeps(26)


def test_a_backup_can_be_copied_and_pasted_as_text_and_an_export_does_not_claim_to_have_arrived(visit):
    player = holding(visit, stored_contests(3), permissions=["clipboard-read", "clipboard-write"])
    player.tap("Menu", "Backup", "Export everything")
    expect(player.notice).to_contain_text("If it is not there, use Copy as text")
    player.tap("Copy as text", "Copy")
    expect(player.notice).to_contain_text("Copied")
    text = player.frame.evaluate("navigator.clipboard.readText()")

    player = visit(before="delete Navigator.prototype.clipboard")
    player.tap("Menu", "Backup", "Paste as text")
    player.sheet.get_by_role("textbox").fill(text[:-20])
    player.tap("Import")
    expect(player.errors).to_contain_text("not whole JSON")
    player.sheet.get_by_role("textbox").fill(text)
    player.tap("Import")
    player.keeps(3)
    player.tap("Copy as text", "Copy")
    expect(player.notice).to_contain_text("copy it yourself")
    assert (
        player.sheet.get_by_role("textbox").evaluate("(box) => box.value.slice(box.selectionStart, box.selectionEnd)")
        == text
    )


def test_a_file_that_is_no_backup_changes_nothing_and_one_bad_value_costs_only_itself(visit):
    player, backup = visit(), json.loads(backup_of(stored_contests(2)))
    player.tap("Menu", "Backup")
    files = {
        b"": "empty",
        b"Name,Score": "not a Tussle backup",
        json.dumps(backup | {"version": 99}).encode(): "newer version",
        b" " * 20_000_001: "20 MB",
    }
    for content, cause in files.items():
        pick_file(player, content)
        expect(player.errors).to_contain_text(cause)
    assert player.stored() == {}
    backup["contests"][f"c:{1:016}"] = "v=1&rule=o"
    pick_file(player, json.dumps(backup).encode())
    expect(player.notice).to_contain_text(f"Added 2 contests. Left out 1 value that cannot be read: “c:{1:016}”")


def test_two_imports_at_once_are_each_reported_truly(visit):
    player = visit()
    player.tap("Menu", "Backup")
    player.find("input[type=file]").evaluate(
        """async (picker, texts) => {
          for (const [name, text] of Object.entries(texts)) {
            const files = new DataTransfer();
            files.items.add(new File([text], name));
            picker.files = files.files;
            picker.dispatchEvent(new Event("change", { bubbles: true }));
          }
        }""",
        dict.fromkeys(["a.json", "b.json"], backup_of(stored_contests(1500)).decode()),
    )
    expect(player.notice).to_contain_text("“a.json”: Added 1,500 contests. “b.json”: Nothing new to add.")
    player.keeps(1500)


def test_what_was_rolled_after_storage_filled_is_exported_and_the_newest_that_fit_are_imported(visit):
    player = holding(visit, stored_contests(10))
    fill_storage(player)
    player.roll()
    player.tap("Backup")
    expect(player.sheet).to_contain_text("Storage is full. Not saved: 1 contest.")
    player.close()
    backup = exported(player)

    player = visit()
    player.frame.evaluate("localStorage.room = 'x'.repeat(600)")
    fill_storage(player)
    player.frame.evaluate("localStorage.removeItem('room')")
    take_in(player, backup)
    expect(player.notice).to_contain_text("Left out, since this browser’s storage is full")
    kept = sorted(ours(player))
    assert kept == [f"tussle:{key}" for key in sorted(json.loads(backup)["contests"])[-len(kept) :]]
    assert re.findall(r"(\d+) contests", player.notice.inner_text()) == [str(len(kept)), str(11 - len(kept))]


def test_no_note_is_lost_to_an_import_or_to_restoring(visit):
    elsewhere = storage(MemoryStore(before := stored_contests(1)))
    elsewhere.history.amend(next(elsewhere.history.newest()), Amendment({"bonus1": "3"}))
    backup = finish(export(elsewhere)).encode()
    player = holding(visit, before)
    player.tap("History", "Ayla")
    write_note(player, "old note")
    player.close()
    take_in(player, backup)
    expect(player.notice).to_contain_text("Added 1 amendment.")
    player.close()
    player.tap("History", "old note", "Delete the contest")
    player.close()
    take_in(player, backup)
    player.keeps(1)
    player.close()
    player.tap("History", "Ayla")
    write_note(player, "new note")
    player.tap("Back", "Recently deleted", "Restore", "Back")
    expect(player.sheet.locator(".summary")).to_contain_text("new note\nold note")


def test_a_torn_contest_is_mended_from_a_backup(visit):
    whole = stored_contests(1)
    player = holding(visit, {key: value[:40] for key, value in whole.items()})
    take_in(player, backup_of(whole))
    expect(player.notice).to_contain_text("Mended 1 contest.")
    assert ours(player) == whole


@pytest.mark.parametrize(
    ("choice", "muscles", "scheme"), [("Keep mine", ["14"], "light"), ("Use the backup’s", ["9"], "dark")]
)
def test_an_edited_character_is_merged_and_its_conflict_is_named_with_a_choice(visit, choice, muscles, scheme):
    player = holding(visit, character(LONG_NAME, Muscle="14"), width=320, height=568, color_scheme=scheme)
    take_in(player, backup_of(character(LONG_NAME.lower(), Muscle="9", Wits="3")))
    expect(player.sheet).to_contain_text("Muscle: 14 here, 9 in the backup")
    assert faults_in_view(player) == []
    player.tap(choice)
    expect(player.sheet).not_to_contain_text("in the backup")
    saved = storage(MemoryStore(player.stored())).characters.all()
    assert [(one.score("Muscle"), one.score("Wits")) for one in saved] == [(muscle, "3") for muscle in muscles]


def bones(count, score):
    tab = storage(seed=count)
    tab.house_rules.save(read_recipe({"house": "Bones", "count": str(count), "die": "d6"}))
    tab.saved_contests.save(SavedContest("Bones", {"name2": "Guard", "score2": str(score)}))
    return tab.values.local_storage.values


def test_a_conflict_shows_both_versions_outlasts_a_reload_and_can_be_undone(visit):
    player = holding(visit, mine := bones(3, 5), width=320, height=568)
    take_in(player, backup_of(bones(2, 7)))
    expect(player.notice).to_contain_text("Different here and in the backup")
    player.reload().tap("Menu", "Backup")
    expect(player.sheet.get_by_role("definition")).to_contain_text(["3d6", "2d6", "Guard (5)", "Guard (7)"])
    assert faults_in_view(player) == []
    player.tap("Use the backup’s")
    expect(player.sheet.get_by_role("definition")).to_have_count(2)
    assert storage(MemoryStore(player.stored())).house_rules.named("Bones").dice == 2
    player.tap("Undo")
    expect(player.sheet.get_by_role("definition")).to_have_count(4)
    assert ours(player, "tussle:rule:", "tussle:saved:", "tussle:deleted:") == mine
    player.tap("Keep both", "Keep mine")
    expect(player.sheet.get_by_role("definition")).to_have_count(0)
    assert [len(named.all()) for named in storage(MemoryStore(player.stored())).all_named()] == [0, 2, 1]


def test_the_spreadsheet_keeps_names_as_text_and_names_everyone(visit):
    player = visit("name1==1%2B1&score1=9&name2=Marauder 2&score2=9&score3=9")
    player.roll()
    rows = csv.DictReader(io.StringIO(exported(player, "CSV").decode("utf-8-sig")))
    assert [row["Name"] for row in rows] == ["'=1+1", "Marauder 2", "Player 3"]


def test_a_backup_is_suggested_again_as_the_history_grows_and_the_home_screen_advice_starts_with_one(visit):
    player = holding(visit, stored_contests(19))
    player.roll()
    expect(player.notice).to_contain_text("Your 20 contests")
    player.tap("Backup")
    expect(player.sheet).to_contain_text("Export first, then add Tussle to the home screen")
    player.reload().roll()
    expect(player.notice).to_be_empty()
    player.frame.evaluate("(values) => Object.assign(localStorage, values)", stored_contests(48, until=1e9 + 1e8))
    player.reload().roll()
    expect(player.notice).to_contain_text("Your 70 contests")


def test_an_update_asks_before_it_drops_what_is_not_saved(visit, host):
    player = visit(DUEL)
    expect(player.find("html")).to_have_attribute("data-offline", "ready")
    fill_storage(player)
    player.roll()
    host.folder = next_version()
    player.frame.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})")
    player.tap("Update ready")
    expect(player.sheet).to_contain_text("restarting would lose 1 contest")
    assert faults_in_view(player) == []
    player.close()
    player.frame.evaluate("localStorage.removeItem('x')")
    with player.page.expect_event("load"):
        player.tap("Update ready")
    player.wait_for().keeps(1)
