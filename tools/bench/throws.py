"""The throw with the CPU slowed 4×, and the taps of a scene."""

from statistics import median
from typing import Any

from playwright.sync_api import Page

from pyapp.formats.setups.links import spell
from tools.bench.rig import Rig, Rows, random_setup
from tools.bench.taps import LINK

# To the tap's end, when the dice that lay there are moving; and to the end of the step that throws the new ones.
_START = """async (how) => {
  const start = performance.now(), before = document.querySelector("#outcome-1 .dice");
  const flick = () => dispatchEvent(new CustomEvent("tussle:flick", { detail: 1 }));
  const moving = cost(how === "flick" ? flick : () => tap("#roll"));
  if (!document.getAnimations().length) throw new Error("Nothing moves.");
  await new Promise((done) =>
    new MutationObserver(() => before.isConnected || done()).observe(seats, { childList: true, subtree: true }));
  return [moving, performance.now() - start];
}"""
_LAND = "async () => { tap('#verdict'); await pause(300); }"
_TWO_FRAMES = "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }"


def _pools(rule: str, dice: int) -> dict[str, str]:
    return {"rule": rule, "score1": str(dice), "score2": str(dice)}


def _frames_of_a_throw(page: Page, how: str) -> tuple[int, int]:
    """Drawn and dropped, by the compositor's own count, from the tap until the dice are nearly at rest."""
    devtools, events, ended = page.context.new_cdp_session(page), list[Any](), list[bool]()
    devtools.on("Tracing.dataCollected", lambda data: events.extend(data["value"]))
    devtools.on("Tracing.tracingComplete", lambda _: ended.append(True))
    devtools.send("Tracing.start", {"categories": "disabled-by-default-devtools.timeline.frame"})
    page.evaluate(_START, how)
    page.wait_for_timeout(600)
    devtools.send("Tracing.end")
    while not ended:
        page.wait_for_timeout(20)
    page.evaluate(_LAND)
    states = [event["args"].get("frame_reporter", {}).get("state", "") for event in events if "args" in event]
    return sum("PRESENTED" in state for state in states), states.count("STATE_DROPPED")


def throws(rig: Rig) -> Rows:
    tables = {
        "a d20 duel": (random_setup("oac", 2), "roll"),
        "a d20 duel, by a flick": (random_setup("oac", 2), "flick"),
        "two pools of 20": (_pools("yze", 20), "roll"),
        "two pools of 30": (_pools("v5", 30), "roll"),
        "twelve of 2d6": (random_setup("contest", 12), "roll"),
    }
    with rig.profile() as profile, rig.started(profile, slowed=4) as page:
        devtools = profile.new_cdp_session(page)
        devtools.send("Performance.enable")

        def layouts() -> float:
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            return float(next(one["value"] for one in metrics if one["name"] == "LayoutCount"))

        for name, (fields, how) in tables.items():
            page.evaluate(LINK, spell(fields | {"tie": "draw"}))
            runs = []
            for _ in range(5):
                times = page.evaluate(_START, how)
                page.evaluate(_TWO_FRAMES)
                before = layouts()
                page.wait_for_timeout(350)
                runs.append((*times, layouts() - before))
                page.evaluate(_LAND)
            frames = [_frames_of_a_throw(page, how) for _ in range(3)]
            moving, thrown, laid_out = map(median, zip(*runs, strict=True))
            drawn, dropped = map(median, zip(*frames, strict=True))
            measured = (
                f"moving in {moving:.0f} ms, thrown in {thrown:.0f} ms; "
                f"{laid_out:.0f} layouts; {dropped:.0f} of {drawn + dropped:.0f} frames dropped"
            )
            holds = moving <= 50 and not laid_out and not dropped
            yield (
                f"A throw with the CPU slowed 4×: {name}",
                measured,
                "moving in 50 ms; no layout or dropped frame",
                holds,
            )


# Each is the control to tap, and what is on the page once it has done its work.
_SCENE = {
    "Opening a card's modifiers": ("#seat-1 .pick", ".amounts"),
    "Adding a modifier": (".amounts button", "#chips-1 .chip"),
    "Tapping a die": (".die[data-action]", ".to-pick"),
    "Rolling it again": ("#sheet-foot .primary", "#table.tumbling"),
    "Opening the odds": ("#seat-1 .chance button", ".ladder"),
}
_TAP = "([control, result]) => until(() => tap(control), () => document.querySelector(result))"


def scene(rig: Rig) -> Rows:
    with rig.profile() as profile:
        for seats in (2, 12):
            runs: dict[str, list[list[float]]] = {name: [] for name in _SCENE}
            with rig.started(profile) as page:
                for _ in range(5):
                    page.evaluate(LINK, spell(random_setup("contest", seats)))
                    for name, step in _SCENE.items():
                        if name == "Tapping a die":
                            page.evaluate("tap('#roll')")
                        if name in ("Tapping a die", "Opening the odds"):
                            page.evaluate(_LAND)
                        runs[name].append(page.evaluate(_TAP, step))
                    page.keyboard.press("Escape")
            for name, (first, *later) in runs.items():
                took, blocked = map(median, zip(*later, strict=True))
                measured = f"{took:.0f} ms, input blocked {blocked:.0f} ms; the first time {first[1]:.0f} ms"
                yield f"{name}, {seats} seats", measured, "blocked 16 ms; never 50", blocked <= 16 and first[1] <= 50
