import pytest
from playwright.sync_api import expect

from tests.e2e.access import LONG_NAME, faults_in_view


def every_view(player, name):
    """Walks through the table and its sheets, and yields at each thing there is to see."""
    yield "empty"
    player.tap_roll()
    yield "errors"
    player.follow(
        f"rule=coc&tie=reroll&mode=each&name1={name}&stat1={name}&score1=60&bonus1=5&edge1=1&dice1=51,61"
        f"&name2={name}&score2=60&dice2=50&score3=5&dice3=99"
    )
    yield "real dice"
    player.tap_roll()
    yield "asking"
    player.roll()
    yield "one against each"
    player.follow("&".join(f"score{seat}=0&dice{seat}=5,5,5,5,{seat}" for seat in range(1, 13)))
    player.roll()
    player.find(".chance button").first.wait_for()  # it comes with the odds
    yield "twelve"
    player.follow(f"name1={name}&score1=9&score2=9&score3=9&mode=sides&side2=a&need=all&first=9&tie=actor&bonus=1")
    yield "a slip"
    player.tap("Ignore it")
    player.roll()
    yield "a series between sides"
    player.follow(f"rule=contest&name1={name}&stat1={name}&score1=7&bonus1=12&name2=Troll&score2=5&dice1=6,6")
    player.roll()
    yield "result"
    for sheet in ("Amend", "Bonus 2", "Options", "Menu"):
        player.tap(sheet)
        yield sheet
        player.close()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_any_view(visit, scheme):
    player = visit(color_scheme=scheme, height=1400)
    assert {view: faults for view in every_view(player, "Ayla") if (faults := faults_in_view(player))} == {}


@pytest.mark.parametrize(("width", "height", "text"), [(320, 568, "100%"), (320, 568, "200%"), (667, 320, "100%")])
def test_every_view_fits_with_long_names_and_has_44_px_targets(visit, width, height, text):
    player = visit(width=width, height=height)
    player.page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", text)
    views = every_view(player, LONG_NAME)
    assert {view: faults for view in views if (faults := faults_in_view(player, axe=False))} == {}


def test_a_contest_by_keyboard_alone_is_announced_once_and_focus_stays_put(visit):
    player = visit(reduced_motion="no-preference")
    keys = player.page.keyboard

    def tab_to(control):
        for _ in range(20):
            keys.press("Tab")
            if control.evaluate("(control) => control === document.activeElement"):
                return
        pytest.fail("It cannot be reached by Tab")

    player.page.evaluate(
        """() => {
          window.spoken = [];
          for (const region of document.querySelectorAll("main :is([role=status], [role=alert])"))
            new MutationObserver(() => region.textContent && spoken.push(region.textContent))
              .observe(region, { childList: true, subtree: true, characterData: true });
        }"""
    )
    for name, score in (("score1", "18"), ("score2", "10")):
        tab_to(player.field(name))
        keys.type(score)
    keys.press("Enter")
    player.winner(1)
    expect(player.field("score2")).to_be_focused()
    assert player.page.evaluate("spoken") == [player.verdict.text_content()]

    options = player.button("Options")
    tab_to(options)
    keys.press("Enter")
    tab_to(player.button("Best of 3"))
    keys.press("Enter")
    expect(player.button("Best of 5")).to_be_focused()
    keys.press("Escape")
    expect(options).to_be_focused()
    tab_to(player.hook("roll"))
    keys.press("Space")
    player.winner(2)
    expect(player.hook("roll")).to_be_focused()
