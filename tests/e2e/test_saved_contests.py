from playwright.sync_api import expect

from tests.e2e.party import seated, tap

GATE = "rule=contest&mode=each&name1=Ayla&stat1=Stealth&score1=7&bonus1=3&name2=Guard&score2=5&name3=Dog"


def save_as(player, name):
    player.tap("Options", "Saved contests", "Save the table")
    player.sheet.get_by_label("Name").fill(name)
    player.page.keyboard.press("Enter")


def test_a_saved_contest_is_back_in_two_taps_without_its_dice(visit):
    player = visit(GATE + "&dice1=3,4")
    save_as(player, "Sneak past the gate")
    player.follow("rule=5e&name1=Bo&edge1=1")
    player.reload().tap("Options", "Saved contests", "Sneak past the gate")
    assert seated(player) == ["Ayla Stealth 7", "Guard 5", "Dog"]
    player.has(rule="contest", mode="each", bonus1="3", edge1="")
    expect(player.button("Real dice")).to_have_attribute("aria-pressed", "false")


def test_a_name_that_is_taken_is_replaced_only_when_asked_and_a_deletion_can_be_undone(visit):
    player = visit(GATE)
    save_as(player, "Gate")
    player.fill(score1=9)
    save_as(player, "gate")
    expect(player.errors).to_contain_text("already a saved contest called “Gate”")
    player.tap("Replace it", "Options", "Saved contests", "Delete gate")
    expect(player.sheet).not_to_contain_text("Stealth")
    player.tap("Undo")
    expect(player.sheet).to_contain_text("Ayla (Stealth 9 +3)")


def test_one_saved_with_no_name_is_called_after_its_cast_and_can_be_handed_out(visit):
    gm = visit(GATE)
    gm.tap("Options", "Saved contests", "Save the table")
    tap(gm, "Save")
    gm.tap("Options", "Saved contests", "Hand out Ayla against Guard and Dog")
    player = visit(gm.sheet.get_by_role("textbox").input_value().partition("#")[2])
    player.tap("Add 1 saved contest", "Options", "Saved contests", "Ayla against")
    assert seated(player) == seated(gm)
