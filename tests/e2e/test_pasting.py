"""The preview of a paste, its corrections, and the libraries that are fetched for it."""

import json

import pytest
from playwright.sync_api import expect

from pyapp.formats.library.gifts import gift_link
from pyapp.games.house import BLANK
from tests.e2e.access import faults_in_view
from tests.e2e.party import tap, with_characters

BLOCKS = "Ayla\nHuman thief\nArmor Class 12\nMuscle 14\nPer 1.5\n\nCook\nMuscle 3\nPerception 4"
YAML = "```statblock\nname: Wight\nstats: [15, 14, 16, 10, 13, 15]\n```"


def paste(player, text):
    player.sheet.locator("textarea").fill(text)


def load(player, content):
    file = {"name": "cast.csv", "mimeType": "text/csv", "buffer": content}
    player.sheet.get_by_label("Load a file").set_input_files(file)


def saved(player):
    return {one.pop("name"): " ".join(list(one.values())[1:]) for one in map(json.loads, player.stored().values())}


def test_a_paste_is_put_right_in_the_grid_and_the_corrections_outlast_a_reload(visit):
    player = visit(width=320)
    player.tap("Who")
    paste(player, BLOCKS)
    expect(player.sheet).to_contain_text("2 characters understood, 1 guessed, 1 left out.")
    box = player.sheet.get_by_label("Ayla, Per", exact=True)
    box.clear()
    box.press_sequentially("12")
    expect(box).to_be_focused()
    player.tap("Drop Armor Class", "Merge Per into Perception")
    expect(player.sheet.get_by_label("Ayla, Perception")).to_have_value("12")
    assert faults_in_view(player) == []
    player.tap("Ayla (a guess)")
    assert faults_in_view(player) == []
    player.sheet.get_by_label("Name", exact=True).fill("Aila")
    player.tap("It is a character")
    tap(player, "Cook")
    player.tap("Nothing")
    player.reload().tap("Who", "Add 1 character")
    expect(player.notice).to_contain_text("Saved 1 character")
    assert saved(player) == {"Aila": "Muscle 14 Perception 12"}


def test_a_column_with_no_title_can_be_made_the_groups(visit):
    player = visit()
    player.tap("Who")
    paste(player, "Name,,Wits\nAino,Oulu,4\nEero,Turku,5")
    player.sheet.get_by_role("button", name="Column 2").click()
    player.sheet.get_by_role("button", name="The groups").click()
    expect(player.sheet.locator(".cast .group")).to_have_text(["Oulu", "Turku"])


def test_a_long_file_is_held_beside_the_box_and_shown_a_page_at_a_time(visit):
    player = visit()
    player.tap("Who")
    load(player, json.dumps([{"name": f"Orc {n}", "desc": "grr " * 999, "wits": n} for n in range(30)]).encode())
    expect(player.sheet).to_contain_text("1–12 of 30")
    expect(player.sheet.locator("textarea")).to_have_value("")
    player.reload().tap("Who", "Previous")
    expect(player.sheet.get_by_label("Orc 29, Wits")).to_have_value("29")
    player.tap("Add 30 characters")
    expect(player.notice).to_contain_text("Saved 30 characters")
    assert player.frame.evaluate("Object.keys(sessionStorage).filter((key) => key.includes('draft'))") == []


@pytest.mark.breaks_things
def test_a_library_is_fetched_only_when_needed_and_then_kept_for_offline_use(visit, host):
    player = visit()
    expect(player.find("html")).to_have_attribute("data-offline", "ready")
    player.tap("Who")
    paste(player, BLOCKS)
    expect(player.sheet).to_contain_text("2 characters understood")
    assert not [path for path in host.sent if "yaml" in path or "chardet" in path]
    paste(player, YAML)
    expect(player.sheet.get_by_label("Wight, WIS")).to_have_value("13")
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    host.stop()
    player.reload().tap("Who")
    expect(player.sheet.get_by_label("Wight, WIS")).to_have_value("13")
    load(player, b"Orc: Wits 1")
    expect(player.errors).to_contain_text("opens files could not be downloaded")


@pytest.mark.breaks_things
def test_a_library_that_did_not_arrive_can_be_tried_again(visit):
    player = visit(service_workers="block")
    player.page.route("**/yaml-*", lambda route: route.fulfill(body=b"not the library"))
    player.tap("Who")
    paste(player, YAML)
    expect(player.errors).to_contain_text("reads YAML could not be downloaded")
    player.page.unroute("**/yaml-*")
    player.tap("Try again")
    expect(player.sheet).to_contain_text("1 character understood")


@pytest.mark.parametrize("encoding", ["cp1250", "utf-16", "utf-8"])
def test_a_file_from_a_czech_windows_opens(visit, encoding):
    player = visit()
    player.tap("Who")
    load(player, "Jméno\tSkupina\tSíla\r\nŘehoř\tStráže\t9\r\n".encode(encoding))
    player.tap("Add 1 character")
    expect(player.notice).to_contain_text("Saved")
    assert saved(player) == {"Řehoř": "Stráže Síla 9"}


def test_saved_abilities_are_merged_with_a_way_back_and_a_default_is_added(visit):
    player = visit(before=with_characters("Thug: Per 3\nScout: Perception 5"))
    player.tap("Menu", "Characters", "Merge Per into Perception")
    expect(player.sheet).to_contain_text("Thug Perception 3")
    player.tap("Undo", "Thug Per 3", "Add a default score")
    player.page.keyboard.type("2")
    tap(player, "Save")
    expect(player.sheet).to_contain_text("Thug Per 3, Default 2")


def test_a_house_rule_is_handed_out(visit):
    gm = visit(gift_link(house_rules=[BLANK._replace(name="Ours")]))
    gm.tap("Add 1 house rule", "Menu", "House rules", "Hand out Ours")
    player = visit(gm.hook("link").input_value().partition("#")[2])
    player.tap("Add 1 house rule")
    expect(player.notice).to_contain_text("Saved 1 house rule")
