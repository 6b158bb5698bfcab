import pytest
from playwright.sync_api import expect

# Sound goes into a recording rather than a speaker.
LISTEN = """window.ticks = [];
navigator.vibrate = (milliseconds) => ticks.push(milliseconds);
window.AudioContext = class extends OfflineAudioContext {
  constructor() {
    super(1, 2 * 44100, 44100);
    window.recording = this;
  }
  async suspend() {}
  async resume() {
    window.wokenBy = window.event?.type ?? "no tap";
  }
};"""
WATCH = "AudioContext = class extends AudioContext { constructor() { window.speaker = super(); } };"
# The loudest sample in each tenth of a second.
LOUDNESS = """async () => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)));
  const samples = (await recording.startRendering()).getChannelData(0).map(Math.abs);
  return Array.from({ length: 20 }, (_, at) => Math.max(...samples.subarray(at * 4410, (at + 1) * 4410)));
}"""


def throw(player, dice, milliseconds):
    player.python(
        "from pyapp.browser import clatter; from pyapp.main import app; "
        f"clatter.play(app.storage.settings, {dice}, {milliseconds})"
    )


def is_silent(player):
    return player.page.evaluate("!window.wokenBy && !ticks.length")


def test_it_is_off_until_switched_on_and_stays_as_it_was_left(phone):
    player = phone(before=LISTEN)
    throw(player, 2, 800)
    assert is_silent(player)
    player.tap("Menu", "Sound and vibration")
    assert player.page.evaluate("[wokenBy, ticks.length]") == ["click", 1]
    assert max(player.page.evaluate(LOUDNESS)) > 0.1
    player.reload()
    assert is_silent(player)
    player.tap("Menu")
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "true")
    player.tap("Sound")
    throw(player, 2, 800)
    assert is_silent(player)


@pytest.mark.parametrize(("dice", "tenths"), [(1, 8), (30, 12)])
def test_the_knocks_die_away_with_the_throw(phone, dice, tenths):
    player = phone(before=LISTEN + "localStorage['tussle:clatter'] = 'on'")
    throw(player, dice, tenths * 100)
    loudness = player.page.evaluate(LOUDNESS)
    assert max(loudness[:2]) > max(loudness[tenths - 2 : tenths]) > 0.005
    assert max(loudness[tenths + 1 :]) == 0


def test_a_laptop_is_offered_only_the_sound_and_plays_it(visit):
    player = visit(before=WATCH)
    player.page.wait_for_timeout(1200)
    assert player.page.evaluate("!window.speaker")
    player.tap("Menu", "Sound")
    expect(player.button("vibration")).to_have_count(0)
    player.page.wait_for_function("() => speaker.currentTime > 0")


def test_the_speaker_is_opened_ahead_of_the_first_throw_and_woken_by_it(visit):
    player = visit(before=WATCH + "localStorage['tussle:clatter'] = 'on'")
    player.page.wait_for_function("() => window.speaker?.state === 'suspended'")
    player.tap("Menu")
    throw(player, 2, 800)
    player.page.wait_for_function("() => speaker.currentTime > 0.5")
