"""A start on a later visit, up to the first Roll judged, beside an empty stock PyScript page, in three engines."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from statistics import median

from selenium.webdriver.remote.webdriver import WebDriver

from pyapp.formats.setups.links import spell
from tools import browsers
from tools.bench.host import Host
from tools.bench.rig import Rig, Row, Rows, interleaved, random_setup
from tools.bench.start import FIRST_VISIT_MS, STOCK

# The tap is judged inside its own event, which the count of contests confirms.
PROBE = """
window.judged = new Promise((resolve, reject) => new MutationObserver(() => {
  if (document.documentElement.dataset.state !== "ready") return;
  const [roll, history] = ["roll", "history"].map((hook) => document.querySelector(`[data-testid=${hook}]`));
  const before = history?.dataset.count;
  roll?.click();
  document.body.getBoundingClientRect();
  if (roll && history.dataset.count === before) reject(new Error("The tap on Roll was not judged"));
  resolve(performance.now());
}).observe(document, { attributeFilter: ["data-state"], subtree: true }));
"""
SHORT_VISIT_MS = 400

# Opens the address in a new tab, stays until so many milliseconds after it was opened, and gives the time to start.
type Visit = Callable[[str, int], float]
type Profile = Callable[[], AbstractContextManager[Visit]]
STAY = "judged.then((took) => new Promise((done) => setTimeout(done, Math.max({}, {} - performance.now()), took)))"


@contextmanager
def in_chromium(rig: Rig) -> Iterator[Visit]:
    def visit(url: str, stay: int) -> float:
        with profile.new_page() as page:
            page.goto(url, wait_until="domcontentloaded")
            return float(page.evaluate(STAY.format(SHORT_VISIT_MS, stay)))

    with rig.profile() as profile:
        yield visit


@contextmanager
def in_selenium(launch: Callable[[], AbstractContextManager[WebDriver]]) -> Iterator[Visit]:
    def visit(url: str, stay: int) -> float:
        home = driver.current_window_handle
        driver.switch_to.new_window("tab")
        driver.get(url)
        took = driver.execute_script(f"return {STAY.format(SHORT_VISIT_MS, stay)}")
        driver.close()
        driver.switch_to.window(home)
        return float(took)

    with launch() as driver:
        driver.set_script_timeout(120)
        yield visit


def compared(what: str, goal: int, tussle: float, stock: float) -> Row:
    ratio = stock / tussle
    return what, f"{tussle:.0f} ms: {ratio:.2f}× faster than stock ({stock:.0f} ms)", f"{goal}× faster", ratio >= goal


def in_engine(engine: str, profile: Profile, host: Host, profiles: int, goal: int) -> Rows:
    def again(name: str) -> float:
        time.sleep(0.5)  # for the last page's process to go, and its background compiling with it
        return visits[name](urls[name], 0)

    second: dict[str, list[float]] = {"tussle": [], "stock": []}
    for left in reversed(range(profiles)):
        urls = {"tussle": f"{host.url}/#{spell(random_setup('oac', 2))}", "stock": host.url + STOCK}
        with ExitStack() as stack:
            # A browser each: in a shared one, a page can inherit the compiled code of the page before it.
            visits = {name: stack.enter_context(profile()) for name in urls}
            for name, url in urls.items():
                visits[name](url, FIRST_VISIT_MS)
            for name in urls:
                second[name].append(again(name))
            if not left:
                settled = interleaved(profiles + 2, {name: partial(again, name) for name in urls})
    yield compared(f"Second visit to the first Roll judged, {engine}", goal, *map(median, second.values()))
    yield compared(f"The same on later visits, {engine}", goal, *settled.values())


def repeat_start(rig: Rig) -> Rows:
    host = Host(PROBE)
    yield from in_engine("Chromium", partial(in_chromium, rig), host, profiles=3, goal=7)


def other_engines(rig: Rig) -> Rows:
    host = Host(PROBE)
    for engine, launch in (("Firefox", browsers.firefox), ("WebKit", browsers.webkit)):
        try:
            yield from in_engine(engine, partial(in_selenium, launch), host, profiles=2, goal=6)
        except FileNotFoundError as missing:
            yield f"Repeat start, {engine}", f"not measured: {missing}", "6× faster", None
