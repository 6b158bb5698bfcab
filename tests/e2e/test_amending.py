from playwright.sync_api import expect

LOST = "rule=contest&name1=Ayla&score1=7&score2=5&dice1=2,3&dice2=6,2"


def amend(player, **bonuses):
    rolls = int(player.verdict.get_attribute("data-roll"))
    player.tap("Amend")
    for key, bonus in bonuses.items():
        player.sheet.get_by_label(f"New bonus {key[-1]}", exact=True).fill(bonus)
    player.tap("Amend the contest")
    return player.winner(rolls + 1)


def test_a_forgotten_advantage_takes_two_taps_and_keeps_the_dice(visit):
    player = visit(LOST)
    assert player.roll() == "2"
    player.tap("Amend", "+3 for Ayla")
    assert player.winner(2) == "1"
    assert player.faces(1) == [2, 3]
    expect(player.verdict).to_contain_text("Amended")
    expect(player.card(1)).to_contain_text("Small +3")
    player.reload().keeps(1)


def test_amending_touches_its_own_contest_only_and_the_cards_say_what_it_was_rolled_with(visit):
    player = visit(LOST)
    player.roll()
    player.tap("Bonus 2", "Medium", "Amend", "+3 for Ayla")
    assert player.winner(2) == "1"
    expect(player.card(1)).to_contain_text("5 + 10 = 15 with Small +3")
    expect(player.card(2)).to_contain_text("8 + 5 = 13 with no bonus")
    expect(player.hook("odds-1")).to_contain_text("next roll")
    player.has(bonus1="", bonus2="+6")


def test_an_amendment_can_be_kept_for_the_next_roll_and_says_who_is_who_after_a_swap(visit):
    player = visit(LOST)
    player.roll()
    player.tap("Swap")
    expect(player.find("#hint")).to_contain_text("Last roll: Player 2 (now Player 1) wins")
    player.tap("Amend")
    player.sheet.get_by_label("Keep it").check()
    player.tap("+3 for Player 2")
    player.has(bonus1="+3", bonus2="")
    expect(player.find("#hint")).to_contain_text("wins by 4")


def test_a_bonus_added_and_taken_off_again_brings_the_tie_break_dice_back(visit):
    player = visit("score1=18&score2=10&dice1=12,17&dice2=4,2")
    assert player.roll() == "2"
    assert amend(player, bonus1="1") == "1"
    assert player.faces(1) == [12]
    assert amend(player, bonus1="-1") == "2"
    assert (player.faces(1), player.faces(2)) == ([12, 17], [4, 2])


def test_an_amendment_that_makes_a_tie_asks_for_real_dice(visit):
    player = visit("score1=18&score2=10&dice1=13&dice2=4")
    player.roll()
    player.tap("Amend", "+1 for Player 1")
    expect(player.sheet.get_by_label("Die 1 of Player 1")).to_be_focused()
    expect(player.sheet).to_contain_text("a tie")
    player.page.keyboard.type("39")
    player.page.keyboard.press("Enter")
    assert player.winner(2) == "1"
    assert (player.faces(1), player.faces(2)) == ([13, 3], [4, 9])


def test_one_side_rolls_again_alone(visit):
    player = visit("rule=yze&score1=20&score2=20")
    player.roll()
    first, second = player.faces(1), player.faces(2)
    player.tap("Amend")
    player.tap("Change the dice of Player 2")
    for die in player.sheet.locator(".to-pick").first.get_by_role("button").all():
        die.click()
    player.tap("Roll 20 dice again")
    player.winner(2)
    assert player.faces(1) == first
    assert player.faces(2) != second


def test_an_open_amend_sheet_follows_the_other_tab_and_overwrites_nothing(visit):
    one = visit(LOST)
    one.roll()
    one.tap("Amend")
    one.sheet.get_by_label("New bonus 2", exact=True).fill("1")
    other = visit(profile=one.page.context)
    other.tap("History", "Ayla", "Amend", "+6 for Ayla")
    expect(one.sheet).to_contain_text("amended in another tab")
    expect(one.sheet.get_by_label("Medium +6 for Ayla")).to_be_checked()
    one.sheet.get_by_label("New bonus 2", exact=True).fill("1")
    one.tap("Amend the contest")
    assert one.winner(2) == "1"
    expect(one.card(1)).to_contain_text("Medium +6")
