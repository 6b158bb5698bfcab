"""Film a throw for the README: python -m tools.throw_picture

The page's own animations are paused and stepped, so the film is the same on a slow machine.
"""

import io
from collections.abc import Iterator

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tools.bench.rig import Rig
from tools.serve import ROOT

DUEL = "/#rule=contest&name1=Ayla&stat1=Stealth&score1=7&bonus1=3&name2=Guard&stat2=Perception&score2=5"
FRAME_MS = 40
THROW_MS, LANDING_MS, REST_MS = 800, 480, 1400

# Roll, and hold back the timer that would land the dice.
_THROW = """async () => {
  const later = setTimeout;
  window.setTimeout = (call, wait) => (wait >= 800 && wait < 900 ? ((window.land = call), 0) : later(call, wait));
  roll.click();
  while (!document.querySelector("[data-testid=die]")) await new Promise(requestAnimationFrame);
}"""
_AT = "(time) => document.getAnimations().forEach((one) => (one.pause(), (one.currentTime = time)))"


def picture_of(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot()))


def frames_of_a_throw(page: Page, step: int = FRAME_MS) -> Iterator[Image.Image]:
    """From the first frame of the throw to the winner's moment."""
    for script, lasts in ((_THROW, THROW_MS), ("land()", LANDING_MS)):
        page.evaluate(script)
        for time in range(0, lasts + 1, step):
            page.evaluate(_AT, time)
            yield picture_of(page)


if __name__ == "__main__":
    with sync_playwright() as playwright, Rig(playwright) as rig, rig.profile() as profile:
        page = rig.started(profile, DUEL)
        waiting, frames = picture_of(page), list(frames_of_a_throw(page))
    durations = [REST_MS // 2, *[FRAME_MS] * (len(frames) - 1), REST_MS]
    waiting.save(ROOT / "docs/throw.webp", save_all=True, append_images=frames, duration=durations, loop=0, quality=80)
