"""A heist under D&D, written after the screens were made and not tuned to them: a new cast for nearly every roll."""

from collections.abc import Iterator

from playwright.sync_api import expect

from tools.bench.thumb import Thumb

CHARACTERS = """Name	Group	Athletics	Acrobatics	Stealth	Perception	Deception	Insight
Wren	Crew	1	7	9	4	5	1
Osric	Crew	7	1	-1	2	0	2
Juno	Crew	0	3	3	1	8	4
Pell	Crew	2	4	5	6	1	5
Butler	House	0	0	1	4	3	6
Countess	House	-1	1	0	3	7	5
Mastiff	House	3	2	2	5	-2	0
Duellist	House	4	6	3	3	2	2
"""


def before(gm: Thumb) -> None:
    gm.page.evaluate("location.hash = 'rule=5e'")


def scenes(gm: Thumb) -> Iterator[str]:
    gm.pick("Juno", "Butler", "Lie")
    gm.tap("Bonus 1:", "+1d4")
    gm.roll("Juno Deception 8", "Butler Insight 6")
    yield "a lie, with guidance"
    gm.pick("Juno", "Countess", "Lie")
    gm.tap("Bonus 1:", "Disadvantage")
    gm.roll("Juno Deception 8", "Countess Insight 5")
    yield "another lie"
    gm.pick("Crew", "Mastiff", "Hide Stealth")
    gm.roll()
    gm.touch(gm.page.locator('[data-testid="die"][data-seat="2"]'))
    gm.tap("Roll 1 die again")
    yield "past the dog, with luck"
    gm.pick("Wren")
    gm.touch(gm.page.get_by_role("dialog").get_by_role("textbox"))
    gm.type("Footman 2 x3")
    gm.tap("Stealth v Perception")
    gm.roll("Wren Stealth 9", *["Footman Perception 2"] * 3)
    yield "past three strangers"
    gm.pick("Osric", "Duellist", "Grapple")
    gm.roll("Osric Athletics 7", "Duellist Acrobatics 6")
    gm.tap("Swap", "Bonus 2:", "Wounded −1")
    gm.roll("Duellist Acrobatics 6", "Osric Athletics 7")
    yield "a grapple, and breaking free"
    gm.pick("Osric", "Pell", "Duellist", "Butler", "Series: Lead by 2", "Athletics$")
    for _ in range(3):
        gm.roll()
    expect(gm.page.locator("#modes")).to_contain_text("Lead by 2")
    yield "holding a door"
    gm.pick("Pell", "Wren", "Juno", "Acrobatics$")
    gm.roll("Pell Acrobatics 4", "Wren Acrobatics 7", "Juno Acrobatics 3")
    yield "over the wall"
