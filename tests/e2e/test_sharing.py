import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.e2e.access import LONG_NAME, faults_in_view
from tests.e2e.cards import framed, height, is_in_view

MOST_IN_A_CODE = 520
SETUP = "rule=contest&name1=%C5%BDofie+%26+co&score1=7&bonus1=3&score2=5"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
NO_SHARE_SHEET = "delete Navigator.prototype.share;"
# As Safari: allowed only while the click is being handled.
STRICT_DEVICE = """
const inTap = (name) => async (given) => { window[name] = window.event?.type === "click" ? given : "too late"; };
navigator.share = inTap("shared");
navigator.clipboard.writeText = inTap("copied");
"""


def clipboard(player):
    expect(player.notice).to_contain_text("Copied")
    return player.page.evaluate("navigator.clipboard.readText()")


def scanned(player):
    expect(player.find("#qr svg")).to_be_visible()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(player.find("#qr").screenshot())))
    return code.text


def test_sharing_and_copying_start_inside_the_tap(visit, host):
    player = visit(f"{SETUP}&dice1=1,2&dice2=1,1", before=STRICT_DEVICE)
    player.tap("Share this set-up", "Share link", "Copy link")
    assert player.page.evaluate("[shared.url, copied]") == [f"{host.url}#{SETUP}"] * 2
    player.close()
    player.roll()
    player.tap("Share the result", "Share result")
    shared = player.page.evaluate("shared")
    assert "Žofie & co wins" in shared["text"]
    assert "dice1=1,2&dice2=1,1&won=1" in shared["url"]


def test_the_link_goes_to_the_clipboard_where_the_share_sheet_is_refused(visit, host):
    refusing = "navigator.share = async () => { throw new DOMException('', 'NotAllowedError'); };"
    player = visit(SETUP, before=refusing, **CLIPBOARD)
    player.tap("Share this set-up", "Share link")
    assert clipboard(player) == f"{host.url}#{SETUP}"


def test_the_link_and_the_result_are_selected_where_there_is_no_clipboard(visit, host):
    player = visit(SETUP, before=f"{NO_SHARE_SHEET} delete Navigator.prototype.clipboard;")
    player.tap("Share this set-up", "Copy link")
    expect(player.notice).to_contain_text("selected")
    assert player.page.evaluate("getSelection().toString()") == f"{host.url}#{SETUP}"
    player.close()
    player.roll()
    player.tap("Share the result", "Copy result")
    expect(player.notice).to_contain_text("selected")
    assert "Žofie & co (7 +3) rolls" in player.page.evaluate("getSelection().toString()")


def test_the_qr_code_scans_as_the_link_and_a_bad_set_up_gets_none(visit, host):
    player = visit(SETUP, color_scheme="dark")
    player.tap("Share this set-up")
    assert scanned(player) == f"{host.url}#{SETUP}"
    player.close()
    player.fill(score2="abc")
    player.tap("Share this set-up")
    expect(player.notice).to_contain_text("Mend the set-up")
    expect(player.sheet).to_be_hidden()


def test_a_gift_is_handed_out_as_a_qr_code_or_if_too_long_as_a_link_alone(visit, host):
    player = visit()
    player.python("from pyapp.main import app; from pyapp.ui import share; share.show_gift(app, 'give=abc&v=2')")
    assert scanned(player) == f"{host.url}#give=abc&v=2"
    player.close()
    densest = "give=".ljust(MOST_IN_A_CODE - len(f"{host.url}#"), "x")
    player.python(f"share.show_gift(app, '{densest}')")
    assert scanned(player) == f"{host.url}#{densest}"
    player.close()
    player.python(f"share.show_gift(app, '{densest}x')")
    expect(player.sheet).to_contain_text("too long for a QR code")
    expect(player.find("#link")).to_have_value(f"{host.url}#{densest}x")


def test_whoever_opens_a_shared_result_sees_it_saves_nothing_and_can_have_a_rematch(visit):
    link = "name1=Ayla&stat1=Muscle&score1=18&name2=Troll&score2=10&dice1=10&dice2=6"
    player = visit(link, before=NO_SHARE_SHEET, **CLIPBOARD)
    player.roll()
    player.tap("Share the result", "Copy result")
    *words, address = clipboard(player).splitlines()
    assert words[:4] == [
        "Opposed Ability Check · Real dice entered",
        "Ayla (Muscle 18) rolls 10: 18 − 10 = 8",
        "Troll (10) rolls 6: 10 − 6 = 4",
        "Ayla wins by 4.",
    ]
    friend = visit(address.partition("#")[2])
    assert (friend.winner(1), friend.faces(1), friend.faces(2)) == ("1", [10], [6])
    expect(friend.verdict).to_contain_text("Shared result")
    assert friend.stored() == {}
    friend.roll()
    friend.keeps(1)


def test_the_embed_sheet_previews_the_card_with_no_second_python_and_its_snippet_fits(visit, wiki):
    hostile = '"><script>alert(1)</script>'
    author = visit("name1=Ayla&score2=18&score3=5")
    author.tap("Share this set-up", "Embed in a wiki")
    preview, steps = framed(author.page), author.page.evaluate("history.length")
    author.sheet.get_by_label("Title", exact=True).press_sequentially("Gate")
    expect(preview.find("h2")).to_have_text("Gate")
    author.sheet.get_by_label("Title", exact=True).fill(hostile)
    author.sheet.get_by_label("Text if Ayla wins").fill("In you go.")
    expect(preview.verdict).to_have_text("In you go.")
    author.sheet.get_by_label("Text if not").fill("In you go.")
    expect(preview.card(2)).to_contain_text("18", use_inner_text=True)
    author.sheet.get_by_label("Hide the opponents’ scores").check()
    expect(preview.card(2)).not_to_contain_text("18", use_inner_text=True)
    author.find("#card-preview").click(force=True)
    expect(preview.find("html")).to_have_attribute("data-state", "idle")
    assert author.page.evaluate("history.length") == steps

    author.back()
    author.tap("Embed in a wiki")
    card = framed(wiki(author.find("#snippet").input_value()))
    expect(card.find("h2")).to_have_text(hostile)
    card.fill(score1=12)
    card.roll()
    assert is_in_view(card.verdict.get_by_text("In you go."))
    assert height(card) == card.frame.evaluate("innerHeight") == card.find("#card-height").bounding_box()["height"]
    assert "18" not in card.card(2).locator(".stepper").aria_snapshot()


def test_a_text_that_is_too_long_is_named_and_kept(visit):
    author = visit("score2=18")
    author.tap("Share this set-up", "Embed in a wiki", "DokuWiki")
    author.sheet.get_by_label("Text if not").fill("x" * 501)
    expect(author.errors).to_contain_text("the limit is 500")
    expect(author.find("#snippet")).to_have_count(0)
    author.page.keyboard.press("Backspace")
    assert author.find("#snippet").input_value().endswith(f"lose={'x' * 500}&v=2|Roll it in Tussle]]")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_sheets_are_accessible_on_a_small_screen(visit, scheme):
    player = visit(f"name1={LONG_NAME}&score1=7&score2=5", width=320, color_scheme=scheme)
    player.roll()
    player.tap("Share the result")
    assert faults_in_view(player) == []
    player.close()
    for button in ("Share this set-up", "Embed in a wiki"):
        player.tap(button)
        assert faults_in_view(player) == []
