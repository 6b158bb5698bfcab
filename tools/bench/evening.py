"""Three evenings on a phone, in taps, keystrokes and scrolls."""

from collections import Counter
from types import ModuleType

from playwright.sync_api import Page

from tools.bench.evenings import first, second, third
from tools.bench.rig import Rig, Rows
from tools.bench.thumb import SCREEN, Thumb

MOST_TO_PREPARE = 6
EVENINGS = {"first": (first, 57), "second": (second, 85), "third": (third, None)}  # each with the most taps for it


def play(page: Page, evening: ModuleType) -> tuple[Counter[str], dict[str, Counter[str]]]:
    """The counts for pasting its characters, and for each scene."""
    gm = Thumb(page)
    gm.paste_characters(evening.CHARACTERS)
    prepared = gm.take_counts()
    evening.before(gm)
    return prepared, {scene: gm.take_counts() for scene in evening.scenes(gm)}


def evening(rig: Rig) -> Rows:
    per_roll = []
    for name, (script, most) in EVENINGS.items():
        with rig.profile() as profile, rig.started(profile) as page:
            page.set_viewport_size(SCREEN)
            prepared, played = play(page, script)
        if script is first:
            holds = prepared["taps"] <= MOST_TO_PREPARE and not prepared["scrolls"]
            yield "Preparing 12 characters", _in_words(prepared), f"{MOST_TO_PREPARE} taps", holds
        total = sum(played.values(), Counter[str]())
        per_roll.append(total["taps"] / total["rolls"])
        what = f"The {name} evening, of {total['rolls']} rolls"
        if most:
            yield what, _in_words(total), f"{most} taps, no scrolling", total["taps"] <= most and not total["scrolls"]
        else:
            yield what, _in_words(total), "", None
        yield "Its taps, scene by scene", ", ".join(f"{scene} {one['taps']}" for scene, one in played.items()), "", None
    yield "Taps for a roll, in the worst of the three", f"{max(per_roll):.1f}", "", None


def _in_words(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[what]} {what}" for what in ("taps", "keystrokes", "scrolls"))
