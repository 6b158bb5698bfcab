"""Modifiers, changed dice, a rope, placings, hiding and the odds, through the page."""

import pytest
from playwright.sync_api import expect

from tests.e2e.access import faults_in_view

DUEL = "rule=contest&name1=Ayla&score1=7&name2=Guard&score2=5"
NAMES = ("Ayla", "Captain Roe", "Watchdog", "Mirelle", "Éowyn", "Merchant", "Borin", "Troll")
CONTROLS = "button:visible, input:visible, select:visible, a:visible"
# Words that are cut, or smaller than 12 px. The dice and the unseen words for screen readers are not words on view.
HARD_TO_READ = """() => [...document.querySelectorAll("main *, header *")]
  .filter((one) => [...one.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .filter((one) => one.checkVisibility({ visibilityProperty: true }) && !one.closest(".unseen, .pick b, .reason"))
  .filter((one) => {
    const box = one.closest(".called > span") ?? one;
    const isTooTall = box !== one && box.scrollHeight > box.clientHeight + 3;
    const isCut = box.clientWidth && (box.scrollWidth > box.clientWidth + 1 || isTooTall);
    return isCut || parseFloat(getComputedStyle(one).fontSize) < 12;
  })
  .map((one) => one.textContent)"""


def crowd(seats):
    cast = (f"name{seat}={NAMES[seat - 1]}&stat{seat}=Perception&score{seat}={seat}" for seat in range(1, seats + 1))
    return f"rule=contest&{'&'.join(cast)}"


def test_the_empty_duel_has_at_most_24_controls_and_says_what_it_is_for(visit):
    player = visit()
    assert player.find(CONTROLS).count() <= 24
    expect(player.find("#hint")).to_contain_text("settles an opposed roll")
    expect(player.card(1)).to_contain_text("your score − the d20")
    assert player.frame.evaluate(HARD_TO_READ) == []


@pytest.mark.parametrize("seats", [2, 3, 5, 6, 8])
def test_up_to_eight_fit_a_phone_in_whole_words(visit, seats):
    player = visit(f"{crowd(seats)}&bonus1=-2[Wounded]")
    player.roll()
    assert player.card(1).get_by_text("Perception").filter(visible=True).count() == 1
    assert player.frame.evaluate("seats.scrollHeight <= seats.clientHeight + 1")
    assert player.frame.evaluate(HARD_TO_READ) == []
    assert faults_in_view(player) == []


def test_among_twelve_the_winner_is_brought_into_view(visit):
    player = visit("rule=contest&" + "&".join(f"score{seat}={50 if seat == 12 else 1}" for seat in range(1, 13)))
    assert player.roll() == "12"
    expect(player.card(12)).to_be_in_viewport(ratio=0.9)


def test_modifiers_add_up_come_off_singly_and_a_wound_lasts(visit):
    player = visit(DUEL)
    player.tap("Bonus 1:", "Wounded −2", "Bonus 1:", "+3 Small", "Bonus 1:")
    player.sheet.get_by_label("Label").fill("<b>[Aid]")
    assert faults_in_view(player) == []
    player.press(player.button("+1", exact=True))
    player.has(bonus1="-2[Wounded]+3+1[<b>(Aid)]")
    player.tap("Take off Small +3")
    assert player.chance(1) == pytest.approx(721 / 1296)
    player.follow("name1=Dog&score1=1")
    player.reload().tap("Who")
    player.tap("Ayla Wounded −2", "Done")
    player.has(name1="Ayla", bonus1="-2[Wounded]")


@pytest.mark.parametrize(("link", "height"), [(crowd(3), 664), (crowd(8), 664), (DUEL, 560)])
def test_a_card_that_has_a_modifier_can_always_open_its_sheet(visit, link, height):
    player = visit(f"{link}&bonus2=-2[Wounded]", height=height)
    player.tap("Bonus 2:", "+6 Medium", "Bonus 2:", "Take off Wounded")
    player.has(bonus2="+6")


def test_a_tapped_die_is_set_or_rolled_again_and_the_history_has_both_faces(visit):
    player = visit(f"{DUEL}&dice1=1,2&dice2=4,4")
    assert player.roll() == "2"
    player.press(player.hook("die").nth(1))
    assert faults_in_view(player) == []
    player.tap("Set it to 6")
    assert (player.winner(2), player.faces(1), player.faces(2)) == ("1", [1, 6], [4, 4])
    player.press(player.hook("die").nth(2))
    player.tap("Roll 1 die again")
    player.page.keyboard.type("6")
    player.tap("Go on")
    assert (player.winner(3), player.faces(2)) == ("2", [6, 4])
    player.keeps(1)
    player.tap("Details")
    expect(player.sheet).to_contain_text("Guard: 4 rolled again: 6.")
    expect(player.sheet).to_contain_text("Ayla: 2 set to 6.")


def test_a_keyboard_can_change_a_die_and_take_a_score_from_the_odds(visit):
    player = visit("score1=18&score2=3&tie=draw")
    player.roll()
    kept = player.faces(2)

    def enter(control):
        control.focus()
        player.page.keyboard.press("Enter")

    enter(player.button("Change the dice of Player 1"))
    enter(player.button("Roll 1 die again"))
    player.winner(2)
    assert player.faces(2) == kept
    enter(player.button("See the odds of Player 2"))
    enter(player.sheet.get_by_text("As a table"))
    enter(player.button("Take 9"))
    player.has(score2="9")


def test_a_lead_is_a_rope_with_each_ones_chance_and_no_chance_of_a_draw(visit):
    player = visit("rule=contest&score1=5&score2=5&dice1=6,6&dice2=1,1")
    player.tap("Options", "Series: Lead by 2", "Series: Lead by 3")
    player.close()
    level = player.find(".rope .marker").bounding_box()["x"]
    player.roll()
    expect(player.hook("series-1")).to_have_attribute("data-chance", "0.666666666667")
    expect(player.frame.get_by_role("img", name="Player 1 leads by 1")).to_be_visible()
    assert player.find(".rope .marker").bounding_box()["x"] < level
    expect(player.frame.get_by_text("No winner")).to_have_count(0)
    assert faults_in_view(player) == []


def test_each_card_shows_its_place_and_one_tap_drops_the_last(visit):
    player = visit(f"{crowd(3)}&dice1=6,6&dice2=1,1&dice3=3,3")
    player.roll()
    expect(player.find(".place")).to_have_text(["1st", "3rd", "2nd"])
    player.tap("Drop the last: Captain Roe")
    player.has(name2="Watchdog", name3="")


def test_hidden_opponents_leave_no_score_on_the_page_even_after_a_reload(visit):
    player = visit("rule=contest&score1=7&score2=613&bonus2=-2[Cursed]", width=1280, height=800)
    player.tap("Options", "Hide the opponents")
    player.roll()
    for _ in range(2):
        expect(player.field("score2")).to_be_hidden()
        seen = player.find("body").inner_text()
        assert [secret for secret in ("61", "62", "Cursed", "%") if secret in seen] == []
        player.reload()
    assert faults_in_view(player) == []
    player.tap("Opponents Hidden")
    expect(player.field("score2")).to_be_visible()


def test_the_plot_has_the_cards_own_chances_and_a_tap_takes_a_score_or_an_advantage(visit):
    player = visit(DUEL)
    player.tap("See the odds of Ayla")
    expect(player.sheet).to_contain_text("By 1")
    assert faults_in_view(player) == []
    plotted = [float(one.get_attribute("data-chance")) for one in player.sheet.locator("td[data-chance]").all()]
    assert plotted[6] == pytest.approx(player.chance(1))
    player.press(player.sheet.locator(".bars > div").nth(4))
    player.has(score1="5")
    assert player.chance(1) == pytest.approx(plotted[4])
    player.tap("See the odds of Ayla")
    player.press(player.sheet.locator(".marked").first)
    player.has(score1="5", bonus1="+3")
    assert player.chance(1) == pytest.approx(plotted[7])


def test_who_seats_strangers_with_their_scores(visit):
    player = visit("score1=1")
    player.tap("Who")
    for typed in ("Innkeeper 5", "Kobold x3 2"):
        player.sheet.get_by_role("textbox").fill(typed)
        player.page.keyboard.press("Enter")
    player.tap("Done")
    player.has(name1="Innkeeper", score1="5", name4="Kobold", score2="2", score4="2")


def test_under_dnd_a_card_shows_what_its_modifier_came_from_and_a_missing_skill_offers_the_others(visit):
    player = visit()
    player.tap("Who")
    player.sheet.get_by_role("textbox").fill("Name, STR, DEX, Stealth\nKnight, 15, 8, 3\nTroll, 11, 12,")
    player.tap("Add 2 characters", "Knight", "Troll", "STR", "Rule:", "D&D 5e")
    expect(player.card(1).locator(".ability")).to_contain_text("STR 15")
    assert player.chance(1) == pytest.approx(229 / 400)
    player.tap("Who", "Hide Stealth", "Use another score", "DEX 12")
    player.has(score1="3", stat2="DEX", score2="1")


def test_a_plain_3_is_no_advantage_but_an_amended_advantage_replaces_the_last(visit):
    player = visit(DUEL)
    player.tap("Bonus 1:")
    player.press(player.button("+3", exact=True))
    player.tap("Bonus 1:", "+3 Small")
    player.roll()
    player.tap("Amend", "+6 for Ayla")
    expect(player.card(1)).to_contain_text("with Extra +3, Medium +6")
