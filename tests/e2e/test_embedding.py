"""A card and the page around it."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.cards import BLOCK_STORAGE, TEXTS, TROLL, frame, framed, height, is_in_view, pythons_fetched
from tests.hosting import hosted

SANDBOXES = ["", 'sandbox="allow-scripts allow-same-origin"', 'sandbox="allow-scripts"']


@pytest.mark.parametrize("sandbox", SANDBOXES)
def test_a_reader_types_a_score_and_rolls_in_a_300_px_frame(wiki, host, sandbox):
    card = framed(wiki(frame(host, f"{TROLL}&{TEXTS}", f'width="300" height="320" {sandbox}')))
    assert height(card) == 320
    card.fill(score1=12)
    story = {"1": "You cross.", "2": "You swim."}[card.roll()]
    assert is_in_view(card.verdict.get_by_text(story))
    assert (height(card), card.scrolls_sideways()) == (320, False)
    card.keeps(1)
    assert "Not saved" not in card.verdict.inner_text()
    link = card.frame.get_by_role("link", name="Open in Tussle").get_attribute("href")
    assert "score1=12" in link
    assert "embed" not in link


@pytest.mark.breaks_things  # this frame is not allowed the clipboard
def test_a_card_takes_neither_focus_nor_scroll_and_adds_nothing_to_the_history(wiki, host):
    page = wiki(f'<input autofocus><p style="height:200px">{frame(host, TROLL)}<p style="height:2000px">')
    card, steps = framed(page), page.evaluate("history.length")
    assert page.evaluate("document.activeElement.tagName") == "INPUT"
    card.tap_roll()
    expect(card.errors).to_have_count(1)
    card.tap("How this rule works")
    card.close()
    card.fill(score1=9)
    card.roll()
    card.tap("Share", "Copy result")
    expect(card.notice).to_contain_text("selected")
    assert page.evaluate("[scrollY, history.length]") == [0, steps]


def test_a_card_leaves_the_remembered_form_and_its_own_address_alone(visit):
    app = visit("name1=Ayla&score1=7")
    card = visit(TROLL, profile=app.page.context, state="idle")
    expect(card.field("name1")).to_have_value("")
    card.fill(score1=3)
    card.roll()
    assert card.page.url.endswith(TROLL)
    expect(app.reload().field("score1")).to_have_value("7")


def test_cards_that_are_scrolled_past_or_tabbed_through_fetch_no_python(wiki, host):
    page = wiki(frame(host, TROLL) * 6)
    cards = [framed(page, number) for number in range(6)]
    page.mouse.move(100, 100)
    page.mouse.wheel(0, 2000)
    for _ in range(12):
        page.keyboard.press("Tab")
    assert [card.find("html").get_attribute("data-state") for card in cards] == ["idle"] * 6
    assert {path.rpartition(".")[2] for path in host.sent} <= {"/", "css", "js", "svg"}
    assert sum(path.endswith(".js") for path in set(host.sent)) == 1


@pytest.mark.parametrize(("sandbox", "before"), [("", BLOCK_STORAGE), (SANDBOXES[2], "")], ids=["blocked", "sandbox"])
def test_only_the_two_cards_used_last_keep_a_python_and_the_others_keep_their_result(wiki, host, sandbox, before):
    link = f"{TROLL}&{TEXTS}&first=2&dice1=2&dice2=20"
    page = wiki(frame(host, link, f'width="300" height="320" {sandbox}') * 3, before, height=1000)
    steps, (first, *others) = page.evaluate("history.length"), [framed(page, number) for number in range(3)]
    for card in (first, *others):
        card.fill(score1=12)
        assert card.roll() == "1"
    first.wait_for("idle")
    assert [card.find("html").get_attribute("data-state") for card in others] == ["ready", "ready"]
    assert (first.winner(1), first.faces(1), first.faces(2)) == ("1", [2], [20])
    expect(first.field("score1")).to_be_editable()
    expect(first.field("score1")).to_have_value("12")
    assert page.evaluate("history.length") == steps
    assert sandbox or pythons_fetched(host) == 1

    first.tap("Share")
    assert "dice1=2&dice2=20&won=1" in first.find("#result-text").input_value()
    first.close()
    assert first.winner(1) == "1"
    expect(first.hook("series-1")).to_have_attribute("data-wins", "1")
    first.roll()
    others[0].wait_for("idle")


def test_a_roll_that_waits_for_python_is_not_lost_to_later_cards(wiki, host):
    page = wiki(frame(host, f"{TROLL}&score1=9") * 3, height=1000)
    cards, host.stalled = [framed(page, number) for number in range(3)], ".wasm"
    for card in cards:
        card.tap_roll()
    host.stalled = None
    cards[0].wait_for("idle")
    assert {card.winner(1) for card in cards} <= {"1", "2"}

    cards[0].fill(name1="Ayla")
    expect(cards[0].verdict).to_be_empty()
    cards[0].wait_for()
    assert cards[0].faces(1) == []


@pytest.mark.breaks_things
def test_retry_keeps_what_the_reader_typed_as_the_readers(wiki, host):
    card, host.errors = framed(wiki(frame(host, TROLL))), {".wasm": 503}
    card.fill(score1=12)
    card.wait_for("failed")
    assert is_in_view(card.button("Retry"))
    host.errors = {}
    card.tap("Retry")
    expect(card.find("html")).not_to_have_attribute("data-state", "failed")
    expect(card.field("score1")).to_be_visible()
    expect(card.field("score1")).to_have_value("12")
    assert card.roll() in ("1", "2")


def test_a_host_page_cannot_put_its_own_markup_into_a_card(wiki, host):
    carried = {"card": {"parts": [["verdict", "<b>Planted</b>"]], "hooks": {}, "looks": [], "unsaved": "{}"}}
    card = framed(wiki(frame(host, TROLL, f"name='tussle:carried:{json.dumps(carried)}'")))
    expect(card.verdict).to_be_empty()


def test_the_script_frames_links_now_and_later_but_no_others(wiki, host):
    link = f'<a href="{host.url}#{TROLL}&{TEXTS}">Roll it</a>'
    page = wiki(
        f"""
        <script src="{host.url}embed.js" async></script>{link}
        <a href="{host.url}#name2=Troll">The full app</a> <a href="/#embed=1">Another site</a>
        <div contenteditable>{link}</div> <div id="preview"></div> <a id="tab" href="#">Later</a>""",
        height=1200,
    )
    expect(page.locator("iframe")).to_have_attribute("title", "The bridge")
    page.evaluate("(link) => preview.innerHTML = `<p>${link}</p>`", link)
    page.evaluate("(address) => tab.href = address", f"{host.url}index.html#EMBED=1&score3=")
    expect(page.locator("iframe")).to_have_count(3)
    expect(page.locator("a")).to_have_text(["The full app", "Another site", "Roll it"])
    expect(page.locator("iframe").last).to_have_css("height", "384px")


def test_the_snippet_of_the_last_release_works_and_shrinks_to_the_card(wiki, host):
    page = wiki(f"""
        <iframe src="{host.url}#embed=1&amp;name2=Troll&amp;stat2=Muscle&amp;score2=16"
          title="Tussle: an opposed roll" loading="lazy" width="400" height="780"
          allow="clipboard-write" style="border:0;max-width:100%"></iframe>
        <script src="{host.url}embed.js" async></script>""")
    expect(page.locator("iframe")).to_have_css("height", "320px")
    expect(framed(page).card(2)).to_contain_text("16")


def test_cards_far_out_of_view_are_no_frames_unless_they_are_in_use_and_the_page_keeps_its_length(wiki, host):
    link = f'<a href="{host.url}#{TROLL}">Roll it</a>'
    page = wiki(f'<script src="{host.url}embed.js"></script>' + f"<p>{link}<p>{frame(host, TROLL)}" * 10)
    expect(page.locator("iframe")).to_have_count(3)
    steps, length = page.evaluate("[history.length, document.body.offsetHeight]")
    first = framed(page)
    first.fill(score1=12)
    page.get_by_role("link").last.focus()  # as a keyboard gets there
    expect(page.locator("p").last.locator("iframe")).to_be_focused()
    expect(page.locator("p").nth(1).locator("iframe")).to_have_count(0)
    assert page.locator("iframe").count() <= 4
    expect(first.field("score1")).to_have_value("12")
    expect(framed(page, -1).field("score1")).to_have_value("12")
    assert page.evaluate("[history.length, document.body.offsetHeight]") == [steps, length]


def test_a_long_text_makes_the_card_grow_or_else_offers_more(wiki, host):
    link = f"{TROLL}&auto=1&win={'The+troll+steps+aside.+' * 20}The+end."
    shows_the_end = (
        "(text) => text.getBoundingClientRect().bottom <= text.closest('.words').getBoundingClientRect().bottom + 1"
    )
    card = framed(wiki(frame(host, link)))
    card.roll()
    more = card.find("#more")
    expect(more).to_be_visible()
    while more.is_visible():
        card.press(more)
        card.page.wait_for_timeout(100)
    assert card.find(".story").evaluate(shows_the_end)

    card = framed(wiki(f'{frame(host, link)}<script src="{host.url}embed.js"></script>'))
    assert [card.roll(), card.roll()] == ["1", "1"]
    expect(card.find("#more")).to_be_hidden()
    assert height(card) > 400
    assert card.find(".story").evaluate(shows_the_end)
    assert is_in_view(card.hook("roll"))


@pytest.mark.breaks_things
def test_a_sandboxed_card_says_which_header_its_host_lacks(wiki):
    with hosted(headers=False) as host:
        card = framed(wiki(frame(host, TROLL, f'width="300" height="320" {SANDBOXES[2]}')))
        card.fill(score1=12)
        expect(card.wait_for("failed").find("#failure")).to_contain_text("Access-Control-Allow-Origin")
        assert is_in_view(card.button("Retry"))
