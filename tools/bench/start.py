"""A first visit, and what must be downloaded for it."""

import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import FloatRect, Page

from pyapp.formats.setups.links import spell
from tools.bench.host import files_in, on_the_wire
from tools.bench.rig import Rig, Rows, interleaved, random_setup
from tools.next_version import build_next_version

STOCK = "/other/stock.html"
FIRST_VISIT_MS = 8000

FORM_IS_UP = """async () => {
  const painted = () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
  const wired = () => performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd;
  while (!painted() || !wired()) await pause(20);
  return Math.max(painted(), wired());
}"""

LAYOUT_SHIFT = """async () => {
  await ready.then(() => pause(500));
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""

# From each real tap that came before Python was ready to the next frame, in which a die must be moving.
WATCH_EARLY_TAPS = """
window.waits = [];
addEventListener("click", ({ isTrusted, timeStamp }) => isTrusted && requestAnimationFrame(() => {
  const moving = document.getAnimations().some(({ effect }) => effect.target.closest(".dice"));
  waits.push([timeStamp, moving ? performance.now() - timeStamp : Infinity]);
}), true);
"""


def first_visit(rig: Rig) -> Rows:
    def visit(path: str, until: str, slow_network: bool = True) -> float:
        with rig.profile() as profile:
            return float(rig.open(profile, path, slowed=4, slow_network=slow_network).evaluate(until))

    for path in ("/", STOCK):  # the host compresses each file once
        with rig.profile() as profile:
            rig.started(profile, path)
    took = interleaved(1, {path: partial(visit, path, "ready") for path in ("/", STOCK)})
    ratio = took[STOCK] / took["/"]
    measured = f"{took['/'] / 1000:.1f} s: {ratio:.2f}× faster than stock ({took[STOCK] / 1000:.1f} s)"
    yield "First visit to `ready`, slow phone", measured, "2× faster", ratio >= 2

    took = interleaved(5, {path: partial(visit, path, FORM_IS_UP) for path in ("/", "/no-scripts.html")})
    ratio = took["/"] / took["/no-scripts.html"]
    measured = f"{took['/']:.0f} ms: {ratio:.2f}× the page with no scripts"
    yield "First visit to a form, slow phone", measured, "1.5×", ratio <= 1.5

    links = (random_setup("contest", 2), random_setup("coc", 5) | {"tie": "actor", "bonus1": "10", "edge2": "1"})
    shift = max(visit(f"/#{spell(link)}", LAYOUT_SHIFT, slow_network=False) for link in links)
    yield "Layout shift when Python arrives", f"{shift:.4f}", "0", shift < 0.00005


def _early_waits(page: Page, roll: FloatRect) -> list[float]:
    """Taps Roll again and again from when the form is up until Python is."""
    page.wait_for_load_state("domcontentloaded")
    while True:
        page.mouse.click(roll["x"] + roll["width"] / 2, roll["y"] + roll["height"] / 2)
        if page.evaluate("document.documentElement.dataset.state") != "loading":
            break
        time.sleep(0.02)
    ready = page.evaluate("ready.then((time) => pause(100).then(() => time))")
    return [wait for tapped, wait in page.evaluate("waits") if tapped < ready]


def early_tap(rig: Rig) -> Rows:
    link = f"/#{spell(random_setup('oac', 2))}"
    with rig.profile() as profile:
        profile.add_init_script(WATCH_EARLY_TAPS)
        with rig.open(profile, link, slow_network=True) as page:
            roll = page.get_by_test_id("roll").bounding_box()
            assert roll
            downloading = _early_waits(page, roll)
        starts = []
        for _ in range(5):
            with rig.open(profile, link) as page:
                starts.append(_early_waits(page, roll))
    usual = median(downloading)
    yield "Tap on Roll to dice moving, while Python downloads", f"{usual:.0f} ms", "100 ms", usual <= 100
    starts = [waits for waits in starts if waits]
    usual, worst = median(wait for waits in starts for wait in waits), median(map(max, starts))
    measured = f"{usual:.0f} ms; at the worst moment {worst:.0f} ms"
    yield "Tap on Roll to dice moving, while Python starts", measured, "100 ms", worst <= 100


def download_sizes(rig: Rig) -> Rows:
    rig.host.sent.clear()
    with rig.profile() as profile:
        rig.started(profile).wait_for_selector("html[data-offline=ready]")
    form = sum(size for path, size in rig.host.sent if path.startswith(("/index", "/assets/boot", "/assets/style")))
    total = sum(size for _, size in rig.host.sent)
    yield "Bytes to a form", f"{form / 1000:.1f} kB", "50 kB", form < 50_000
    yield "Bytes of a first visit, offline copy included", f"{total / 1e6:.3f} MB", "4.0 MB", total <= 4_000_000

    with TemporaryDirectory() as folder:
        updated = files_in(build_next_version(Path(folder))).items()
    changed = {path: new for path, new in updated if rig.host.files.get(path) != new}
    size = sum(len(on_the_wire(Path(path).suffix, new)) for path, new in changed.items())
    parts = {path.rsplit("-", 1)[0] for path in changed if path.startswith("/assets/")}
    only_those = parts == {"/assets/app-table", "/assets/style"}
    yield "Bytes of an update to one Python file and the CSS", f"{size / 1000:.0f} kB", "only their parts", only_those
