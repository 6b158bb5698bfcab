"""Both founding rules, a saved contest, an amendment and real dice."""

from collections.abc import Iterator

from playwright.sync_api import expect

from tools.bench.thumb import Thumb

CHARACTERS = """Name	Group	Muscle	Stealth	Perception	Theft	Bluff
Ayla	Party	14	7	6	5	4
Borin	Party	17	2	4	1	3
Éowyn	Party	12	5	7	2	6
Mirelle	Party	9	8	5	9	8
Captain Roe	Guards	15	3	8	1	5
Sentry	Guards	12	3	6	1	2
Watchdog	Guards	10	6	11	0	0
Cook	Town	11	2	5	3	4
Merchant	Town	8	2	7	4	9
Goblin	Monsters	8	7	4	6	2
Troll	Monsters	18	1	3	0	1
Wolf	Monsters	13	8	10	0	0
"""


def before(gm: Thumb) -> None:
    """It saves the bluff. The table is left empty."""
    gm.page.evaluate("location.hash = 'rule=contest'")
    gm.tap(
        "Who",
        "Éowyn",
        "Captain Roe",
        "Bluff",
        "Ability 2",
        "Perception 8",
        "Options",
        "Saved contests",
        "Save the table",
        "Save",
    )
    gm.page.evaluate("location.hash = 'rule=oac'")
    gm.take_counts()


def scenes(gm: Thumb) -> Iterator[str]:
    """Plays each scene, and then yields its name."""
    gm.tap("Who", "Ayla", "Goblin", "Grab")
    gm.roll("Ayla Muscle 14", "Goblin Muscle 8")
    yield "grab"
    gm.roll()
    yield "rematch"
    gm.tap("Who", "Wolf", "Cook", "Grab")
    gm.roll("Wolf Muscle 13", "Cook Muscle 11")
    yield "another grab"
    gm.tap("Who", "Ayla", "Borin", "Éowyn", "Troll", "Goblin", "tug-of-war")
    expect(gm.page.locator("#modes .chip").first).to_contain_text("Sides")
    gm.roll("Ayla Muscle 14", "Borin Muscle 17", "Éowyn Muscle 12", "Troll Muscle 18", "Goblin Muscle 8")
    gm.roll()
    yield "tug-of-war, twice"
    gm.tap("Who", "Borin", "Captain Roe", "Best of 3", "Done")
    for _ in range(3):
        gm.roll("Borin Muscle 17", "Captain Roe Muscle 15")
    yield "arm wrestling"

    gm.tap("Rule:", "Contest Roll Roll 2d6")
    yield "change of rule"
    guards = "Captain Roe Perception 8", "Sentry Perception 6", "Watchdog Perception 11"
    gm.tap("Who", "Mirelle", "Guards all", "Sneaking")
    expect(gm.page.locator("#modes .chip").first).to_contain_text("One against each")
    gm.roll("Mirelle Stealth 8", *guards)
    yield "sneak"
    gm.tap("Change contestant 1", "Ayla 7")
    gm.roll("Ayla Stealth 7", *guards)
    yield "second sneak"
    gm.tap("Who", "Mirelle", "Merchant", "Stealing", "Bonus 1:", "+6 Medium")
    gm.roll("Mirelle Theft 9", "Merchant Perception 7")
    yield "theft"
    gm.roll()
    yield "its rematch"
    gm.tap("Amend", "+3 for Merchant")
    expect(gm.page.locator("#seat-2")).to_contain_text("Small +3")
    yield "amendment"
    gm.tap("Options", "Saved contests")
    gm.touch(gm.page.get_by_role("button", name="Contest Roll: Éowyn"))
    gm.roll("Éowyn Bluff 6", "Captain Roe Perception 8")
    yield "saved bluff"
    gm.tap("Bonus 1:", "Automatic")
    gm.roll()
    yield "Automatic"
    gm.tap("Real dice")
    gm.type("6523")
    gm.roll()
    expect(gm.page.get_by_test_id("verdict")).to_contain_text("Éowyn wins by 4")
    yield "real dice"
