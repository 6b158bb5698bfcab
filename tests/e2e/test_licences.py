import pytest
from playwright.sync_api import expect

from tests.e2e.test_offline import clear_http_cache, installed
from tests.phones import HOME_SCREEN, iphone


def offline_menu(player, host):
    clear_http_cache(installed(player))
    host.stop()
    player.tap("Menu")
    return player


@pytest.mark.breaks_things
def test_the_licences_open_with_no_server(visit, host):
    player = offline_menu(visit(), host)
    with player.page.context.expect_page() as opened:
        player.press(player.sheet.get_by_role("link", name="Licences"))
    expect(opened.value.locator("body")).to_contain_text("Tussle includes the software below.")


@pytest.mark.breaks_things
def test_on_the_ios_home_screen_they_open_in_a_sheet_with_a_way_back(phone, host):
    player = offline_menu(phone(user_agent=iphone(), before=HOME_SCREEN), host)
    player.tap("Licences")
    expect(player.sheet).to_contain_text("LLVM Exceptions")
    assert not player.scrolls_sideways()
    player.tap("Back")
    expect(player.button("Characters")).to_be_visible()


@pytest.mark.breaks_things
def test_licences_that_cannot_be_had_get_a_message(phone, host):
    host.errors = {"notices": 503}
    player = phone(user_agent=iphone(), before=HOME_SCREEN)
    player.tap("Menu", "Licences")
    expect(player.errors).to_contain_text("could not be downloaded")
    expect(player.errors).to_be_in_viewport()
