"""The browser, the host and the clock that every measurement shares."""

import random
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright, ViewportSize

from pyapp.games import game
from tools.bench.host import Host
from tools.chromium import QUIET, on_path

type Row = tuple[str, str, str, bool | None]  # what, measured, target, whether it holds
type Rows = Iterator[Row]

PHONE: ViewportSize = {"width": 390, "height": 664}
SLOW_NETWORK = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1.5e6 / 8}
NAMES = ("Ayla", "Brannoc", "Guard", "Troll", "Mirelle", "Goblin", "Žofie", "Old Tam", "Captain Roe", "Wolf")
NOTATIONS = ("2d6+1d8", "4d6kh3", "3d6!", "2d20kl1+4", "1d12+1d4")

WATCH = """
window.ready = new Promise((resolve) => new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") resolve(performance.now());
}).observe(document, { attributeFilter: ["data-state"], subtree: true }));

window.pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// The app's handler, then style and layout: all that stands between an event and the next paint.
window.cost = (act) => {
  const start = performance.now();
  act();
  document.body.getBoundingClientRect();
  return performance.now() - start;
};

// Stamped a second apart, so that none counts as a double tap.
let taps = 0;
window.tap = (selector) => document.querySelector(selector).dispatchEvent(
  Object.defineProperty(new MouseEvent("click", { bubbles: true }), "timeStamp", { value: 1000 * ++taps }));

window.says = (selector, words) => words.test(document.querySelector(selector).textContent);

window.type = (name, value) => {
  const input = document.querySelector(`[name=${name}]`);
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
};

// From an act until `done`, and the longest that the page was deaf meanwhile.
window.until = async (act, done) => {
  const start = performance.now();
  let blocked = cost(act);
  for (let last = performance.now(); !done(); last = performance.now()) {
    await pause(0);
    blocked = Math.max(blocked, performance.now() - last);
  }
  document.body.getBoundingClientRect();
  return [performance.now() - start, blocked];
};
"""


class Rig(ExitStack):
    def __init__(self, playwright: Playwright) -> None:
        super().__init__()
        self.chromium = playwright.chromium
        self.browser = self.enter_context(self.chromium.launch(executable_path=on_path(), args=QUIET))
        self.host = Host()

    @contextmanager
    def profile(self) -> Iterator[BrowserContext]:
        """On disk, as a player's is: only there does Chromium keep compiled code between visits."""
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            launch = self.chromium.launch_persistent_context
            with launch(folder, executable_path=on_path(), args=QUIET, viewport=PHONE) as context:
                context.add_init_script(WATCH)
                context.set_default_timeout(180_000)
                yield context

    def open(self, profile: BrowserContext, path: str = "/", *, slowed: int = 1, slow_network: bool = False) -> Page:
        page = profile.new_page()
        devtools = profile.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        if slow_network:
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        page.goto(self.host.url + path, wait_until="commit")
        return page

    def started(self, profile: BrowserContext, path: str = "/", *, slowed: int = 1) -> Page:
        """Ready, and for as long as it takes a thumb to get to the screen."""
        page = self.open(profile, path, slowed=slowed)
        page.evaluate("ready.then(() => pause(400))")
        return page

    def time_to_ready(self, profile: BrowserContext, path: str = "/", *, slowed: int = 1) -> float:
        with self.started(profile, path, slowed=slowed) as page:
            taken = float(page.evaluate("ready"))
        time.sleep(0.5)  # for the page's process to go, and its background compiling with it
        return taken


def interleaved(runs: int, contenders: Mapping[str, Callable[[], float]]) -> dict[str, float]:
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(runs):
        for name, run in contenders.items():
            times[name].append(run())
    return {name: median(taken) for name, taken in times.items()}


def random_setup(rule: str, seats: int) -> dict[str, str]:
    """Scores that are close enough together for everyone to have a chance."""
    chosen = game(rule)
    usual = chosen.usual_score
    reach = max(seats // 2, usual // 2, 3)
    lowest = usual - reach if usual == 0 else max(usual - reach, 1)
    scores = random.sample(range(lowest, lowest + 2 * reach + 1), seats)
    if chosen.score_choices:
        scores = random.choices(chosen.score_choices, k=seats)
    fields = {"rule": rule}
    for seat, score in enumerate(scores, 1):
        fields |= {f"name{seat}": random.choice(NAMES), f"score{seat}": str(score)}
        if chosen.rule.takes_notation:
            fields[f"roll{seat}"] = random.choice(NOTATIONS)
    return fields
