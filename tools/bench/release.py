"""The start and the taps beside those of the latest release, turn about in one run."""

import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page

from pyapp.formats.setups.links import spell
from tools.bench.host import Host
from tools.bench.library import PASTE, PRESS, TYPE, a_campaign
from tools.bench.repeat_start import PROBE, STAY
from tools.bench.rig import Rig, Rows, random_setup
from tools.bench.start import FIRST_VISIT_MS
from tools.bench.taps import LINK, ROLL, duels_to_time, time_of_a_key
from tools.releases import LATEST, build_release
from tools.serve import ROOT

NOISE = 1.05  # two runs of one build differ by as much
STARTS = 15
NEW_SINCE = ("troika-versus",)

type Times = dict[str, dict[Path, list[float]]]  # by row and by site


def beside_the_release(rig: Rig) -> Rows:
    times: Times = defaultdict(lambda: defaultdict(list))
    with TemporaryDirectory() as folder, ExitStack() as stack:
        then, now = build_release(LATEST, Path(folder)), ROOT / "dist"
        profiles = {site: stack.enter_context(rig.profile()) for site in (then, now)}
        _starts(profiles, times)
        urls = {site: Host(folder=site).url for site in profiles}
        _taps(profiles, urls, times)
        _seating(profiles, urls, times)
    for what, by_site in times.items():
        average = geometric_mean if "all games" in what else median
        old, new = average(by_site[then]), average(by_site[now])
        yield f"{what}, beside {LATEST}", f"{old:.1f} → {new:.1f} ms: {new / old:.2f}×", "no slower", new <= NOISE * old


def _starts(profiles: dict[Path, BrowserContext], times: Times) -> None:
    link = spell(random_setup("oac", 2))
    urls = {site: f"{Host(PROBE, site).url}/#{link}" for site in profiles}
    for visit in range(STARTS + 1):
        for site, profile in profiles.items():
            with profile.new_page() as page:
                page.goto(urls[site], wait_until="domcontentloaded")
                took = page.evaluate(STAY.format(400, 0 if visit else FIRST_VISIT_MS))
            if visit:
                times["A later visit to the first Roll judged"][site].append(took)
            time.sleep(0.5)


def _in_turn(profiles: dict[Path, BrowserContext], turn: int) -> list[tuple[Path, BrowserContext]]:
    """Each goes first as often as the other: a single tap just after a start is short enough for the order to tell."""
    pairs = list(profiles.items())
    return pairs[::-1] if turn % 2 else pairs


def _started(profile: BrowserContext, url: str, slowed: int = 1) -> Page:
    page = profile.new_page()
    page.goto(url)
    page.evaluate("ready.then(() => pause(400))")
    profile.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
    return page


def _taps(profiles: dict[Path, BrowserContext], urls: dict[Path, str], times: Times) -> None:
    for site, profile in profiles.items():
        with _started(profile, urls[site]) as page:
            page.wait_for_timeout(FIRST_VISIT_MS)
    for turn in range(2 * STARTS):
        link = spell(random_setup("oac", 2))
        for site, profile in _in_turn(profiles, turn):
            with _started(profile, f"{urls[site]}/#{link}") as page:
                times["The first Roll after a start"][site].append(page.evaluate(ROLL))
    duels = [fields for fields in duels_to_time().values() if fields["rule"] not in NEW_SINCE]
    for slowed in (1, 4):
        with ExitStack() as stack:
            pages = {site: stack.enter_context(_started(one, urls[site], slowed)) for site, one in profiles.items()}
            for fields in duels:
                for site, page in pages.items():
                    if slowed == 1:
                        times["Key press to odds, all games"][site].append(time_of_a_key(page, fields))
                        continue
                    page.evaluate(LINK, spell(fields))
                    took = median(page.evaluate(ROLL) for _ in range(5))
                    times["Roll with the CPU slowed 4×, all games"][site].append(took)


def _seating(profiles: dict[Path, BrowserContext], urls: dict[Path, str], times: Times) -> None:
    table, names = a_campaign(12)
    for site, profile in profiles.items():
        with _started(profile, urls[site]) as page:
            page.evaluate(PRESS, "Who")
            if not page.locator("#sheet textarea").count():  # only a first Who goes straight there
                page.evaluate(PRESS, "Paste characters")
            page.evaluate(PASTE, table)
            page.evaluate(PRESS, "Add 12")
            page.wait_for_timeout(500)
    for turn, name in enumerate(names[:8]):
        typing = [name[:length] for length in range(1, 6)]
        for site, profile in _in_turn(profiles, turn):
            with _started(profile, urls[site]) as page:
                times["Who, first opened"][site].append(page.evaluate(PRESS, "Who"))
                times["A key in Who"][site] += [page.evaluate(TYPE, ["find", typed]) for typed in typing]
                times["A pick in Who"][site].append(page.evaluate(PRESS, name))
                page.evaluate(PRESS, "Done")
                times["A key in a name"][site] += [page.evaluate(TYPE, ["name2", typed]) for typed in typing]
