"""An on-screen keyboard, as iOS and Android each report one."""

import pytest
from playwright.sync_api import expect

from tests.phones import ANDROID, IPHONE_CHAT, KEYBOARD, iphone

DUEL = "rule=contest&score1=50&score2=3"
CROWD = "rule=contest&" + "&".join(f"score{seat}={seat * 20}" for seat in range(1, 9))
# The screen, and the height that the keyboard leaves of it.
SCREENS = [(390, 664, 350), (320, 548, 250), (844, 340, 130)]

IS_IN_VIEW = """(element) => {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  const { offsetTop, height } = visualViewport;
  const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
  return top >= offsetTop - 1 && bottom <= offsetTop + height + 1 && isOnTop(top + 4) && isOnTop(bottom - 4);
}"""


def in_view(*controls):
    return all(control.evaluate(IS_IN_VIEW) for control in controls)


def show_only(player, **view):
    player.page.evaluate("(view) => showOnly(view)", view)


@pytest.fixture(params=["iOS", "Android"])
def typing(request, phone):
    """Opens a link. The player gets `keyboard(height)`, which leaves so much of the screen."""
    is_ios = request.param == "iOS"

    def typing(link, width=390, height=664):
        player = phone(link, width=width, height=height, before=KEYBOARD, user_agent=iphone() if is_ios else ANDROID)

        def keyboard(left):
            show_only(player)  # a frame passes before it opens
            if is_ios:
                show_only(player, height=left, offsetTop=(height - left) // 2)
            else:
                player.page.set_viewport_size({"width": width, "height": left})
                show_only(player)

        player.keyboard = keyboard
        return player

    return typing


@pytest.mark.parametrize(("width", "height", "left"), SCREENS)
def test_the_field_roll_and_then_the_result_stay_in_view(typing, width, height, left):
    player = typing(DUEL, width, height)
    for link, last, winner, rolls in ((DUEL, "score2", "1", 1), (CROWD, "score8", "8", 2)):
        if rolls > 1:
            player.follow(link)
        roll_was_at = player.hook("roll").bounding_box()
        player.field(last).tap()
        player.keyboard(left)
        assert in_view(player.field(last), player.hook("roll"))
        assert not player.scrolls_sideways()
        player.field("name1").focus()  # the keyboard's own arrows
        show_only(player)
        assert in_view(player.field("name1"), player.hook("roll"))
        assert player.roll() == winner
        assert in_view(player.find(".verdict-bar"))
        player.keyboard(height)
        assert player.hook("roll").bounding_box() == roll_was_at


@pytest.mark.parametrize(("width", "height", "left"), SCREENS)
def test_a_sheets_field_and_buttons_stay_in_view(typing, width, height, left):
    player = typing(DUEL, width, height)
    player.tap("Menu", "Characters", "New character")
    field = player.sheet.get_by_role("textbox").last
    field.tap()
    player.keyboard(left)
    assert in_view(field, player.find("#sheet-foot .primary"), player.button("Close", exact=True))


def test_a_notice_does_not_cover_the_field(phone):
    player = phone(CROWD, before=KEYBOARD, user_agent=IPHONE_CHAT)
    player.roll()
    player.field("score6").tap()
    show_only(player, height=300)
    assert in_view(player.field("score6"), player.find(".notice"), player.hook("roll"))


def test_the_page_follows_the_view_as_ios_slides_it(phone):
    player = phone(DUEL, before=KEYBOARD)
    player.field("score1").tap()
    show_only(player, height=350)
    show_only(player, offsetTop=314)
    assert in_view(player.field("score1"), player.hook("roll"))


def test_a_roll_puts_the_keyboard_away(phone):
    like_safari = "addEventListener('mousedown', (event) => event.target.closest('button') && event.preventDefault());"
    player = phone(DUEL, before=KEYBOARD + like_safari)
    player.field("score1").tap()
    player.roll()
    expect(player.hook("roll")).to_be_focused()
    player.field("score1").tap()
    show_only(player, height=350)
    player.page.keyboard.press("Enter")
    player.winner(2)
    expect(player.hook("roll")).to_be_focused()


def test_a_pinch_or_a_smaller_window_is_no_keyboard(visit):
    player = visit(DUEL, before=KEYBOARD)
    player.field("score1").click()
    show_only(player)
    player.page.set_viewport_size({"width": 390, "height": 400})
    show_only(player)
    assert player.button("Menu").is_visible()
    show_only(player, height=200, scale=2)
    assert player.button("Menu").is_visible()
    player.page.keyboard.press("Enter")
    player.winner(1)
    expect(player.field("score1")).to_be_focused()


def test_chrome_is_asked_to_shrink_the_page(visit):
    assert "interactive-widget=resizes-content" in visit().find("meta[name=viewport]").get_attribute("content")
