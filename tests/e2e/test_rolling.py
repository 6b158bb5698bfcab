import re

import pytest
from playwright.sync_api import expect

from pyapp.games import IDS

DUEL = "name1=Ayla&score1=18&name2=Troll&score2=10"
MOVING = {"reduced_motion": "no-preference"}


def test_two_scores_and_one_tap_settle_a_contest_that_outlasts_a_reload(visit):
    player = visit(**MOVING)
    player.fill(score1=18, score2=10, name1="Ayla")
    winner = player.roll()
    first, second = player.faces(1), player.faces(2)
    assert f"Ayla rolled {first[-1]}." in player.verdict.text_content()
    assert f"Player 2 rolled {second[-1]}." in player.verdict.text_content()

    player.reload().keeps(1)
    expect(player.field("score1")).to_have_value("18")
    player.tap("History")
    expect(player.sheet).to_contain_text("Ayla wins" if winner == "1" else "Player 2 wins")


def test_every_game_shows_the_dice_that_it_judged(visit):
    player = visit()
    thrown = {
        "oac&score1=18&score2=10": ("2", "1", "2"),
        "contest&score1=7&score2=5&bonus1=-3": ("3,3", "3,3", "2"),
        "dice&roll1=4d6kh3&roll2=d7%2Bd20": ("1,6,6,6", "7,10", "1"),
        "5e&score1=3&score2=5&edge1=1": ("7,15", "13", "none"),
        "d20&score1=7&score2=4": ("10", "13", "1"),
        "fate&score1=3&score2=3": ("1,1,0,0", "-1,0,1,-1", "1"),
        "gurps&score1=10&score2=11": ("4,4,4", "5,5,5", "1"),
        "pendragon&score1=15&score2=10": ("12", "10", "2"),
        "coc&score1=60&score2=80&edge1=1": ("100,20", "45", "1"),
        "yze&score1=3&score2=2": ("6,2,1", "6,5", "2"),
        "swade&score1=8&score2=10": ("3,6,4", "9,2", "1"),
        "wfrp&score1=41&score2=49": ("39", "40", "1"),
        "mythras&score1=60&score2=60": ("5", "55", "1"),
        "brp&score1=60&score2=60": ("30", "55", "2"),
        "dg&score1=60&score2=60": ("11", "59", "1"),
        "dragonbane&score1=12&score2=12": ("9", "4", "2"),
        "dragonbane-open&score1=12&score2=12&edge1=1": ("19,3", "4", "1"),
        "v5&score1=3&score2=4": ("10,10,10", "6,7,8,9", "1"),
        "shadowrun&score1=2&score2=2": ("5,1", "6,2", "2"),
        "red&score1=10&score2=14": ("10,2", "7", "1"),
        "traveller&score1=0&score2=0&edge2=-1": ("3,4", "6,2,4", "1"),
        "troika&score1=0&score2=12": ("6,6", "5,6", "1"),
        "troika-versus&score1=3&score2=9": ("6,6", "4,5", "2"),
    }
    assert sorted(link.partition("&")[0] for link in thrown) == sorted(IDS)
    for link, (first, second, winner) in thrown.items():
        player.follow(f"rule={link}&dice1={first}&dice2={second}")
        assert player.roll() == winner, link
        assert [",".join(map(str, player.faces(seat))) for seat in (1, 2)] == [first, second]


def test_tumbling_dice_give_nothing_away_and_are_saved_already(visit):
    player = visit(f"{DUEL}&first=2", width=1280, **MOVING)
    seen = player.page.evaluate(
        """() => {
          const around = () => document.querySelector("#beside").innerText + standing.innerHTML;
          const before = around();
          roll.click();
          const marked = document.querySelector("[data-winner], .number.won");
          return { text: seats.innerText + verdict.textContent, marked, same: before === around(),
                   moving: document.getAnimations().length };
        }"""
    )
    assert not re.search("wins|=|OVER", seen["text"], re.IGNORECASE)
    assert (seen["marked"], seen["same"]) == (None, True)
    assert seen["moving"] > 0
    player.reload().keeps(1)


def test_the_dice_move_in_the_tap_and_are_solids_throughout(visit):
    stages = """async () => {
      const now = () => [document.querySelectorAll(".solid").length, document.getAnimations().length > 0];
      roll.click();
      const first = now();
      await new Promise((done) => new MutationObserver(done).observe(seats, { childList: true, subtree: true }));
      return [first, now(), "winner" in verdict.dataset];
    }"""
    assert visit(DUEL, **MOVING).page.evaluate(stages) == [[2, True], [2, True], False]


def test_reduced_motion_lands_at_once(visit):
    landed = "() => { roll.click(); return [verdict.dataset.roll, document.getAnimations().length]; }"
    assert visit(DUEL).page.evaluate(landed) == ["1", 0]


def test_the_same_dice_twice_are_announced_twice(visit):
    player, said = visit(), []
    for _ in range(2):
        player.follow(f"{DUEL}&dice1=10&dice2=6")
        player.roll()
        said.append(player.verdict.text_content())
    assert said[0] != said[1]
    assert all("Ayla wins" in words for words in said)


def test_a_natural_1_is_a_triumph_and_over_is_not(visit):
    player = visit(f"{DUEL}&dice1=19&dice2=1")
    player.roll()
    expect(player.card(2).locator(".label.triumph")).to_have_text("natural 1")
    expect(player.card(1).locator(".number.bad b")).to_have_text("OVER")
    expect(player.card(1)).to_contain_text("OAC score")


def test_an_explosion_adds_its_die_later_and_a_dropped_die_stays_dimmed(visit):
    player = visit("rule=swade&score1=8&score2=4&dice1=3,6,4&dice2=2,1", **MOVING)
    shown = """async () => { roll.click();
      const dice = () => [...document.querySelectorAll('[data-testid="die"][data-seat="1"]')];
      const changes = { childList: true, subtree: true }; // the odds may arrive before the dice
      await new Promise((done) => new MutationObserver(() => dice().length && done()).observe(seats, changes));
      return dice().map((die) => die.getBoundingClientRect().width > 0); }"""
    assert player.page.evaluate(shown) == [True, True, False]
    player.winner(1)
    names = ["d8: 3, not counted", "d6: 6", "d6: 4, explosion"]
    for die, name in zip(player.card(1).get_by_test_id("die").all(), names, strict=True):
        expect(die).to_have_accessible_name(name)
        expect(die).to_be_visible()


def test_after_a_tie_an_old_die_cannot_look_like_the_winner(visit):
    player = visit("score1=14&score2=12&score3=16&name1=Goblin&name2=Goblin&dice1=6,13&dice2=4,10&dice3=9")
    assert player.roll() == "2"
    expect(player.verdict).to_contain_text("Goblin 2 wins")
    expect(player.card(2).locator(".number.won b")).to_have_text("2")
    expect(player.card(3).locator(".number.out b")).to_have_text("7")
    expect(player.card(2).locator(".other-dice .die")).to_have_attribute("data-face", "4")


def test_a_long_chain_of_ties_is_folded_but_keeps_its_dice(visit):
    player = visit("score1=0&score2=0&dice1=2,3,4,5,6,7,8,9,1&dice2=4,4,4,4,4,4,4,4,4")
    assert player.roll() == "1"
    assert player.faces(1) == [2, 3, 4, 5, 6, 7, 8, 9, 1]
    expect(player.card(1).locator(".die:visible")).to_have_count(5)


def test_automatic_needs_no_scores_throws_no_dice_and_lasts_for_one_contest(visit):
    player = visit("rule=contest")
    player.tap("Bonus 2", "Automatic")
    expect(player.card(2)).to_contain_text("Automatic")
    assert player.roll() == "2"
    expect(player.hook("die")).to_have_count(0)
    expect(player.verdict).to_contain_text("ruling")
    expect(player.errors).to_have_count(0)
    player.fill(score1=50, score2=0)
    assert player.roll() == "1"


def test_a_fixed_number_throws_nothing(visit):
    player = visit("rule=5e&score1=3&score2=14&dice1=11")
    player.tap("Bonus 2", "A number to meet")
    assert player.chance(1) == pytest.approx(0.5, abs=1e-9)
    assert player.roll() == "1"
    assert player.faces(2) == []
    expect(player.card(2).locator(".number b")).to_have_text("14")


def test_odds_follow_the_typing_and_round_nothing_to_a_certainty(visit):
    player = visit(DUEL)
    assert [player.chance(seat) for seat in (1, 2)] == pytest.approx([297 / 370, 73 / 370], abs=1e-9)
    expect(player.hook("odds-none")).to_have_count(0)
    player.tap("Swap")
    assert player.chance(2) == pytest.approx(297 / 370, abs=1e-9)
    player.follow("rule=contest&score1=5&score2=5&bonus1=10")
    expect(player.hook("odds-1")).to_contain_text("99.9%")
    assert player.chance("none") == pytest.approx(1 / 1296, abs=1e-9)
    player.fill(score1=6)
    expect(player.hook("odds-1")).to_contain_text("100%")


def test_a_roll_does_not_wait_for_the_odds_of_twelve(visit):
    player = visit()
    link = "rule=dice&tie=reroll&" + "&".join(f"roll{seat}={seat + 18}d100" for seat in range(1, 13))
    # All in one turn of the browser, so no background work can run between the link and the verdict.
    seen = player.page.evaluate(
        """(link) => new Promise((done) => {
          addEventListener("popstate", () => {
            roll.click();
            done([verdict.dataset.roll, document.querySelectorAll("[data-chance]").length]);
          });
          location.hash = link;
        })""",
        link,
    )
    assert seen == ["1", 0]
    assert sum(player.chance(seat) for seat in range(1, 13)) == pytest.approx(1, abs=1e-9)


def test_an_edit_takes_the_result_off_the_cards_but_leaves_it_to_amend(visit):
    player = visit(f"{DUEL}&dice1=10&dice2=6")
    player.roll()
    player.fill(score2=20)
    expect(player.hook("die")).to_have_count(0)
    expect(player.verdict).not_to_have_attribute("data-winner", "1")
    expect(player.find("#hint")).to_contain_text("Last roll: Ayla wins")
    expect(player.button("Amend")).to_be_visible()
