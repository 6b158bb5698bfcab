"""The app in other languages."""

import shutil

import pytest
from playwright.sync_api import expect

from pyapp.locales import LANGUAGES
from tests.e2e.party import seated, with_characters
from tests.e2e.reading import cut_off, plain_words
from tests.e2e.test_offline import LOOK_FOR_UPDATE, clear_http_cache, installed
from tests.e2e.tour import Tourist, every_screen
from tests.hosting import DIST, next_version
from tests.locales.made_up import made_up_catalogue
from tools.catalogues import read
from tools.languages import built

# Link keys that a message quotes, the names of wikis, and each language's own.
THE_SAME_EVERYWHERE = {
    "Tussle",
    "bonus",
    "HTML",
    "MediaWiki",
    "DokuWiki",
    "Markdown",
    *" ".join(LANGUAGES.values()).split(),
    "Brasil",
}
# Notes each wording of Roll that a frame could paint.
WATCH_ROLL = """window.painted = new Set();
(function look() {
  const roll = document.getElementById("roll");
  if (roll?.checkVisibility({ visibilityProperty: true })) painted.add(roll.textContent);
  requestAnimationFrame(look);
})()"""


def says(language, english, context=None):
    return read(language).get(english, context).string


def languages_sent(host):
    return {code for code in LANGUAGES for path in host.sent if f"/{code}-" in path}


def test_a_made_up_language_with_longer_words_is_neither_cut_nor_english_on_any_screen(visit, host, tmp_path):
    host.folder = shutil.copytree(DIST, tmp_path / "site")
    language = built(made_up_catalogue())
    next(host.folder.glob("assets/de-page-*.js")).write_bytes(language.script)
    next(host.folder.glob("assets/de-*.bin")).write_bytes(language.catalogue)
    found = {}
    for player, view in every_screen(visit, made_up_catalogue(), "de"):
        sideways = ["scrolls sideways"] if player.scrolls_sideways() else []
        if faults := [*cut_off(player), *(plain_words(player) - THE_SAME_EVERYWHERE), *sideways]:
            found[view] = faults
    assert found == {}


@pytest.mark.breaks_things
def test_the_browsers_language_is_there_from_the_first_paint_and_offline_after_an_update(visit, host):
    player = installed(visit(locale="cs-CZ", before=WATCH_ROLL + ";" + with_characters()))
    assert player.page.evaluate("[...painted]") == [says("cs", "Roll", "page")]
    assert (languages_sent(host), player.find("html").get_attribute("lang")) == ({"cs"}, "cs")
    player.follow(f"name1=Ayla&stat1={says('cs', 'Muscle', 'ability')}&score2=3")
    assert seated(player)[0].endswith(" 14")
    expect(player.hook("odds-1")).to_contain_text("\u00a0%")

    host.folder = next_version()
    player.page.evaluate(LOOK_FOR_UPDATE)
    clear_http_cache(player)
    host.stop()
    player.reload().roll()
    expect(player.verdict).to_contain_text(says("cs", "Player {seat}").format(seat=2))
    Tourist(player, read("cs")).tap("Menu", "Language", "Deutsch")
    expect(player.errors).to_have_text(says("cs", "That language must be downloaded once. Check the connection."))
    assert visit("lang=de", profile=player.page.context).hook("roll").text_content() == "Roll"


def test_the_menu_and_a_link_change_the_language_and_keep_the_table(visit, host):
    player = visit("rule=contest&name1=Ayla&score1=50&score2=5")
    player.roll()
    assert languages_sent(host) == set()
    player.tap("Menu", "Language", "Français")
    expect(player.hook("roll")).to_have_text(says("fr", "Roll", "page"))
    expect(player.wait_for().verdict).to_have_attribute("data-winner", "1")
    assert visit(profile=player.page.context).find("html").get_attribute("lang") == "fr"

    player.page.goto(f"{host.url}#lang=PT&rule=coc&score1=60&score2=50")
    expect(player.find("html")).to_have_attribute("lang", "pt")
    player.wait_for().follow("rule=coc&score1=61&score2=50")
    expect(player.reload().hook("score-1")).to_have_value("61")
    Tourist(player, read("pt")).tap("Rule:")
    player.sheet.locator("input").fill("chamado")
    expect(player.sheet.locator(".choice").first).to_contain_text(says("pt", "Call of Cthulhu 7e"))


@pytest.mark.parametrize(("link", "language"), [("", "de"), ("&lang=es", "es")])
def test_an_untouched_card_follows_its_snippet_and_otherwise_its_reader(visit, link, language):
    card = visit(f"embed=1&score2=5&once=1{link}", state="idle", locale="de-AT")
    expect(card.find("#terms")).to_have_text(says(language, "One try"))
    expect(card.find("#hint")).to_have_text(says(language, "Enter the scores, then Roll."))


def test_a_one_try_card_that_was_played_in_another_language_tells_its_ending_in_this_one(visit):
    link = "embed=1&rule=contest&score1=50&score2=5&once=1"
    card = visit(link, state="idle", locale="cs")
    card.hook("roll").click()
    card.winner(1)
    card.page.wait_for_function("() => localStorage['tussle-cards:results']")
    card.page.evaluate("localStorage['tussle:lang'] = 'es'")
    again = visit(link, profile=card.page.context, state="idle")
    expect(again.find("#earlier-ending")).to_have_text(says("es", "You won this one"))
    expect(again.verdict).to_be_empty()


@pytest.mark.breaks_things
def test_the_language_chosen_in_menu_is_spoken_even_when_no_script_arrives(visit, host):
    host.errors = {"/boot-": 503}
    player = visit(locale="es-MX", state="failed", before="localStorage.setItem('tussle:lang', 'cs')")
    message = "Tussle could not be downloaded. Its site may be down, or the connection lost."
    expect(player.find("#failure-text")).to_have_text(says("cs", message))


@pytest.mark.breaks_things
@pytest.mark.parametrize(
    ("lost", "message"),
    [
        ("app-*", "Tussle's site did not deliver one of its files (error {status})."),
        ("boot-*", "Tussle could not be downloaded. Its site may be down, or the connection lost."),
    ],
)
def test_a_start_that_fails_says_why_in_the_players_language(visit, host, tmp_path, lost, message):
    host.folder = shutil.copytree(DIST, tmp_path / "site")
    next(host.folder.glob(f"assets/{lost}")).unlink()
    player = visit(locale="es-MX", state="failed")
    expect(player.find("#failure-text")).to_have_text(says("es", message).format(status=404))


@pytest.mark.parametrize("blocked", [["localStorage"], ["localStorage", "sessionStorage"]])
def test_with_storage_blocked_a_language_outlasts_a_reload_and_costs_no_contest(visit, blocked):
    refusal = '{ get() { throw new DOMException("", "SecurityError"); } }'
    block = f"for (const name of {blocked}) Object.defineProperty(window, name, {refusal});"
    player = visit("lang=de&name1=Ayla&score1=7&score2=5", before=block)
    expect(player.reload().hook("roll")).to_have_text(says("de", "Roll", "page"))
    Tourist(player, read("de")).tap("Menu", "Language", "Français")
    expect(player.hook("roll")).to_have_text(says("fr", "Roll", "page"))
    expect(player.wait_for().reload().hook("roll")).to_have_text(says("fr", "Roll", "page"))
    expect(player.hook("name-1")).to_have_value("Ayla")

    player.wait_for().roll()
    player.follow("lang=es&score1=9&score2=5")  # a restart would lose the contest that could not be saved
    expect(player.hook("score-1")).to_have_value("9")
    player.keeps(1)
