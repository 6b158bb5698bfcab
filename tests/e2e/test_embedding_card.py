"""What a card shows, and what a reader can do in it."""

import re
from itertools import product
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from pyapp.table.hiding import is_secret
from tests.e2e.access import LONG_NAME, faults_in_view
from tests.e2e.cards import TEXTS, TROLL, frame, framed, height, is_in_view, pythons_fetched
from tests.table.gm import Gm


@pytest.fixture
def open_card(visit):
    """As the whole of a window that is the size of its frame."""
    return lambda link, **options: visit(link, **{"state": "idle", "width": 300, "height": 320} | options)


def seen(card):
    """On the screen and by a screen reader."""
    return card.find("body").inner_text() + card.find("body").aria_snapshot()


def fields(card):
    return card.find("input:visible").evaluate_all("(inputs) => inputs.map(({ name }) => name)")


def test_an_untouched_card_looks_finished_and_a_first_tap_on_roll_is_rolled(open_card, host):
    card = open_card(f"{TROLL}&{TEXTS}&rule=contest&name1=Ayla&score1=7&bonus2=3&tie=defender", has_touch=True)
    expect(card.frame.get_by_role("heading", name="The bridge")).to_be_visible()
    for words in ("Contest Roll", "Highest total wins", "defender wins", "Ayla", "Troll", "Muscle", "17", "+3"):
        assert words in card.find("body").inner_text()
    assert "You cross" not in seen(card)
    assert (fields(card), card.find(".die.blank:visible").count(), pythons_fetched(host)) == ([], 4, 0)
    card.hook("roll").tap()
    assert card.winner(1) == "2"
    card.keeps(1)


def test_the_reader_fills_the_blanks_and_can_unlock_the_rest_and_go_back(open_card):
    card = open_card(f"{TROLL}&rule=contest")
    assert fields(card) == ["name1", "score1"]
    card.tap("Change the set-up")
    assert fields(card) == ["name1", "score1", "name2", "score2"]
    card.fill(score1=12, score2=5)
    card.wait_for().tap("Bonus 1", "Small")
    card.roll()
    assert fields(card) == ["name1", "score1"]
    expect(card.card(1)).to_contain_text("Small +3", use_inner_text=True)
    expect(card.card(2).locator(".preset-score")).to_have_text("5")
    card.tap("Change the set-up", "Undo my changes")
    expect(card.card(2).locator(".preset-score")).to_have_text("17")
    expect(card.card(1)).not_to_contain_text("Small +3")
    expect(card.verdict).to_be_empty()


def test_the_reader_picks_a_character_for_the_blank_seat(open_card):
    card = open_card(f"{TROLL}&stat1=Muscle")
    expect(card.button("Pick your character")).to_be_hidden()
    card.card(2).click()
    card.wait_for().python(
        "from pyapp.main import app; from pyapp.formats.library.characters import Character\n"
        "app.storage.characters.save(Character('Ayla', (('Wits', '9'), ('muscle', '14'))))"
    )
    card.page.reload()
    card.tap("Pick your character")
    expect(card.sheet).to_be_visible()
    assert faults_in_view(card) == []
    card.tap("Ayla")
    for name, value in {"name1": "Ayla", "score1": "14", "name2": "Troll", "score2": "17"}.items():
        expect(card.field(name)).to_have_value(value)


def test_the_authors_texts_stay_text_and_go_to_the_right_outcome(open_card):
    texts = {"title": "<i>龍</i>", "win": "<img src=x onerror=alert(1)>\n**won**", "lose": "Lost & {0}"}
    link = f"embed=1&rule=contest&score1=5&score2=5&{urlencode(texts)}"
    card = open_card(link)
    expect(card.frame.get_by_role("heading", level=2)).to_have_text(texts["title"])
    for more, key in (
        ("dice1=6,6&dice2=1,1", "win"),
        ("dice1=1,1&dice2=6,6", "lose"),
        ("dice1=3,3&dice2=3,3&tie=draw", "lose"),
        ("mode=each&score3=5&dice1=3,3&dice2=1,1&dice3=6,6", "lose"),
        ("mode=sides&score3=5&side3=a&dice1=1,1&dice2=3,3&dice3=6,6", "win"),
        ("auto=1", "win"),
    ):
        card.follow(f"{link}&{more}")
        expect(card.find(".story")).to_have_count(0)
        card.roll()
        assert card.verdict.locator(".story").text_content() == texts[key]


def test_the_text_waits_for_the_dice_and_for_the_end_of_a_series(open_card):
    card = open_card(f"embed=1&{TEXTS}&rule=contest&score1=99&score2=1&first=2", reduced_motion="no-preference")
    card.roll()
    assert "You cross" not in seen(card)
    assert is_in_view(card.hook("series-1"))
    tumbling = "roll.click() ?? document.body.textContent"
    card.page.wait_for_timeout(310)
    assert "You cross" not in card.frame.evaluate(tumbling)
    card.winner(2)
    assert is_in_view(card.verdict.get_by_text("You cross."))


def test_hide_keeps_the_opponents_score_workings_and_odds_back_from_first_to_last(open_card):
    card = open_card("embed=1&hide=1&rule=contest&score1=10&name2=Troll&score2=73&bonus2=14&dice1=1,2&dice2=5,6")

    def assert_hidden():
        assert not [secret for secret in ("73", "14", "87", "98", "85", "%") if secret in seen(card)]
        expect(card.find("[data-chance]")).to_have_count(0)

    assert_hidden()
    assert card.roll() == "2"
    assert_hidden()
    expect(card.card(1)).to_contain_text("13")
    expect(card.hook("die").last).to_be_visible()
    card.tap("Change the set-up")
    assert fields(card) == ["name1", "score1"]
    assert_hidden()
    card.tap("Bonus 1")
    expect(card.sheet).to_be_visible()
    assert_hidden()

    card.follow("embed=1&hide=1&rule=yze&score1=3&score2=7")
    card.roll()
    expect(card.card(1).locator(".die:visible")).not_to_have_count(0)
    expect(card.card(2).locator(".die:visible")).to_have_count(0)  # seven dice would tell


def test_an_untouched_card_hides_the_seats_that_python_does(open_card):
    card = open_card(TROLL)
    scores = (
        "score1=&score2=9&score3=9",
        "score1=9&score2=&score3=9",
        "score1=9&score2=9&score3=9",
        "score1=9&score3=",
    )
    modes = ("", "mode=sides", "mode=sides&side1=b&side2=A", "rule=dice&roll1=d6&fixed3=meet")
    for parts in product(scores, modes, ("", "you=1", "you=3", "you=4", "you=x")):
        link = "&".join(("embed=1&hide=1", *parts))
        card.follow(link)
        secret = card.find(".seat").evaluate_all("(seats) => seats.map((seat) => 'secret' in seat.dataset)")
        table = Gm(link, in_wiki=True, characters=()).table
        assert secret == [is_secret(table, seat) for seat in table.setup.seats], link


def test_with_the_monster_in_seat_1_it_is_the_monster_that_is_hidden_also_from_share(open_card):
    card = open_card(f"embed=1&hide=1&name1=Troll&score1=73&name2=Gypsy&{TEXTS}", width=320)
    assert fields(card) == ["score2"]
    name = card.card(2).locator(".preset-name")
    assert name.evaluate("(name) => name.scrollHeight <= name.clientHeight")  # its descenders are whole
    card.fill(score2=12)
    card.roll()
    assert "73" not in seen(card)
    expect(card.card(2).locator(".working")).not_to_be_empty()
    card.tap("Share")
    expect(card.find("#result-text")).to_have_value(re.compile(r"^The bridge\n[^\n#]*$"))
    assert "73" not in card.sheet.inner_html()


def test_on_a_page_of_its_own_back_closes_a_sheet_and_one_try_outlasts_a_reload(open_card):
    card = open_card(f"{TROLL}&{TEXTS}&score1=12&once=1")
    result = card.roll(), card.faces(1)
    card.tap("Share")
    expect(card.sheet).to_be_visible()
    card.back()
    expect(card.sheet).to_be_hidden()
    card.page.reload()
    assert (card.wait_for("idle").winner(1), card.faces(1)) == result
    expect(card.hook("roll")).to_be_disabled()
    card.hook("roll").click(force=True)
    card.wait_for().keeps(1)
    assert faults_in_view(card) == []
    card.tap("Start over")
    expect(card.verdict).to_be_empty()
    card.roll()
    card.keeps(2)


def test_a_fault_in_the_link_is_in_view_and_rolls_nothing(open_card):
    card = open_card(TROLL)
    for fault, words in (
        ("score1=", "Enter the score"),
        ("score1=9&bonus2=lots", "lots"),
        ("score1=9&ties=actor", "ties"),
        ("score1=9&rule=chess", "chess"),
        ("score1=9&dice1=21", "21"),
        ("score1=9&dice1=1&dice2=20&won=2", "another result"),
        ("score1=abc", "abc"),
    ):
        card.follow(f"{TROLL}&{TEXTS}&{fault}")
        card.tap_roll()
        expect(card.errors.first).to_contain_text(words)
        assert is_in_view(card.errors.first), fault
        assert (height(card), is_in_view(card.hook("roll"))) == (320, True)
    card.keeps(0)
    card.fill(score1=9)  # a preset that is at fault can be mended
    assert card.roll() in ("1", "2")


def test_a_result_link_shows_at_a_tap_in_a_frame_and_at_once_by_itself(wiki, visit, host):
    link = f"{TROLL}&{TEXTS}&score1=12&dice1=2&dice2=20&won=1"
    card = framed(wiki(frame(host, link)))
    assert pythons_fetched(host) == 0
    card.tap("Show the shared result")
    for shown in (card, visit(link)):
        assert shown.winner(1) == "1"
        expect(shown.verdict).to_contain_text("Shared result")
        expect(shown.verdict).to_contain_text("You cross.")
        shown.keeps(0)


def test_real_dice_can_be_typed_through_a_tie(open_card):
    card = open_card("embed=1&score1=10&score2=10&dice1=4&dice2=4")
    card.tap_roll()
    expect(card.verdict).to_contain_text("A tie")
    for seat, face in ((1, "2"), (2, "9")):
        assert is_in_view(card.card(seat).locator(".boxes input"))
        card.card(seat).locator(".boxes input").fill(face)
    assert (card.roll(), card.faces(1), height(card)) == ("1", [4, 2], 320)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_longest_of_everything_fits_and_is_accessible(open_card, scheme):
    longest = {"title": "Title " * 16, "win": "word " * 100, "lose": "x" * 500, "name2": LONG_NAME, "stat2": LONG_NAME}
    card = open_card(f"embed=1&rule=yze&score2=30&tie=reroll&{urlencode(longest)}", color_scheme=scheme)
    assert faults_in_view(card) == []
    card.fill(score1=30, name1=LONG_NAME)
    card.roll()
    assert (faults_in_view(card), height(card)) == ([], 320)
    assert is_in_view(card.find("#verdict .headline"))
    assert card.find("#verdict .headline").evaluate(
        "(line) => line.scrollHeight < line.clientHeight + 10"
    )  # no line is cut
    assert is_in_view(card.hook("roll"))
    card.tap("Change the set-up")
    assert faults_in_view(card) == []


def test_in_a_frame_that_is_too_low_the_seats_scroll_and_the_result_stays_in_view(open_card):
    card = open_card(f"embed=1&{TEXTS}&" + "&".join(f"score{seat}=10" for seat in range(1, 13)))
    card.roll()
    assert is_in_view(card.find(".story"))
    assert is_in_view(card.hook("roll"))
