"""Where two features meet on the page. Most such cases need no browser, and are in tests/table."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from pyapp.formats.library.characters import Character
from pyapp.formats.library.gifts import gift_link
from tests.e2e.party import seated, tap, with_characters
from tests.e2e.stored import exported, holding

SERIES = "rule=contest&name1=Ayla&score1=50&name2=Troll&score2=0&first=2"
RESULT = "name1=Cy&score1=18&score2=10&dice1=10&dice2=6&won=1"
GIFT = gift_link([Character("Bram", (("Muscle", "12"),))])
HOUSE_RULE = {"tussle:rule:1900000000000001": '{"v":"1","house":"Brawl","count":"2","die":"d8"}'}


def has_wins(player, first, second):
    for seat, wins in ((1, first), (2, second)):
        expect(player.hook(f"series-{seat}")).to_have_attribute("data-wins", str(wins))


def test_the_verdict_follows_a_deletion_from_the_series(visit):
    player = visit(SERIES)
    player.roll(), player.roll()
    expect(player.verdict).to_contain_text("The series goes to Ayla, 2–0")
    player.tap("History")
    player.press(player.sheet.locator(".summary").last)
    player.tap("Delete the contest")
    player.close()
    has_wins(player, 1, 0)
    expect(player.verdict).not_to_contain_text("series")


def test_each_pair_shows_the_numbers_that_decided_it(visit):
    guards = "".join(f"&name{seat}=Guard&score{seat}=10" for seat in range(2, 6))
    player = visit(f"mode=each&name1=Ayla&score1=14{guards}&dice1=6,13&dice2=2,7&dice3=9&dice4=15&dice5=1")
    assert player.roll() == "2,1,1,5"
    expect(player.card(1).locator(".number")).to_have_text("8 then 1", use_inner_text=True)
    expect(player.card(2).locator(".number")).to_have_text("3 v 1 WINS", use_inner_text=True)
    expect(player.verdict.locator(".reason")).to_contain_text("Guard 2 (1 to 3 after a tie)")


def test_a_namesake_has_one_name_and_a_side_one_colour_everywhere(visit):
    goblins = "".join(f"&name{seat}=Goblin&score{seat}={score}" for seat, score in ((2, 1), (3, 1), (4, 90)))
    player = visit(f"rule=contest&mode=sides&side2=a&name1=Ayla&score1=40{goblins}")
    player.roll()
    expect(player.verdict).to_contain_text("Goblin 4 has")
    expect(player.card(4)).to_contain_text(re.compile(r"Goblin\s4"), use_inner_text=True)

    def colours(parts):
        return parts.evaluate_all("(parts) => parts.map((part) => getComputedStyle(part).getPropertyValue('--seat'))")

    on_the_cards = colours(player.hook("die"))
    for taps in (["Amend"], ["Close", "History"], ["Goblin"]):
        player.tap(*taps)
        assert colours(player.sheet.locator(".die")) == on_the_cards, taps
    player.close()
    rows = csv.DictReader(io.StringIO(exported(player, "CSV").decode("utf-8-sig")))
    assert [row["Name"] for row in rows] == ["Ayla", "Goblin 2", "Goblin 3", "Goblin 4"]


def test_a_gift_leaves_the_table_alone_and_outlasts_a_reload_until_it_is_closed(visit):
    first = visit(SERIES)
    first.roll()
    first.has(name1="Ayla")
    player = visit(GIFT, profile=first.page.context)
    expect(player.reload().sheet).to_contain_text("Bram")
    player.close()
    expect(player.reload().sheet).to_be_hidden()
    has_wins(player, 1, 0)


def test_a_set_up_link_in_a_new_tab_offers_undo_and_each_tab_reloads_its_own_table(visit):
    first = visit(SERIES)
    first.roll()
    first.has(name1="Ayla")
    second = visit("name1=Cy", profile=first.page.context)
    second.has(name1="Cy")
    expect(first.reload().field("name1")).to_have_value("Ayla")
    second.reload().tap("Undo")
    has_wins(second, 1, 0)
    second.tap("Options", "Earlier tables", "Cy against")
    expect(second.field("name1")).to_have_value("Cy")


def test_two_tabs_count_each_others_rolls_in_one_series_and_keep_each_others_tables(visit):
    one = visit(SERIES.replace("first=2", "first=3"))
    one.roll()
    one.has(name1="Ayla")
    other = visit(profile=one.page.context)
    other.tap("Swap")
    other.roll()
    has_wins(one, 2, 0)
    other.follow(SERIES.replace("Ayla", "Cy"))
    other.roll()
    other.has(name1="Cy")
    other.page.close()
    one.tap("Options", "Earlier tables")
    expect(one.sheet).to_contain_text("Cy")
    one.close()
    one.fill(score2=1)
    one.has(score2="1")
    later = visit(profile=one.page.context)
    later.tap("Options", "Earlier tables", "Cy")
    has_wins(later, 1, 0)


def test_a_won_series_says_so_after_an_edit(visit):
    player = visit(SERIES)
    player.roll(), player.roll()
    player.tap("Swap")
    expect(player.find("#hint")).to_have_text(
        "Roll starts the next series. The series goes to Ayla, 2–0.", use_inner_text=True
    )


def test_back_brings_an_earlier_table_back_also_after_a_reload(visit):
    player = visit(SERIES)
    player.roll()
    player.follow("name1=Cy")
    player.reload().back()
    has_wins(player, 1, 0)


def test_a_result_and_a_result_link_outlast_a_reload(visit):
    player = visit(SERIES)
    player.roll()
    faces = player.faces(1)
    assert (player.reload().winner(0), player.faces(1)) == ("1", faces)
    player.follow(RESULT)
    assert (player.reload().winner(1), player.faces(1)) == ("1", [10])
    player.tap("My table")
    assert player.faces(1) == faces


def test_while_python_loads_a_result_link_says_what_it_is_and_cannot_be_rolled_away(visit, host):
    host.stalled = ".wasm"
    player = visit(RESULT, state="loading")
    expect(player.find("#loading")).to_have_text("Opening a shared result…", use_inner_text=True)
    player.field("score1").press("Enter")
    host.stalled = None
    assert (player.wait_for().winner(1), player.faces(1)) == ("1", [10])
    player.keeps(0)


def test_a_second_worked_example_shows_its_own_dice(visit):
    player = visit()
    for example, faces in (("Muscle 18 rolls 10", [10]), ("Muscle 18 rolls 16", [16]), ("Balance 18 rolls 11", [11])):
        player.tap("Rule:", "How this rule works", example)
        assert player.faces(1) == faces


def test_enter_in_a_name_seats_the_character_or_the_copies_and_rolls(visit):
    player = visit("name1=Sentry&stat1=Muscle&name2=Bo&score2=7", before=with_characters())
    for seat, name in ((1, "Ayla"), (2, "Wolf x4")):
        player.field(f"name{seat}").fill(name)
        player.page.keyboard.press("Enter")
        player.keeps(seat)
    assert seated(player) == ["Ayla Muscle 14", *["Wolf 7"] * 4]


def test_orc_x4_is_not_four_of_the_orc_chief(visit):
    player = visit(before=with_characters("Ayla: Muscle 14\nOrc Chief: Muscle 18"))
    player.tap("Who", "Ayla")
    player.sheet.get_by_role("textbox").fill("Orc x4")
    player.page.keyboard.press("Enter")
    player.tap("Done")
    assert seated(player)[1:] == ["Orc"] * 4


def test_a_card_follows_its_characters_editor(visit):
    player = visit("name1=Ayla&stat1=Muscle", before=with_characters())
    player.tap("Change contestant 1", "Edit character")
    player.sheet.get_by_label("Score 1", exact=True).fill("15")
    tap(player, "Save")
    expect(player.button("Edit character")).to_be_visible()
    assert seated(player)[0] == "Ayla Muscle 15"


def test_an_encounters_texts_show_on_the_table_and_stay_out_of_the_next_snippet(visit):
    player = visit("name2=Troll&score2=17&title=Bridge&win=You+cross.")
    expect(player.button("Wiki texts: Bridge")).to_be_visible()
    player.fill(name2="Innkeeper")
    player.tap("Share this set-up", "Embed in a wiki")
    assert "Bridge" not in player.find("#snippet").input_value()


@pytest.mark.parametrize("leave", [lambda player: player.tap("Set up again"), lambda player: player.reload()])
def test_a_note_is_saved_as_it_is_typed(visit, leave):
    player = visit(SERIES)
    player.roll()
    player.tap("Details")
    player.sheet.get_by_role("textbox", name="Note").press_sequentially("At the gate")
    leave(player)
    other = visit(profile=player.page.context)
    other.tap("History")
    expect(other.sheet).to_contain_text("At the gate")


def test_a_second_back_in_a_row_closes_only_the_next_sheet(visit):
    player = visit(SERIES)
    player.tap("Menu", "Characters", "Paste characters")
    for title in ("Characters", "Menu"):
        player.page.keyboard.press("Escape")
        expect(player.sheet.get_by_role("heading", level=2)).to_have_text(title)
        expect(player.sheet).to_be_visible()


def test_a_double_tap_on_swap_add_or_real_dice_acts_once(phone):
    player = phone(SERIES)
    for name in ("Swap", "Real dice", "Add a contestant"):
        player.touch(player.button(name), 0, 0.2)
    assert seated(player) == ["Troll 0", "Ayla 50", ""]
    expect(player.button("Real dice")).to_have_attribute("aria-pressed", "true")


def test_undo_covers_no_control_and_a_message_about_a_link_goes_with_the_next(visit):
    player = visit(SERIES)
    player.tap("Options", "Clear the table", "Options", "Best of 3", "Close")
    player.follow("give=cut-short&v=2")
    expect(player.errors).to_contain_text("damaged")
    player.follow("utm_source=chat")
    expect(player.errors).to_have_count(0)
    expect(player.reload().errors).to_have_count(0)


def test_an_automatic_winner_is_ticked_and_the_chance_is_plainly_the_next_rolls(visit):
    player = visit("rule=contest&score1=12&score2=5&auto=2")
    player.roll()
    expect(player.card(2).locator(".number b")).to_have_text("✓")
    expect(player.hook("odds-1")).to_contain_text("next roll", use_inner_text=True)


def test_another_version_of_a_saved_house_rule_says_so(visit):
    player = holding(visit, HOUSE_RULE, "rule=house&house=Brawl&count=2&die=d6&score1=1&score2=1")
    expect(player.notice).to_contain_text("another version of “Brawl”")
    player.tap("Use mine")
    player.has(die="d8", score1="1")


def test_a_link_that_is_encoded_over_and_over_is_refused_for_its_length(visit):
    player = visit(SERIES)
    player.follow(f"%{'25' * 40_000}3d")
    expect(player.errors).to_contain_text("8,000")
