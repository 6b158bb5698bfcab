import pytest
from playwright.sync_api import expect

ODD_NAMES = ["<img src=x onerror=alert(1)>", "=1+1", "Žofie", "龍", "🐉", "שלום", '"><b>&amp;{0}']


def test_steppers_reach_a_negative_bonus_with_no_minus_key(visit):
    player = visit("rule=contest&score2=5&dice1=3,3&dice2=3,3")
    player.tap("Raise score 1", "Raise score 1", "Raise score 1")
    expect(player.field("score1")).to_have_value("7")
    player.tap("Bonus 1", "Lower Number", "Lower Number", "Lower Number", "Add it")
    expect(player.button("Bonus 1")).to_have_accessible_name("Bonus 1: −3")
    assert player.roll() == "2"
    expect(player.card(1)).to_contain_text("6 + 4 = 10")


def test_a_trait_die_steps_through_the_dice_that_exist(visit):
    player = visit("rule=swade&score1=d10")
    for step, die in (("Raise", "12"), ("Raise", "12+1"), ("Lower", "12"), ("Lower", "10"), ("Lower", "8")):
        player.tap(f"{step} score 1")
        expect(player.field("score1")).to_have_value(die)


def test_each_advantage_shows_what_it_is_worth_and_a_pick_replaces_the_last(visit):
    player = visit("rule=contest&score1=5&score2=5&bonus1=24")
    player.tap("Bonus 1")
    expect(player.button("Small")).to_contain_text("76%")
    player.tap("Small")
    expect(player.card(1)).to_contain_text("Small +3")
    assert player.chance(1) == pytest.approx(493 / 648, abs=1e-9)
    player.tap("Take off Small")
    assert player.chance(1) == pytest.approx(575 / 1296, abs=1e-9)


def test_a_situation_goes_to_the_side_that_it_is_for_and_says_so(visit):
    player = visit("rule=contest&name1=Liar&score1=5&name2=Guard&score2=5")
    player.tap("Bonus 1")
    player.press(player.sheet.get_by_text("Situations"))
    expect(player.button("talked into nonsense")).to_contain_text("For Guard")
    player.tap("talked into nonsense")
    expect(player.notice).to_contain_text("+25 for Guard")
    player.has(bonus1="")
    assert player.chance(2) == 1
    player.tap("Bonus 2")
    player.press(player.sheet.get_by_text("Situations"))
    player.tap("stormy night")
    expect(player.card(1)).to_contain_text("+25")


def test_a_bonus_die_and_advantage_are_given_by_taps(visit):
    player = visit("rule=5e&score1=0&score2=0&bonus1=2")
    player.tap("Bonus 1", "+1d4", "Bonus 1", "Advantage")
    expect(player.button("Bonus 1")).to_have_accessible_name("Bonus 1: +2 · +1d4 · Advantage")
    player.roll()
    assert len(player.faces(1)) == 3


def test_whatever_changes_a_result_is_yellow_and_clears_with_a_tap(visit):
    player = visit("rule=5e&score1=3&score2=3&score3=3&mode=each&tie=actor&edge2=1&bonus3=2&auto=1")
    yellow = "(button) => getComputedStyle(button).backgroundColor === 'rgb(255, 228, 143)'"
    for name in ("wins ties", "One against each", "Automatic", "Advantage", "+2"):
        assert player.button(name).evaluate(yellow), name
        player.tap(name)
        if player.sheet.is_visible():
            player.tap("Take off", "Done")
    assert player.chance(1) == pytest.approx(247 / 800, abs=1e-9)


def test_clearing_the_table_keeps_the_rule_and_can_be_undone(visit):
    player = visit("rule=contest&name1=A&name2=B&name3=C&bonus3=2&mode=each")
    player.tap("Options", "Clear the table")
    expect(player.find(".seat")).to_have_count(2)
    expect(player.field("name1")).to_have_value("")
    expect(player.button("Rule")).to_contain_text("Contest Roll")
    player.tap("Undo")
    expect(player.card(3)).to_contain_text("+2")


def test_typing_in_a_number_replaces_it(visit):
    player = visit("score1=18", has_touch=True)
    player.field("score1").tap()
    player.page.keyboard.type("7")
    expect(player.field("score1")).to_have_value("7")


def test_numbers_are_read_as_people_type_them(visit):
    player = visit("rule=contest&score2=0")
    for typed, read in {
        "+3": "+ 3",
        " 18 ": "+ 18",
        "−2": "− 2",
        "07": "+ 7",
        "１２": "+ 12",
        "\u200e9": "+ 9",
    }.items():
        player.fill(score1=typed)
        player.roll()
        expect(player.card(1)).to_contain_text(f" {read} = ")


def test_a_bad_score_gets_a_message_by_its_field_and_no_roll(visit):
    player = visit("name1=Ayla&score2=10")
    for typed in ("", "12.5", "12,5", "1e3", "abc", "18/00", "1000"):
        player.fill(score1=typed)
        player.tap_roll()
        expect(player.card(1).get_by_test_id("error")).to_contain_text(typed or "Enter the score")
        expect(player.field("score1")).to_have_attribute("aria-invalid", "true")
        expect(player.field("score1")).to_have_value(typed)
        expect(player.find("#hint")).not_to_contain_text("Ready")
    player.keeps(0)
    player.fill(score1=12)
    expect(player.errors).to_have_count(0)
    expect(player.field("name1")).to_have_value("Ayla")


def test_an_error_is_brought_into_view(visit):
    player = visit("&".join(f"score{seat}=9" for seat in range(1, 12)) + "&name12=Last")
    player.tap_roll()
    expect(player.card(12).get_by_test_id("error")).to_be_in_viewport(ratio=0.99)
    player.follow("rule=contest&score1=1&score2=1")
    player.tap("Bonus 1")
    player.sheet.get_by_label("Number", exact=True).fill("lots")
    player.tap("Add it")
    expect(player.sheet.get_by_test_id("error")).to_be_in_viewport(ratio=0.99)


def test_a_name_is_shown_as_typed_everywhere(visit):
    player = visit("rule=contest&score1=50&score2=0&first=9&tie=actor")
    for name in ODD_NAMES:
        player.fill(name1=name)
        player.roll()
        for place in (player.verdict, player.hook("series-1"), player.button("wins ties")):
            expect(place).to_contain_text(name)
        player.tap("Amend")
        expect(player.sheet).to_contain_text(name)
        player.close()
    player.reload().tap("History")
    for name in ODD_NAMES:
        expect(player.sheet).to_contain_text(name)
    expect(player.find("main img, #sheet img")).to_have_count(0)
