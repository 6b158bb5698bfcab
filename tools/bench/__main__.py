"""Print the speed table: python -m tools.bench [GROUP ...]"""

import os
import platform
import sys

from playwright.sync_api import sync_playwright

from tools.bench import (
    cards,
    evening,
    history,
    languages,
    library,
    odds,
    release,
    repeat_start,
    sealed,
    start,
    taps,
    throws,
    worst_data,
    worst_dice,
)
from tools.bench.rig import Rig

GROUPS = {
    "start": repeat_start.repeat_start,
    "engines": repeat_start.other_engines,
    "release": release.beside_the_release,
    "first": start.first_visit,
    "early": start.early_tap,
    "bytes": start.download_sizes,
    "languages": languages.other_languages,
    "taps": taps.taps,
    "odds": taps.crowded_odds,
    "worst-dice": worst_dice.worst_dice,
    "icepool": odds.beside_icepool,
    "throws": throws.throws,
    "scene": throws.scene,
    "sealed": sealed.sealed_roll,
    "evening": evening.evening,
    "characters": library.many_characters,
    "cards": cards.page_of_cards,
    "history": history.long_history,
    "worst-data": worst_data.worst_data,
    "memory": taps.memory,
}

chosen = sys.argv[1:] or list(GROUPS)
if unknown := set(chosen) - set(GROUPS):
    sys.exit(f"No such group: {', '.join(unknown)}. Pick from: {', '.join(GROUPS)}")

with sync_playwright() as playwright, Rig(playwright) as rig:
    print(f"Chromium {rig.browser.version}, Python {platform.python_version()}, {os.cpu_count()} cores\n")
    print("| What | Measured | Target | Holds |\n|---|---|---|---|")
    for group in chosen:
        for what, measured, target, holds in GROUPS[group](rig):
            print(
                f"| {what} | {measured} | {target} | {'' if holds is None else 'yes' if holds else 'missed'} |",
                flush=True,
            )
