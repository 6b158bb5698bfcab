"""A big campaign: pasting hundreds of characters, and finding one of them."""

import random
from statistics import median

from tools.bench.rig import Rig, Rows

ABILITIES = ("Muscle", "Balance", "Fitness", "Stealth", "Perception", "Theft", "Bluff", "Spot Hidden")
SYLLABLES = ("an", "bor", "cé", "dra", "el", "fin", "gor", "hal", "ith", "jo", "kra", "lys", "mø", "nar", "os", "pim")

PASTE = """(text) => until(() => type("list", text), () => says("#sheet .understood", /understood/))"""
ADD = """(words) => until(
  () => [...document.querySelectorAll("button")].findLast((button) => button.textContent.includes(words)).click(),
  () => says("#notice", /Saved/))"""
PRESS = """(words) => cost(() =>
  [...document.querySelectorAll("button")].findLast((button) => button.textContent.includes(words)).click())"""
TYPE = "([name, value]) => cost(() => type(name, value))"


def a_campaign(count: int) -> tuple[str, list[str]]:
    """As a spreadsheet's cells, with the names in it."""
    names: set[str] = set()
    while len(names) < count:
        names.add("".join(random.choices(SYLLABLES, k=3)).title())
    rows = [["Name", "Group", *ABILITIES]]
    for name in names:
        rows.append([name, f"Band {random.randint(0, count // 8)}", *(str(random.randint(1, 20)) for _ in ABILITIES)])
    return "\n".join(map("\t".join, rows)), list(names)


def many_characters(rig: Rig) -> Rows:
    for count in (12, 500):
        table, names = a_campaign(count)
        typing = [names[0][:length] for length in range(1, 7)]
        with rig.profile() as profile:
            with rig.started(profile) as page:
                page.evaluate(PRESS, "Who")
                previewed, blocked = page.evaluate(PASTE, table)
                saved, blocked_saving = page.evaluate(ADD, f"Add {count}")
            with rig.started(profile) as page:
                opened = page.evaluate(PRESS, "Who")
                keys = median(page.evaluate(TYPE, ["find", typed]) for typed in typing)
                tapped = page.evaluate(PRESS, names[0])
                page.evaluate(PRESS, "Done")
                offered = median(page.evaluate(TYPE, ["name2", typed]) for typed in typing)
        blocked = max(blocked, blocked_saving)
        measured = f"preview {previewed:.0f} ms, saved in {saved:.0f} ms; input blocked {blocked:.0f} ms"
        holds = max(previewed, saved) <= 1000 and blocked <= 50
        yield f"Pasting {count} characters", measured, "1 s each; blocked 50 ms", holds
        measured = f"first opened in {opened:.0f} ms; a key {keys:.0f} ms, a pick {tapped:.0f} ms"
        yield f"Who, with {count} characters", measured, "16 ms a key or pick", max(keys, tapped) <= 16
        yield f"A key in a name, with {count} characters to offer", f"{offered:.0f} ms", "16 ms", offered <= 16
