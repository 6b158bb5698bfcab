"""A page that plays as an adventure: passages, one reader, and one try. tests/wide has real wikis."""

import re

import pytest
from playwright.sync_api import expect

from pyapp.locales import LANGUAGES
from tests.e2e.access import faults_in_view
from tests.e2e.cards import BLOCK_STORAGE, TEXTS, TROLL, frame, framed
from tests.e2e.player import Player

LISTEN = "<script>heard = []; addEventListener('message', ({ data }) => heard.push(JSON.stringify(data)))</script>"
SIZE = 'width="300" height="320"'
UNDO = "Undo starting over"
in_each_kind_of_frame = pytest.mark.parametrize(
    ("sandbox", "before"),
    [("", ""), ("", BLOCK_STORAGE), ('sandbox="allow-scripts"', "")],
    ids=["storage", "blocked", "sandbox"],
)


def shown(page):
    return page.locator("b:visible")


@in_each_kind_of_frame
def test_results_uncover_passages_that_outlast_a_reload_until_the_page_is_started_over(wiki, host, sandbox, before):
    def card(link):
        return frame(host, f"embed=1&rule=contest&once=1&{link}", f"{SIZE} {sandbox}")

    page = wiki(
        f"""{LISTEN}<script src="{host.url}embed.js"></script><style>div {{ display: block }}</style>
        <b class="tussle-win">Nobody's</b>
        {card(f"stat1=Muscle&score2=1&{TEXTS}")}
        <div class="tussle-win"><b>Across</b>
          {card("score1=12&stat2=muscle&you=2&dice1=3,3&dice2=3,3&draw=Stuck.")}
          <div class="tussle-win"><b>Through</b></div>
          <div class="wrap_tussle-lose"><b>Held</b>{card("stat1=Wits&score2=5")}</div>
        </div>
        <div class="tussle-lose tussle-draw"><b>Wet</b></div>""",
        before,
        height=1200,
    )
    expect(shown(page)).to_have_text(["Nobody's"])
    first, top = framed(page), page.locator("iframe").first.bounding_box()
    first.fill(name1="Ayla", score1=12)
    assert first.roll() == "1"
    expect(shown(page)).to_have_text(["Nobody's", "Across"])
    expect(page.get_by_role("status")).to_contain_text("Across")
    assert page.locator("iframe").first.bounding_box() == top
    expect(first.hook("roll")).to_be_disabled()

    expect(page.locator("iframe")).to_have_count(2)
    second = framed(page, 1)
    expect(second.field("name2")).to_have_value("Ayla")
    expect(second.field("score2")).to_have_value("12")
    second.wait_for("idle")
    assert second.roll() == "none"
    expect(second.verdict).to_contain_text("Stuck.")
    expect(shown(page)).to_have_text(["Nobody's", "Across", "Held"])
    expect(page.locator("iframe")).to_have_count(3)
    expect(framed(page, 2).field("name1")).to_have_value("Ayla")
    expect(framed(page, 2).field("score1")).to_have_value("")
    assert "Ayla" not in str(page.evaluate("[heard, { ...localStorage }]"))

    page.reload()
    expect(shown(page)).to_have_text(["Nobody's", "Across", "Held"])
    first, second = framed(page), framed(page, 1)
    expect(first.frame.get_by_text("You cross.").locator("visible=true")).to_have_count(1)
    expect(first.hook("roll")).to_be_disabled()
    assert sandbox or before or first.winner(1) == "1"
    second.tap("Start over")
    expect(shown(page)).to_have_text(["Nobody's"])
    expect(first.hook("roll")).to_be_enabled()
    page.reload()
    first = framed(page)
    first.fill(score1=12)
    assert first.roll() == "1"
    expect(page.locator("iframe")).to_have_count(2)
    expect(framed(page, 1).hook("roll")).to_be_enabled()


@in_each_kind_of_frame
def test_starting_over_can_be_undone_until_the_next_roll(wiki, host, sandbox, before):
    def card(title):
        return frame(host, f"embed=1&rule=contest&once=1&score1=50&score2=1&title={title}", f"{SIZE} {sandbox}")

    page = wiki(
        f"""<script src="{host.url}embed.js"></script>{card("Bridge")}
        <div class="tussle-win"><b>Across</b>{card("Gate")}<b class="tussle-win">Through</b></div>""",
        before,
        height=900,
    )
    first = framed(page)
    first.roll()
    expect(page.locator("iframe")).to_have_count(2)
    second = framed(page, 1)
    second.roll()
    dice = first.faces(1), second.faces(1)
    second.tap("Start over")
    expect(shown(page)).to_have_count(0)
    first.tap(UNDO)
    expect(shown(page)).to_have_text(["Across", "Through"])
    for one in (first, second):
        assert one.wait_for("idle").winner(1) == "1"
        expect(one.hook("roll")).to_be_disabled()
    assert (first.faces(1), second.faces(1)) == dice

    first.tap("Start over")
    expect(shown(page)).to_have_count(0)
    page.reload()
    first = framed(page)
    first.tap(UNDO)
    expect(shown(page)).to_have_text(["Across", "Through"])
    expect(first.hook("roll")).to_be_disabled()
    assert sandbox or before or first.faces(1) == dice[0]

    first.tap("Start over")
    first.roll()
    expect(shown(page)).to_have_text(["Across"])
    expect(page.locator("iframe")).to_have_count(2)
    second = framed(page, 1)
    expect(second.hook("roll")).to_be_enabled()
    expect(second.button(UNDO)).to_have_count(0)


def test_a_card_with_no_script_undoes_starting_over_by_itself(visit):
    card = visit(f"{TROLL}&score1=12&once=1", state="idle")
    winner = card.roll()
    card.tap("Start over", UNDO)
    assert card.wait_for("idle").winner(1) == winner
    card.page.reload()
    assert card.winner(1) == winner


def test_progress_is_kept_by_the_page_whatever_a_search_adds_to_its_address(wiki, host):
    card = frame(host, "embed=1&rule=contest&once=1&score1=50&score2=1")
    page = wiki(f'<script src="{host.url}embed.js"></script>{card}<b class="tussle-win">Across</b>')
    site = page.url
    page.goto(f"{site}?id=bridge")
    framed(page).roll()
    expect(shown(page)).to_have_text(["Across"])
    page.goto(f"{site}?id=bridge&s[]=troll")
    expect(shown(page)).to_have_text(["Across"])
    assert framed(page).winner(1) == "1"
    page.goto(f"{site}?id=mill")
    expect(framed(page).hook("roll")).to_be_enabled()
    expect(shown(page)).to_have_count(0)


def test_only_the_readers_own_seat_asks_for_your_name(visit):
    card = visit("embed=1&score1=12&you=2", state="idle")
    expect(card.field("name1")).to_have_attribute("placeholder", "Player 1")
    expect(card.field("name2")).to_have_attribute("placeholder", "Your name")


@pytest.mark.parametrize("language", LANGUAGES)
def test_your_name_fits_the_narrowest_card(visit, language):
    room_left = """(field) => {
      const pen = document.createElement("canvas").getContext("2d");
      pen.font = getComputedStyle(field, "::placeholder").font;
      const room = field.clientWidth - parseFloat(getComputedStyle(field).paddingLeft);
      return room - pen.measureText(field.placeholder).width;
    }"""
    card = visit(f"{TROLL}&lang={language}", state="idle", width=300)
    expect(card.field("name1")).to_be_visible()
    assert card.field("name1").evaluate(room_left) >= 0


def test_without_the_script_passages_are_text_and_cards_still_share_their_reader_and_keep_their_try(wiki, host):
    cards = frame(host, f"{TROLL}&once=1") + frame(host, f"{TROLL}&title=Again")
    page = wiki(f'{cards}<b class="tussle-win">Across</b>', height=800)
    expect(shown(page)).to_have_text(["Across"])
    first, second = framed(page), framed(page, 1)
    second.fill(name1="Ayla", score1=9)
    first.fill(score1=12)
    expect(second.wait_for().field("score1")).to_have_value("12")
    winner = first.roll()
    second.fill(score1=3)
    second.roll()
    assert (first.field("name1").input_value(), first.field("score1").input_value()) == ("Ayla", "12")
    page.reload()
    assert framed(page).winner(1) == winner
    expect(framed(page, 1).field("score1")).to_have_value("3")


def test_a_card_that_is_rolled_again_shows_the_passage_of_its_latest_result(wiki, host):
    card = frame(host, "embed=1&rule=contest&score2=50")
    page = wiki(
        f'{card}<b class="tussle-win">In</b><b class="tussle-lose">Out</b><script src="{host.url}embed.js"></script>'
    )
    card = framed(page)
    for score, passage in ((1, "Out"), (99, "In")):
        card.fill(score1=score)
        card.roll()
        expect(shown(page)).to_have_text([passage])
    card.tap("Change the set-up", "Undo my changes")
    expect(shown(page)).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_sites_own_adventure_opens_on_its_first_card_and_fits_a_small_phone(new_profile, host, scheme):
    page = new_profile(width=320, color_scheme=scheme).new_page()
    page.goto(f"{host.url}adventure.html")
    page.locator("main :is(a, iframe)").first.evaluate("(card) => card.scrollIntoView()")
    expect(framed(page).find("#encounter-title")).to_have_text("The toll")
    expect(page.get_by_role("heading", level=2)).to_have_count(0)
    assert page.locator("iframe").bounding_box()["width"] >= 300
    assert faults_in_view(Player(page)) == []


def test_the_embed_sheet_writes_a_card_with_its_passages_and_a_script_to_paste(visit, wiki, host):
    author = visit("rule=contest&name1=Troll&score1=1&stat2=Muscle")
    author.tap("Share this set-up", "Embed in a wiki")
    expect(author.sheet.get_by_label("The reader plays")).to_have_value("2")
    author.sheet.get_by_label("Text if Player 2 wins").fill("<b>Across</b>")
    author.sheet.get_by_label("Text for a draw").fill("Stuck.")
    author.sheet.get_by_label("One try").check()
    expect(author.find("#snippet")).to_have_value(re.compile(r"draw=Stuck.&amp;.*you=2&amp;once=1"))
    author.sheet.get_by_label("Show these texts").select_option("page")
    expect(author.find("#snippet")).to_have_value(re.compile("tussle-draw"))

    host.sent.clear()
    page = wiki(author.find("#admin-line").input_value() + author.find("#snippet").input_value())
    expect(page.locator("p:visible")).to_have_count(0)
    card = framed(page)
    card.fill(score2=50)
    card.roll()
    expect(page.locator("p:visible")).to_have_text(["<b>Across</b>"])
    assert "/embed.js" not in host.sent
