"""Choosing a rule, and reading how it works."""

import pytest
from playwright.sync_api import expect

from pyapp import games
from tests.e2e.access import LONG_NAME, faults_in_view


def listed(player):
    return player.sheet.locator(".choice b").all_text_contents()


def test_a_rule_is_two_taps_away_and_those_used_come_after_the_main_two(visit):
    player = visit("rule=5e&score1=3&score2=2&edge1=1&tie=actor&bonus2=4")
    player.tap("Rule:", "D&D 5e")
    player.has(edge1="1")  # the same rule again changes nothing
    player.tap("Rule:", "Troika")
    expect(player.sheet).to_be_hidden()
    player.has(edge1="", tie="", score1="3", bonus2="4")
    player.roll()
    assert len(player.faces(1)) == 2

    player.tap("Rule:", "Contest Roll")
    player.reload().tap("Rule:")
    assert listed(player)[:4] == ["Opposed Ability Check", "Contest Roll", "Troika!", "Any dice"]
    expect(player.button("Contest Roll")).to_have_attribute("aria-pressed", "true")


def test_a_game_is_found_by_typing_and_one_that_is_missing_leads_to_any_dice(visit):
    player = visit("rule=nonsense&score1=9&score2=9")
    player.tap("Rule:")
    search = player.sheet.get_by_label("Find a game")
    search.press_sequentially("cthul")
    assert listed(player) == ["Call of Cthulhu 7e", "Make or edit a house rule"]
    search.fill("<b>Paranoia")
    expect(player.sheet).to_contain_text("No game is called “<b>Paranoia”")
    assert listed(player) == ["Any dice", "Make or edit a house rule"]
    search.fill("oac")
    search.press("Enter")
    assert player.roll() in "12"


def test_the_help_tells_of_the_table_as_it_is_set(visit):
    player = visit("name1=Ayla&score1=9&score2=9&score3=4&tie=actor&mode=each&fixed3=beat")
    player.tap("Rule:", "How this rule works")
    for words in ("Ayla, who acts, wins a tie.", "Ayla rolls once", "Player 3 rolls nothing", "A natural 1 wins even"):
        expect(player.sheet).to_contain_text(words)
    expect(player.sheet).not_to_contain_text("Those tied for first roll again")


def test_a_worked_example_saves_nothing_and_back_or_my_table_returns_the_table(visit):
    player = visit("name1=Ayla&score1=7&score2=6")
    for come_back in (player.back, lambda: player.tap("My table")):
        player.tap("Rule:", "How this rule works", "Balance 18 rolls 11")
        expect(player.verdict).to_have_attribute("data-winner", "2")
        assert (player.faces(1), player.faces(2)) == ([11], [2])
        expect(player.verdict).to_contain_text("Example")
        come_back()
        expect(player.field("name1")).to_have_value("Ayla")
        expect(player.field("score1")).to_have_value("7")
        expect(player.hook("die")).to_have_count(0)
    player.keeps(0)


def test_every_game_can_be_rolled_and_its_example_fits_a_small_phone(visit):
    player = visit("score1=4&score2=6", width=320)
    for game in map(games.game, games.IDS):
        player.follow(game.examples[0].link)
        expect(player.verdict).to_have_attribute("data-winner", game.examples[0].link.rpartition("=")[2])
        expect(player.find("#rule-name")).to_have_text(game.name)
        assert not player.scrolls_sideways(), game.id
        player.follow(game.examples[0].link.replace("dice", "unused").replace("=unused", "=dice").rpartition("&")[0])
        assert player.roll() in ("1", "2", "none")
    player.keeps(len(games.IDS))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_rule_sheets_can_be_used_by_anyone(visit, scheme):
    player = visit(
        f"rule=house&house={LONG_NAME}&throw=4d6kh3&name1={LONG_NAME}&tie=actor", width=320, color_scheme=scheme
    )
    for taps in (["Rule:"], ["Make or edit"], ["On the table"], ["Close", "Rule:", "How this rule works"]):
        player.tap(*taps)
        assert faults_in_view(player) == [], taps
    player.close()
    player.follow(f"rule=dice&name1={LONG_NAME}&roll1={'d4%2B' * 20}6d6>4")
    player.tap("Dice 1")
    assert faults_in_view(player) == []
