"""How the running page answers: taps, keys, odds, frames and memory."""

import random
from statistics import median

from playwright.sync_api import Page

from pyapp.formats.setups.links import spell
from pyapp.games import IDS, game
from tools.bench.rig import Rig, Rows, random_setup

ROLL = """async () => {
  const took = cost(() => tap("#roll"));
  await pause(60);
  tap("#verdict"); // lands the dice
  await pause(40);
  return took;
}"""
KEY = "([name, value]) => until(() => type(name, value), () => document.querySelector('[data-chance]'))"
FOLLOW = """async (link) => {
  const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  location.hash = link;
  await changed;
  await pause(20);
}"""
LINK = f"(link) => ({FOLLOW})(link).then(() => until(() => {{}}, () => document.querySelector('[data-chance]')))"
PYTHON_MEMORY = """async () => {
  const { interpreter } = await globalThis[Symbol.for("@pyscript/core")].whenDefined("py");
  const objects = interpreter.runPython("import gc; gc.collect(); gc.get_freeze_count() + len(gc.get_objects())");
  return [interpreter._module.HEAP8.length, objects, interpreter._module._hiwire_num_refs()];
}"""


# Each is typed with one bonus after another, so that no odds are known already.
NOTATION = {"small notation": ("2d6+1d8", "4d6kh3"), "large notation": ("12d20!!kh6", "10d100+8d12ro<=2")}
WIDEST = ("10d100", "30d100", "12d20!!kh6")


def duels_to_time() -> dict[str, dict[str, str]]:
    duels = {f"`{rule}`": random_setup(rule, 2) for rule in IDS if not game(rule).rule.takes_notation}
    return duels | {name: {"rule": "dice", "roll1": one, "roll2": other} for name, (one, other) in NOTATION.items()}


def key_presses(fields: dict[str, str]) -> list[tuple[str, str]]:
    if "roll1" in fields:
        return [("roll", f"{fields['roll1']}+{bonus}") for bonus in range(1, 6)]
    if choices := game(fields["rule"]).score_choices:
        return [("score1", str(score)) for score in choices if str(score) != fields["score1"]]
    return [("score1", str(int(fields["score1"]) + step)) for step in range(1, 6)]


def time_of_a_key(page: Page, fields: dict[str, str]) -> float:
    """To its odds. Dice are typed in the keypad's sheet."""
    page.evaluate(LINK, spell(fields))
    if "roll1" in fields:
        page.evaluate("tap('#seat-1 .notation')")
    return float(median(page.evaluate(KEY, press)[0] for press in key_presses(fields)))


def taps(rig: Rig) -> Rows:
    duels = duels_to_time()
    with rig.profile() as profile:
        with rig.started(profile) as page:
            keys = {}
            for name, fields in duels.items():
                keys[name] = time_of_a_key(page, fields)
        first = []
        for _ in range(3):
            with rig.started(profile, f"/#{spell(random_setup('oac', 2))}") as page:
                first.append(page.evaluate(ROLL))
        with rig.started(profile, slowed=4) as page:
            rolls = {}
            for name, fields in duels.items():
                page.evaluate(LINK, spell(fields))
                rolls[name] = median(page.evaluate(ROLL) for _ in range(5))
    yield "The first Roll after a start", f"{median(first):.0f} ms", "50 ms", median(first) <= 50
    for name in duels:
        # A frame is promised for the games; large notation may take longer, without holding up typing.
        limit = 100 if name == "large notation" else 16
        measured = f"{rolls[name]:.0f} ms; {keys[name]:.1f} ms"
        holds = rolls[name] <= 50 and keys[name] <= limit
        yield f"Roll with the CPU slowed 4×; key press to odds: {name}", measured, f"50 ms; {limit} ms", holds


def _odds_of(page: Page, fields: dict[str, str]) -> list[float]:
    """From typing the last score to its odds, and the longest that input was blocked meanwhile."""
    page.evaluate(FOLLOW, spell(fields | {"score1": "?"}))
    return list(page.evaluate(KEY, ["score1", fields["score1"]]))


def crowded_odds(rig: Rig) -> Rows:
    with rig.profile() as profile:
        with rig.started(profile) as page:
            runs = {rule: _odds_of(page, random_setup(rule, 12) | {"tie": "reroll"}) for rule in IDS}
        worst = max(runs, key=lambda rule: runs[rule][0])
        took, blocked = runs[worst][0], max(run[1] for run in runs.values())
        measured = f"{took:.0f} ms (`{worst}`), input blocked {blocked:.0f} ms"
        holds = took <= 1000 and blocked <= 50
        yield "Odds for 12 with rerolled ties, slowest game", measured, "1,000 ms, blocked 50 ms", holds

        for name in WIDEST:
            fields = random_setup("dice", 12) | {f"roll{seat}": name for seat in range(1, 13)}
            with rig.started(profile) as page:
                took, blocked = _odds_of(page, fields | {"tie": "reroll"})
                # Python's heap never shrinks, so its size is its peak.
                megabytes = (page.evaluate(PYTHON_MEMORY)[0] + _metrics(page)["JSHeapUsedSize"]) / 1e6
            measured = f"{took:,.0f} ms and {megabytes:.0f} MB, input blocked {blocked:.0f} ms"
            holds = took <= 2000 and megabytes <= 150
            yield f"Odds for 12 of `{name}` with rerolled ties", measured, "2,000 ms and 150 MB", holds


def _metrics(page: Page) -> dict[str, float]:
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    devtools.send("Performance.enable")
    return {metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]}


def memory(rig: Rig) -> Rows:
    rolls = "async (n) => { while (n--) { tap('#roll'); tap('#verdict'); if (n % 10 === 0) await pause(0); } }"
    with rig.profile() as profile:
        # No rerolls, so that both counts are taken with the same number of dice on the page.
        page = rig.started(profile, f"/#{spell(random_setup(random.choice(('5e', 'contest')), 2))}")
        readings = []
        for count in (100, 900):
            page.evaluate(rolls, count)
            page.wait_for_timeout(1000)
            heap, objects, handles = page.evaluate(PYTHON_MEMORY)
            metrics = _metrics(page)
            total = (heap + metrics["JSHeapUsedSize"]) / 1e6
            readings.append((total, objects, handles, metrics["Nodes"], metrics["JSEventListeners"]))
    names = ("MB", "Python objects", "proxies", "nodes", "listeners")
    pairs = list(zip(names, *readings, strict=True))
    measured = "; ".join(f"{early:,.0f} → {late:,.0f} {name}" for name, early, late in pairs)
    yield (
        "Memory after 100 and 1,000 rolls",
        measured,
        "within 10%",
        all(late <= 1.1 * early for _, early, late in pairs),
    )
