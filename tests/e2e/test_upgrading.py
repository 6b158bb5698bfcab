"""Each release, built from its commit and used for a while, meets this build."""

import re

import pytest
from playwright.sync_api import expect

from tests.hosting import DIST
from tools.releases import LATEST, build_release


def built(commit, folder):
    try:
        return build_release(commit, folder)
    except LookupError as why:
        pytest.skip(f"the upgrade is untested: {why}")


def update(player, host):
    host.folder = DIST
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with player.page.expect_navigation(timeout=60_000):
        player.find("#update").click(timeout=60_000)
    return player.wait_for()


def play_an_evening(player):
    """Through the released page's own controls."""
    assert player.roll() == "1"
    player.follow("rule=oac&name1=Mirelle&stat1=Muscle&score1=18&name2=Troll&score2=14&dice1=10&dice2=11")
    assert player.roll() == "1"
    player.tap("Characters and more for seat 1", "Save")
    player.page.keyboard.press("Escape")
    player.keeps(2)


@pytest.mark.breaks_things
def test_the_update_arrives_and_everything_is_still_there(visit, host, tmp_path):
    host.folder = built("e266218", tmp_path)
    player = visit("rule=contest&name1=Ayla&score1=50&name2=Guard&score2=0")
    expect(player.find("#offline")).to_have_text("Ready for offline use")
    play_an_evening(player)
    stored = player.stored()
    assert any("character:" in key for key in stored)

    page = update(player, host).find("html")
    assert f'data-version="{page.get_attribute("data-version")}"' in (DIST / "index.html").read_text()
    expect(page).to_have_attribute("data-offline", "ready")
    assert stored.items() <= player.stored().items()

    host.stop()
    player.reload().keeps(2)
    expect(player.field("name1")).to_have_value("Mirelle")
    player.tap("History")
    for headline in ("Ayla wins", "Mirelle wins"):
        expect(player.sheet).to_contain_text(re.compile(headline.replace(" ", r"\W+")))
    player.close()
    player.tap("Menu", "Characters")
    expect(player.sheet).to_contain_text("Muscle 18")
    player.close()
    player.roll()
    player.keeps(3)


@pytest.mark.breaks_things
def test_the_history_characters_series_and_waiting_dice_of_the_last_release_go_on(visit, host, tmp_path):
    host.folder = built(LATEST, tmp_path)
    player = visit("name1=Ayla&score1=18&name2=Troll&score2=10&first=3&dice1=2&dice2=9")
    assert player.roll() == "1"
    player.tap("Menu", "Characters", "Paste characters")
    player.sheet.locator("textarea").fill("Mirelle: Muscle 18, Wits 9")
    player.tap("Add 1")
    while player.find("dialog[open]").count():
        player.page.keyboard.press("Escape")
    player.tap("Swap", "Real dice")
    player.page.keyboard.type("412")
    player.tap_roll()
    expect(player.verdict).to_contain_text("A tie")
    expect(player.find("html")).to_have_attribute("data-offline", "ready")

    expect(update(player, host).hook("series-2")).to_have_attribute("data-wins", "1")
    for name, face in (("Troll", "9"), ("Ayla", "3")):
        player.page.get_by_label(f"Die 1 of {name}").fill(face)
    assert (player.roll(), player.faces(1), player.faces(2)) == ("2", [4, 9], [12, 3])
    expect(player.hook("series-2")).to_have_attribute("data-wins", "2")

    host.stop()
    player.reload().keeps(2)
    player.tap("Menu", "Characters")
    expect(player.sheet).to_contain_text(re.compile(r"Mirelle\W+Muscle\W18\W+Wits\W9"))
