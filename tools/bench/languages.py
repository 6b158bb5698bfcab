"""What another language costs, beside English."""

import time
from functools import partial

from playwright.sync_api import BrowserContext

from pyapp.formats.setups.links import spell
from tools.bench.host import Host
from tools.bench.repeat_start import PROBE, STAY
from tools.bench.rig import Rig, Rows, interleaved, random_setup
from tools.bench.start import FIRST_VISIT_MS
from tools.catalogues import TRANSLATED

STARTS = 9


def _visit(profile: BrowserContext, address: str, stay: int = 0) -> float:
    with profile.new_page() as page:
        page.goto(address, wait_until="domcontentloaded")
        took = float(page.evaluate(STAY.format(400, stay)))
    time.sleep(0.5)
    return took


def other_languages(rig: Rig) -> Rows:
    def size(code: str) -> int:
        rig.host.sent.clear()
        with rig.profile() as profile:
            rig.started(profile, f"/#lang={code}").wait_for_selector("html[data-offline=ready]")
        return sum(size for _, size in rig.host.sent)

    sizes = {code: size(code) for code in TRANSLATED}
    largest = max(sizes, key=sizes.__getitem__)
    total = sizes[largest]
    yield (
        f"Bytes of a first visit in `{largest}`, the largest language",
        f"{total / 1e6:.3f} MB",
        "4.0 MB",
        total <= 4e6,
    )

    site = f"{Host(PROBE).url}/#{spell(random_setup('oac', 2))}"
    with rig.profile() as english, rig.profile() as other:
        visits = {"en": partial(_visit, english, site), largest: partial(_visit, other, f"{site}&lang={largest}")}
        for visit in visits.values():
            visit(FIRST_VISIT_MS)
        took = interleaved(STARTS, visits)
    measured = f"{took['en']:.0f} → {took[largest]:.0f} ms: {took[largest] / took['en']:.2f}×"
    yield f"A later visit to the first Roll judged, in `{largest}` beside English", measured, "", None
