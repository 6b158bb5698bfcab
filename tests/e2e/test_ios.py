"""Chromium, saying of itself what an iPhone would."""

import pytest
from playwright.sync_api import expect

from tests.phones import ANDROID, HOME_SCREEN, iphone, mac

SURE_WIN = "rule=contest&score1=50&score2=0"
IPAD = """for (const [name, value] of Object.entries({ platform: "MacIntel", maxTouchPoints: 5 })) {
  Object.defineProperty(navigator, name, { value });
}"""
# Python can call C functions through a second module, which uses wasm's garbage collection. That crashes iOS 18.
COUNT_TRAMPOLINES = """window.trampolines = 0;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...given) {
    super(...given);
    trampolines += "trampoline_call" in this.exports;
  }
};"""


@pytest.mark.parametrize(
    ("user_agent", "before", "trampolines"),
    [(iphone(), "", 0), (mac(), IPAD, 0), (ANDROID, "", 1)],
    ids=["iPhone", "iPad", "Android"],
)
def test_python_starts_on_ios_without_the_module_that_crashes_it(phone, user_agent, before, trampolines):
    player = phone(SURE_WIN, user_agent=user_agent, before=before + COUNT_TRAMPOLINES)
    assert player.roll() == "1"
    assert player.page.evaluate("trampolines") == trampolines


@pytest.mark.parametrize(
    ("version", "before", "offered"), [("18.3", HOME_SCREEN, 0), ("18.4", HOME_SCREEN, 1), ("18.3", "", 1)]
)
def test_the_screen_is_offered_to_stay_awake_only_where_it_will(phone, version, before, offered):
    player = phone(user_agent=iphone(version.replace(".", "_"), f"Version/{version} Safari/604.1"), before=before)
    player.tap("Menu")
    expect(player.button("Backup")).to_be_visible()
    expect(player.button("Keep the screen awake")).to_have_count(offered)
