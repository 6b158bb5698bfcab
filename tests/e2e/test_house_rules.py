import pytest
from playwright.sync_api import expect

LINKED = "rule=house&house=Brawl&count=2&die=d8&score1=3&score2=1"


def answer(player, **answers):
    for name, value in answers.items():
        control = player.sheet.locator(f"[name={name}]")
        (control.select_option if control.evaluate("(it) => it.tagName") == "SELECT" else control.fill)(value)


def with_brawl_saved(visit, **options):
    player = visit(LINKED, **options)
    player.tap("Rule:", "Save this house rule")
    player.close()
    return player


def test_a_house_rule_is_made_from_a_game_played_and_picked_again(visit):
    player = visit("rule=contest&score1=18&score2=10")
    player.tap("Menu", "House rules", "Opposed Ability Check")
    expect(player.find("#rule-odds")).to_have_text("Score 18 wins 80%. Score 10 wins 20%.")
    answer(player, house="Brawl & <co>", worst="1", allfail="lowest")
    expect(player.find("#rule-sentence")).to_contain_text(
        "A natural 20 loses to any other roll. If all fail, the lowest"
    )
    answer(player, worst="", allfail="tie")
    player.tap("Save")
    expect(player.find("#rule-name")).to_have_text("Brawl & <co>")
    assert player.chance(1) == pytest.approx(297 / 370, abs=1e-9)
    player.roll()

    player.tap("Rule:", "Contest Roll")
    player.reload().tap("Rule:")
    expect(player.sheet.get_by_role("button", name="Brawl")).to_have_count(1)
    player.tap("Brawl")
    assert player.chance(1) == pytest.approx(297 / 370, abs=1e-9)


def test_a_house_rule_can_throw_any_dice_and_a_half_made_one_outlasts_a_reload(visit):
    player = visit("score1=0&score2=0")
    player.tap("Rule:", "Make or edit", "A blank")
    answer(player, count="notation")
    player.tap("Save")
    expect(player.errors).to_have_text("Enter the dice, such as 4d6kh3.")
    answer(player, throw="3d6kh2")
    player.reload().tap("Menu", "House rules", "A blank")
    expect(player.find("#rule-sentence")).to_contain_text("three d6, keep the best two")
    player.tap("Save")
    player.roll()
    assert len(player.faces(2)) == 3


def test_a_rule_that_came_in_a_link_is_offered_for_saving_when_another_is_picked(visit):
    player = with_brawl_saved(visit)
    player.follow(LINKED.replace("d8", "d12"))
    player.tap("Rule:", "Contest Roll")
    expect(player.notice).to_contain_text("“Brawl” is not saved")
    player.tap("Save it")
    expect(player.find("#rule-name")).to_have_text("Contest Roll")
    player.tap("Rule:", "Brawl 2")
    player.has(die="d12")


def test_the_table_follows_an_edit_only_if_it_is_playing_that_rule(visit):
    player = with_brawl_saved(visit)
    player.follow(f"{LINKED}&tie=actor")
    player.tap("Rule:", "How this rule works", "Edit this house rule")
    answer(player, house="Scrap")
    player.tap("Save")
    player.close()
    expect(player.find("#rule-name")).to_have_text("Scrap")
    player.has(tie="actor")

    player.tap("Rule:", "Fate", "Menu", "House rules", "Scrap")
    answer(player, house="Melee", die="d6")
    player.tap("Save")
    expect(player.button("Melee")).to_contain_text("2d6")
    expect(player.find("#rule-name")).to_have_text("Fate Core")

    player.tap("A blank")
    answer(player, house="melee")
    player.tap("Save")
    expect(player.errors).to_contain_text("already a house rule called “Melee”")


def test_an_edit_in_another_tab_is_followed_and_never_overwritten_unasked(visit, new_profile):
    profile = new_profile()
    one = with_brawl_saved(visit, profile=profile)
    other = visit(profile=profile)
    for player in (one, other):
        player.tap("Menu", "House rules", "Brawl")
    answer(one, die="d10")
    one.tap("Save")
    expect(other.sheet.locator("[name=die]")).to_have_value("d10")

    answer(other, count="3")
    one.tap("Brawl")
    answer(one, house="Scrap")
    one.tap("Save")
    expect(other.sheet).to_contain_text("changed in another tab, to “Scrap”")
    other.tap("Save")
    expect(other.sheet).to_contain_text("Not saved yet")
    expect(one.button("Scrap")).to_contain_text("2d10")
    other.tap("Keep mine", "Save")
    expect(one.button("Brawl")).to_contain_text("3d10")


def test_a_deleted_rule_goes_to_recently_deleted_and_its_contests_stay(visit):
    player = with_brawl_saved(visit)
    player.roll()
    player.tap("Rule:", "Contest Roll", "Menu", "House rules", "Brawl", "Delete")
    expect(player.sheet.locator(".choice", has_text="Brawl")).to_have_count(0)
    player.reload().tap("History")
    expect(player.sheet).to_contain_text("Brawl")
    player.tap("Recently deleted", "Restore")
    player.close()
    player.tap("Rule:", "Brawl")
    player.has(die="d8")
