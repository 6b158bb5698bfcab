import pytest
from playwright.sync_api import expect

from tests.e2e.access import LONG_NAME, faults_in_view
from tests.e2e.party import PARTY, seated, tap, with_characters


def test_who_seats_a_cast_with_its_scores_in_clean_seats_and_back_undoes_it(visit):
    player = visit("rule=contest&name1=Bo&score1=1&bonus1=25&auto=1&name3=Cy", before=with_characters())
    player.tap("Who", "Ayla", "Sentry", "Sneaking")
    assert seated(player) == ["Ayla Stealth 7", "Sentry Perception 6"]
    player.has(bonus1="", auto="")
    player.page.wait_for_timeout(400)  # for the closed sheet's own step to leave the browser's history
    player.back()
    expect(player.field("name3")).to_have_value("Cy")


def test_a_group_against_four_goblins_is_sides_and_comes_back_as_a_recent_cast(visit):
    player = visit(before=with_characters())
    player.tap("Who", "Party", "Goblin", "×4", "Muscle Grab")
    cast = ["Ayla Muscle 14", "Éowyn Muscle 12", *["Goblin Muscle 8"] * 4]
    assert seated(player) == cast
    assert player.roll() in ("a", "b")
    player.follow("rule=oac")
    player.tap("Who", "Ayla, Éowyn against Goblin ×4", "Muscle Grab")
    assert seated(player) == cast
    player.has(side2="a")


def test_a_cast_is_picked_by_keyboard_with_copies_and_strangers(visit):
    player = visit("stat1=Muscle&stat2=Muscle", before=with_characters())
    player.tap("Who")
    player.sheet.get_by_role("textbox").focus()
    for typed in ("eowyn", "gob x2", "Bandit x2", "guards", "Rat x9"):
        player.page.keyboard.type(typed)
        player.page.keyboard.press("Enter")
    expect(player.errors).to_have_text("The limit is 12 contestants.")
    player.sheet.get_by_role("textbox").fill("")
    player.page.keyboard.press("Enter")
    assert seated(player) == [
        "Éowyn Muscle 12",
        *["Goblin Muscle 8"] * 2,
        *["Bandit Muscle"] * 2,
        "Sentry Muscle 11",
        "Watchdog Muscle 9",
    ]


def test_someone_who_was_never_saved_comes_back_with_their_last_score(visit):
    player = visit("name1=Bo&stat1=Muscle&score1=13&score2=9", before=with_characters())
    player.roll()
    player.tap("Who", "Goblin")
    tap(player, "Bo")
    player.tap("Muscle Grab")
    assert seated(player) == ["Goblin Muscle 8", "Bo Muscle 13"]


def test_one_of_500_is_found_by_name(visit):
    many = "\n".join(f"Guard {n}: Muscle {n}" for n in range(100, 600))
    player = visit(before=with_characters(many))
    player.tap("Change contestant 1")
    expect(player.sheet).to_contain_text("to find 452 others")
    player.sheet.get_by_label("Find a character").fill("guard 577")
    player.tap("Guard 577")
    assert seated(player)[0] == "Guard 577 Muscle 577"


def test_an_ability_brings_the_score_for_all_the_defenders_or_for_one(visit):
    link = "rule=contest&name1=Ayla&name2=Sentry&name3=Watchdog&name4=Bo&score4=3"
    player = visit(link + "".join(f"&stat{seat}=Muscle" for seat in (1, 2, 3, 4)), before=with_characters())
    player.tap("Ability 2", "Perception 6")
    assert seated(player) == ["Ayla Muscle 14", "Sentry Perception 6", "Watchdog Perception 12", "Bo Perception"]
    player.tap("Ability 3")
    player.sheet.get_by_label("For all 3 defenders").uncheck()
    player.sheet.get_by_role("textbox").fill("Smell")
    player.page.keyboard.press("Enter")
    assert seated(player)[1:3] == ["Sentry Perception 6", "Watchdog Smell"]
    expect(player.notice).to_contain_text("No Smell score is saved for Watchdog.")


def test_a_usual_contest_never_keeps_another_abilitys_score(visit):
    link = "rule=contest&name1=Ayla&stat1=Strength&score1=2&name2=Bo&stat2=Strength&score2=9"
    player = visit(link, before=with_characters())
    player.tap("Who", "Sneaking")
    assert seated(player) == ["Ayla Stealth 7", "Bo Perception"]


def test_a_score_that_is_dice_goes_where_the_rule_can_take_it(visit):
    player = visit("name1=Ayla", before=with_characters())
    player.tap("Ability 1", "Sword")
    expect(player.notice).to_contain_text("Ayla’s Sword is 2d6+1, but this rule needs a number.")
    player.follow("rule=swade&name1=Ayla")
    player.tap("Ability 1", "Fighting")
    assert seated(player)[0] == "Ayla Fighting 8"
    player.follow("rule=dice&name1=Ayla")
    player.tap("Change contestant 1", "Ability", "Sword")
    assert seated(player)[0] == "Ayla Sword 2d6+1"


def test_the_badge_steps_the_score_and_moves_or_removes_the_seat(visit):
    player = visit("name1=A&name2=B&name3=C&score3=5&name4=D")
    player.tap("Change contestant 3", "Raise Score", "Go first")
    assert seated(player) == ["C 6", "A", "B", "D"]
    player.tap("Change contestant 4", "Join C")
    assert seated(player) == ["C 6", "D", "A", "B"]
    player.has(mode="sides")
    player.tap("Swap", "Change contestant 1", "Remove", "Change contestant 1", "Remove")
    assert seated(player) == ["C 6", "D"]
    player.has(mode="")
    expect(player.errors).to_have_count(0)


def test_a_new_card_comes_into_view_until_the_table_is_full(visit):
    player = visit("score11=1")
    player.tap("Add a contestant")
    expect(player.card(12)).to_be_in_viewport(ratio=0.95)
    player.tap("Add a contestant")
    expect(player.errors).to_have_text("The limit is 12 contestants.")


def test_a_character_builds_up_from_its_seat(visit):
    player = visit("score1=13")
    player.tap("Change contestant 1", "Save as character")
    player.sheet.get_by_label("Name").fill("Bo")
    player.sheet.get_by_label("Ability").fill("Muscle")
    tap(player, "Save")
    assert seated(player)[0] == "Bo Muscle 13"
    player.follow("name1=bo&stat1=Wits&score1=4")
    player.tap("Change contestant 1", "Save Wits 4", "Change contestant 1", "Raise Score", "Save Wits 5 (was 4)")
    player.tap("Menu", "Characters")
    expect(player.sheet).to_contain_text("Bo Muscle 13, Wits 5")


def test_typing_a_known_name_offers_the_character_and_moves_nothing(visit):
    player = visit("stat1=Stealth&score1=1&bonus1=3&stat2=Muscle", before=with_characters(), has_touch=True)
    place = player.field("score1").bounding_box()
    player.field("name1").press_sequentially("eo")
    assert player.field("score1").bounding_box() == place
    expect(player.find("#offered")).to_contain_text("Éowyn")
    player.button("Seat Éowyn Stealth 5").tap()
    assert seated(player)[0] == "Éowyn Stealth 5"
    player.has(bonus1="")

    player.field("name2").press_sequentially("wat")
    player.page.keyboard.press("Escape")
    expect(player.button("Seat Watchdog")).to_be_hidden()
    player.field("name2").fill("gob x2")
    for key in ("ArrowDown", "Enter"):
        player.page.keyboard.press(key)
    assert seated(player)[1:] == ["Goblin Muscle 8"] * 2

    player.field("name1").fill("Ayla")
    player.field("score1").focus()
    expect(player.button("Seat Ayla")).to_be_hidden()


def test_a_character_seated_with_no_ability_is_asked_for_one(visit):
    player = visit(before=with_characters())
    player.tap("Change contestant 2", "Ayla", "Stealth 7")
    assert seated(player) == ["", "Ayla Stealth 7"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_seating_view_is_accessible_on_a_small_phone(visit, scheme):
    long = f"{LONG_NAME}:\n{LONG_NAME}: {LONG_NAME} 3\n<img src=x onerror=alert(1)>: Muscle 1\n"
    link = f"name1={LONG_NAME}&stat1={LONG_NAME}&score1=4&name2=B&stat2=Muscle&score2=3&name3=C&score3=3"
    player = visit(
        link + "&dice1=2&dice2=3&dice3=3", before=with_characters(PARTY + long), width=320, color_scheme=scheme
    )
    player.roll()
    for taps in (
        ["Who"],
        ["all 2", "Goblin"],
        ["Close", "Change contestant 3"],
        ["Close", "Change contestant 1"],
        ["Ability"],
    ):
        player.tap(*taps)
        assert faults_in_view(player) == [], taps
    player.close()
    player.field("name3").fill("w")
    expect(player.button("Seat Watchdog")).to_be_in_viewport(ratio=1)
    assert faults_in_view(player) == []
