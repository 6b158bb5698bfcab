"""A town under the Contest Roll: series, a drinking contest, a chase, a wound and a hidden check."""

import re
from collections.abc import Iterator

from playwright.sync_api import expect

from tools.bench.thumb import Thumb

CHARACTERS = """Name	Group	Strength	Stamina	Agility	Stealth	Perception	Theft	Persuasion	Sword
Ayla	Party	7	6	6	7	6	3	4	8
Borin	Party	9	9	2	2	4	1	3	7
Éowyn	Party	5	4	7	5	7	2	8	6
Mirelle	Party	3	3	9	8	5	9	6	4
Tam	Party	4	5	5	4	8	2	5	3
Captain Roe	Guards	8	7	5	3	8	1	5	8
Sentry	Guards	6	5	4	3	6	1	2	5
Archer	Guards	5	5	7	5	9	1	2	4
Smith	Town	9	8	3	2	4	1	3	5
Merchant	Town	3	3	4	2	7	4	9	1
Dog	Town	4	6	8	6	11	0	0	0
Bandit	Foes	6	6	6	6	5	6	3	6
Brute	Foes	9	8	3	2	3	2	1	7
Assassin	Foes	5	5	9	10	8	7	4	9
Troll	Foes	14	12	2	1	3	0	1	6
"""


def before(gm: Thumb) -> None:
    gm.page.evaluate("location.hash = 'rule=contest'")


def party(ability: str, *scores: int) -> list[str]:
    names = "Ayla", "Borin", "Éowyn", "Mirelle", "Tam"
    return [f"{name} {ability} {score}" for name, score in zip(names, scores, strict=True)]


def scenes(gm: Thumb) -> Iterator[str]:
    strip = gm.page.locator("#modes")
    gm.pick("Borin", "Smith", "Series: Best of 3", "Strength")
    gm.roll("Borin Strength 9", "Smith Strength 9")
    gm.roll()
    expect(strip).to_contain_text("Best of 3")
    yield "best of three"

    gm.pick("Party", "Stamina")
    for left in (4, 3, 2):
        gm.roll_until_one_is_last()
        gm.tap("Drop the last")
        expect(gm.page.locator(".seat")).to_have_count(left)
    gm.roll()
    yield "drinking contest"
    gm.touch(gm.page.get_by_test_id("name-2"))
    gm.type_over("Innkeeper")
    gm.touch(gm.page.get_by_test_id("score-2"))
    gm.type_over("5")
    gm.roll()
    expect(gm.page.get_by_test_id("verdict")).to_contain_text("Innkeeper rolled")
    yield "innkeeper"

    gm.pick("Mirelle", "Merchant", "Stealing")
    gm.tap("Bonus 1:", "+3 Small")
    gm.roll("Mirelle Theft 9", "Merchant Perception 7")
    yield "pickpocket"
    gm.pick("Mirelle, Merchant", "Series: Lead by 2", "Agility")
    gm.roll("Mirelle Agility 9", "Merchant Agility 4")
    gm.roll()
    gm.pick("Tam", "Stamina")
    gm.roll("Tam Stamina 5", "Merchant Stamina 3")
    gm.roll()
    expect(strip).to_contain_text("Lead by 2")
    yield "chase"

    gm.pick("Ayla", "Bandit", "Sword")
    gm.tap("Bonus 1:", "Wounded −2")
    gm.roll("Ayla Sword 8", "Bandit Sword 6")
    gm.tap("Change contestant 2", "Brute")
    gm.roll("Ayla Sword 8", "Brute Sword 7")
    yield "wounded fighter"
    gm.tap("Bonus 1:", "+3 Small")
    gm.roll()
    expect(gm.page.locator("#chips-1")).to_contain_text(re.compile("Wounded −2.*Small \\+3"))
    yield "an ally's help"
    gm.touch(gm.page.get_by_test_id("die").first)
    gm.tap("Roll 1 die again")
    expect(gm.page.get_by_test_id("verdict")).to_contain_text("Amended")
    yield "a die again"

    gm.pick("Party", "Assassin", "Hide foes", "Spotting")
    gm.roll(*party("Perception", 6, 4, 7, 5, 8), "Assassin Stealth 10")
    expect(gm.page.get_by_test_id("score-6")).to_be_hidden()
    yield "hidden check"
    gm.pick("Party", "Dog", "Sneaking")
    gm.roll(*party("Stealth", 7, 2, 5, 8, 4), "Dog Perception 11")
    expect(strip).to_contain_text("All must win")
    yield "party past a dog"
    gm.pick("Party", "Borin", "Agility")
    gm.roll("Ayla Agility 6", "Éowyn Agility 7", "Mirelle Agility 9", "Tam Agility 5")
    yield "scramble"
    gm.pick("Mirelle", "Guards", "Sneaking")
    gm.roll("Mirelle Stealth 8", "Archer Perception 9", "Captain Roe Perception 8", "Sentry Perception 6")
    yield "past three guards"
    gm.pick("Éowyn", "Captain Roe", "Persuasion")
    gm.roll("Éowyn Persuasion 8", "Captain Roe Persuasion 5")
    yield "persuasion"
    gm.pick("Ayla", "Borin", "Troll", "Strength")
    gm.roll("Ayla Strength 7", "Borin Strength 9", "Troll Strength 14")
    expect(gm.page.locator("#seat-1")).to_contain_text("Wounded −2")
    yield "two against a troll"
