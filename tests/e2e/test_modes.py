"""One against each, sides and series, all reached from the strip under the cards."""

import pytest
from playwright.sync_api import expect

EVEN = "rule=contest&name1=Ayla&score1=5&name2=Troll&score2=5"


def play(player, digits):
    player.tap("Real dice")
    player.page.keyboard.type(digits)
    return player.roll()


def standing(player, *rivals):
    hooks = [player.find(f'[data-testid="series-{rival}"][data-chance]') for rival in rivals or (1, 2)]
    return [int(hook.get_attribute("data-wins")) for hook in hooks], float(hooks[0].get_attribute("data-chance"))


def test_one_against_each_has_a_verdict_and_odds_for_each(visit):
    player = visit("rule=contest&score1=6&score2=4&score3=7&score4=5&dice1=4,4&dice2=3,3&dice3=6,2&dice4=5,4")
    player.tap("One against each")
    assert player.chance(1) == pytest.approx(1217 / 5184, abs=1e-9)
    assert player.chance(3) == pytest.approx(721 / 1296, abs=1e-9)
    assert player.roll() == "1,3,none"
    expect(player.verdict).to_contain_text("beats 1 of 3")
    expect(player.find(".mark")).to_have_text(["", "", "Wins", "Draw"])


def test_the_modes_stay_within_reach_beside_a_tie_setting(visit):
    player = visit("rule=contest&score1=9&score2=9&score3=9&tie=actor")
    player.tap("All against all", "One against each")
    assert player.chance(2) == pytest.approx(575 / 1296, abs=1e-9)


def test_sides_have_one_chance_each_and_the_need_is_set_from_the_table(visit):
    player = visit("rule=5e&score1=0&score2=0&score3=0&mode=sides&side2=a&dice1=18&dice2=2&dice3=10")
    assert player.chance("a") == pytest.approx(513 / 800, abs=1e-9)
    expect(player.hook("odds-a")).to_have_count(1)
    player.tap("Best one counts", "All must win")
    assert player.chance("a") == pytest.approx(247 / 800, abs=1e-9)
    assert player.roll() == "b"
    player.tap("Amend")
    player.sheet.get_by_label("New bonus 2", exact=True).fill("9")
    player.tap("Amend the contest")
    assert player.winner(2) == "a"


def test_leaving_sides_takes_their_series_and_need_along(visit):
    player = visit("score1=9&score2=9&score3=9&mode=sides&side2=a&need=all&first=2")
    player.tap("Sides")
    expect(player.errors).to_have_count(0)
    assert player.chance(3) == pytest.approx(1 / 3, abs=1e-9)


def test_a_series_counts_wins_but_not_draws_and_then_starts_again(visit):
    player = visit(EVEN)
    player.tap("Options", "Best of 3", "Close")
    assert standing(player) == ([0, 0], pytest.approx(0.5, abs=1e-9))
    play(player, "6611")
    play(player, "3333")
    assert standing(player) == ([1, 0], pytest.approx(0.75, abs=1e-9))
    play(player, "6611")
    expect(player.verdict).to_contain_text("The series goes to Ayla, 2–0")
    play(player, "1166")
    assert standing(player)[0] == [0, 1]
    player.keeps(4)


def test_a_standing_outlasts_a_reload_a_new_score_and_a_swap_and_follows_an_amendment(visit):
    player = visit(f"{EVEN}&first=3")
    play(player, "6611")
    player.reload().fill(score1=6)
    play(player, "3333")
    assert standing(player)[0] == [2, 0]
    player.tap("Amend", "+3 for Troll")
    assert standing(player)[0] == [1, 1]
    play(player, "6611")
    player.tap("Swap")
    assert standing(player)[0] == [1, 2]


def test_a_new_link_starts_the_series_again_and_a_new_name_does_not(visit):
    player = visit(f"{EVEN}&first=2")
    play(player, "6611")
    player.follow(f"{EVEN}&first=2")
    assert standing(player)[0] == [0, 0]
    play(player, "6611")
    player.fill(name2="Ogre")
    assert standing(player)[0] == [1, 0]


def test_a_series_between_sides(visit):
    player = visit(f"{EVEN}&score3=5&mode=sides")
    player.tap("Options", "Best of 3", "Best of 5", "Close")
    assert play(player, "111166") == "b"
    assert standing(player, "a", "b")[0] == [0, 1]
