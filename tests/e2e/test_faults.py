import json
from collections import Counter

from playwright.sync_api import expect

from pyapp.core.dice.die import d
from pyapp.storage.fairness import Column, chance_of_such_a_spread

DUEL = "rule=contest&name1=Ayla&score1=50&score2=0"
BLOCKED = """for (const name of ["localStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; ) try { localStorage[`other:${n++}`] = "x".repeat(size); } catch { size >>= 1; }
}"""


def test_with_storage_blocked_it_rolls_and_says_what_is_not_saved(visit):
    player = visit(DUEL, before=BLOCKED)
    assert player.roll() == "1"
    player.keeps(1)
    expect(player.find("#unsaved")).to_contain_text("not saved")


def test_with_storage_filled_by_another_app_it_rolls_and_loses_nothing(visit):
    player = visit(DUEL)
    player.roll()
    player.page.evaluate(FILL_STORAGE)
    before = player.stored()
    assert player.roll() == "1"
    expect(player.find("#unsaved")).to_contain_text("not saved")
    assert player.stored().items() >= before.items()
    player.tap("Backup")
    with player.page.expect_download() as download:
        player.tap("Export everything")
    assert len(json.loads(download.value.path().read_text())["contests"]) == 2


def test_values_that_cannot_be_read_do_not_stop_a_roll_and_are_not_overwritten(visit):
    player = visit(DUEL)
    player.roll()
    whole = next(value for key, value in player.stored().items() if key.startswith("tussle:c:"))
    strangers = {
        "tussle:c:1900000000000001": whole[:-8],
        "tussle:c:1900000000000002": whole.replace("v=2", "v=9"),
        "tussle:c:1900000000000003": "{]",
        "tussle:c:what": "?",
        "tussle:character:1900000000000004": '{"v":"9"}',
        "tussle:rule:1900000000000005": "[1",
        "tussle:theme": "plaid",
        "tussle:awake": "?",
        "tussle:form": "v=9&rule=chess&end",
    }
    player.page.evaluate("(values) => Object.assign(localStorage, values)", strangers)
    player.reload().follow(DUEL)
    assert player.reload().roll() == "1"
    for sheet in ("History", "Who", "Rule", "Menu"):
        player.tap(sheet)
        player.close()
    assert player.page.evaluate("({ ...localStorage })").items() >= strangers.items()


def test_two_tabs_that_roll_in_turn_both_keep_every_roll(visit):
    one = visit(DUEL)
    other = visit(profile=one.page.context)
    for player in (one, other, one, other):
        player.roll()
    for player in (one, other):
        player.keeps(4)


def test_a_tab_closed_in_mid_roll_has_saved_the_contest(visit):
    player = visit(DUEL, reduced_motion="no-preference")
    player.hook("roll").click()
    player.page.close()
    visit(profile=player.page.context).keeps(1)


def test_an_unexpected_exception_leaves_a_message_and_a_working_page(visit, complaints):
    player = visit(DUEL)
    player.python("import pyapp.formats.setups.form as form; play, form.play = form.play, lambda *_: 1 / 0")
    player.tap_roll()
    expect(player.notice).to_contain_text("Something went wrong")
    assert "ZeroDivisionError" in complaints.pop()
    player.python("form.play = play")
    assert player.roll() == "1"


def test_each_die_is_fair_through_the_browsers_generator_and_no_two_loads_agree(visit):
    def thrown(player, sides):
        code = f"from pyapp.main import app\nstr([1 + app.random_below({sides}) for _ in range(10_000)])"
        return json.loads(player.python(code))

    player = visit()
    for sides in (3, 4, 6, 7, 8, 10, 12, 20, 100):
        counts = Counter(thrown(player, sides))
        assert sorted(counts) == list(d(sides).faces)
        assert chance_of_such_a_spread([Column("", seen, 1 / sides) for seen in counts.values()]) > 1e-7
    assert thrown(visit(), 20) != thrown(visit(), 20)
