"""A long history beside a short one and an empty one, and as long a one in Recently deleted."""

import json
import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from statistics import median

from playwright.sync_api import BrowserContext, FilePayload, Page

from pyapp.core.work import finish
from pyapp.formats.contests.stored import new_contest
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.links import spell
from pyapp.games import IDS, game
from pyapp.storage.parts import pack
from tools.bench.rig import NAMES, Rig, Rows, interleaved, random_setup
from tools.bench.start import FIRST_VISIT_MS
from tools.bench.taps import ROLL

LONG = 10_000
SIZES = (1000, LONG)
RECORDS_MS = 1000
EXTRAS = [f"{name} {number}" for name in NAMES for number in range(1, 21)]

PRESS = """window.press = (words) => [...document.querySelectorAll("#sheet button")]
  .find((button) => button.textContent.startsWith(words)).click(); null"""
SCREENFUL = "() => document.querySelectorAll('#sheet li').length >= 8"
OPEN_HISTORY = "tap('[data-testid=history]')"
OPEN_BACKUP = "tap('[data-action=menu]'); press('Backup')"
IMPORTED = "until(() => {}, () => says('#notice', /Added/))"
LOOKING = {
    "Opening": f"until(() => {OPEN_HISTORY}, {SCREENFUL})",
    "Filtering": f"until(() => type('words', '{random.choice(NAMES)}'), {SCREENFUL})",
    "Filtering with no match": "until(() => type('words', 'zz'), () => says('#found', /fits/))",
}
CHORES = {
    "Records": "until(() => press('Records'), () => says('#sheet', /Head to head/))",
    "Clear all": "press('Back'); type('words', ''); until(() => press('Clear all'), () => says('#notice', /Deleted/))",
    "Restoring": "press('Recently'); until(() => press('Restore'), () => says('#notice', /Restored/))",
    "Exporting": f"press('Close'); {OPEN_BACKUP}; until(() => press('Export'), () => says('#notice', /downloads/))",
}
AMONG_DELETIONS = {
    "opening it": f"{OPEN_HISTORY}; until(() => press('Recently'), {SCREENFUL})",
    "restoring one": "until(() => press('Restore'), () => says('#notice', /Restored/))",
    "deleting one": "press('Back'); until(() => press('Clear all'), () => says('#notice', /Deleted/))",
}


def _varied_setup() -> dict[str, str]:
    """A few regulars and many extras, now and then with modifiers, an edge, sides or another tie setting."""
    rule, seats = game(random.choice(IDS)).rule, random.choice((2, 2, 2, 3))
    choices: dict[str, Sequence[object]] = {"tie": rule.ties, "mode": ("each", "sides")}
    for seat in range(1, seats + 1):
        choices[f"name{seat}"] = EXTRAS
        choices[f"bonus{seat}"] = (-2, -1, 1, 2, "1d4" if rule.takes_bonus_dice else 3)
        choices[f"edge{seat}"] = (0, *rule.edges)
    changes = {key: str(random.choice(values)) for key, values in choices.items() if random.random() < 0.2}
    return random_setup(rule.id, seats) | changes


def contests(count: int) -> Iterator[tuple[str, str]]:
    """Ids and values, under every game."""
    for number in range(count):
        result = read_form(_varied_setup()).play(random.randrange)
        now = int(time.time() - 60 * number) * 1000
        contest = new_contest(f"{now:011x}00000", result, now)
        yield contest.id, contest.value


def backup_of(size: int) -> FilePayload:
    file = json.dumps({"app": "tussle", "version": 2, "contests": {f"c:{id}": value for id, value in contests(size)}})
    return {"name": "backup.json", "mimeType": "application/json", "buffer": file.encode()}


def _reload(page: Page) -> None:
    page.reload()
    page.evaluate("ready.then(() => pause(400))")
    page.evaluate(PRESS)


def _chores(page: Page, backup: FilePayload) -> dict[str, float]:
    page.evaluate("localStorage.clear()")
    _reload(page)
    page.evaluate(OPEN_BACKUP)
    page.set_input_files("#backup-file", backup)
    took = {"Importing": page.evaluate(IMPORTED)[0]}
    _reload(page)
    return took | {step: page.evaluate(script)[0] for step, script in (LOOKING | CHORES).items()}


def _among_deletions(page: Page) -> Rows:
    """Each contest was deleted by itself, which is the most that there can be to list."""
    deleted = {f"tussle:deleted:{id}.0000.1": finish(pack({f"c:{id}": value})) for id, value in contests(LONG)}
    page.evaluate(
        "(json) => { localStorage.clear(); Object.assign(localStorage, JSON.parse(json)); }", json.dumps(deleted)
    )
    _reload(page)
    for step, script in AMONG_DELETIONS.items():
        taken = page.evaluate(script)[0]
        yield f"10,000 deletions in Recently deleted: {step}", f"{taken:,.0f} ms", "100 ms", taken <= 100


def long_history(rig: Rig) -> Rows:
    backups = {size: backup_of(size) for size in SIZES}
    link = f"/#{spell(random_setup('contest', 2))}"
    with ExitStack() as stack:
        empty, full = stack.enter_context(rig.profile()), stack.enter_context(rig.profile())
        with rig.started(empty) as page:
            page.wait_for_timeout(FIRST_VISIT_MS)
        runs: defaultdict[tuple[str, int], list[float]] = defaultdict(list)
        with rig.started(full) as page:
            for size in SIZES * 3:
                for step, taken in _chores(page, backups[size]).items():
                    runs[step, size].append(taken)

        def roll(profile: BrowserContext) -> float:
            with rig.started(profile, link) as page:
                return float(median(page.evaluate(ROLL) for _ in range(7)))

        for what, run, times in (("Start", rig.time_to_ready, 7), ("Roll", roll, 3)):
            took = interleaved(times, {"empty": partial(run, empty), "full": partial(run, full)})
            ratio = took["full"] / took["empty"]
            yield f"{what} with 10,000 contests", f"{took['full']:.0f} ms: {ratio:.2f}× empty", "1.2×", ratio <= 1.2

        with rig.started(full, slowed=4) as page:
            slow = {step: page.evaluate(script)[0] for step, script in LOOKING.items()}

        for step in (*LOOKING, *CHORES, "Importing"):
            short, long = (median(runs[step, size]) for size in SIZES)
            measured = f"{short:,.0f} and {long:,.0f} ms" + (
                f"; slowed 4×: {slow[step]:,.0f} ms" if step in slow else ""
            )
            if step in ("Opening", "Filtering"):
                yield f"{step} 1,000 and 10,000, first screenful", measured, "100 ms", long <= 100
            elif step == "Records":
                yield "Records, 1,000 and 10,000", measured, f"{RECORDS_MS:,} ms", long <= RECORDS_MS
            else:
                yield f"{step}, 1,000 and 10,000", measured, "linear (within 12×)", long <= 12 * short

        with rig.started(full) as page:
            yield from _among_deletions(page)
