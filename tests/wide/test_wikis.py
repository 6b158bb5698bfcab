"""The recipes of docs/embedding.md, in real wikis."""

from urllib.parse import urlencode

import pytest
from selenium.webdriver.support.select import Select

from tests.hosting import hosted
from tests.wide import adventure
from tests.wide.player import Player
from tests.wide.wikis import DokuWiki, MediaWiki, serving

# Markup in one wiki or the other, or in HTML.
MARKUP = "]] | ~~~~ <b> & __TOC__ {{x}} '' \"é\" %% // **"
TEXTS = {"title": f"Bridge {MARKUP}", "win": f"Over {MARKUP}", "lose": f"Under {MARKUP}"}
TROLL = f"Troll {MARKUP}"
LINK = 'a[href*="embed=1"]'
# As the docs have had it from the first release on.
BY_ADDRESS = {
    "mediawiki": 'mw.loader.load("{}embed.js");',
    "dokuwiki": 'document.head.appendChild(document.createElement("script")).src = "{}embed.js";',
}


@pytest.fixture(scope="module")
def snippets(browser):
    """As an author gets them. The site stays up for the wikis' readers."""
    with hosted() as site:
        author = Player(browser)
        author.open(f"{site.url}#{urlencode({'rule': 'contest', 'name2': TROLL, 'stat2': 'Muscle', 'score2': 9})}")
        cards = author.copy_embeds(TEXTS, "mediawiki", "dokuwiki")
        Select(author.find('#sheet [name="place"]')).select_by_value("page")
        yield site.url, cards, author.copy_snippets("mediawiki", "dokuwiki")


@pytest.fixture(params=[MediaWiki, DokuWiki], ids=lambda kind: kind.recipe)
def wiki(request, tmp_path):
    with serving(request.param(tmp_path)) as wiki:
        yield wiki


def assert_untouched(player):
    shown = [player.text(part) for part in ("#encounter-title", "#seat-2 .preset-name", "#seat-2 .preset-score")]
    assert (player.state(), shown) == ("idle", [TEXTS["title"], TROLL, "9"])


def test_a_snippet_is_a_link_until_the_script_is_loaded_by_its_address(player, snippets, wiki):
    site, cards, _ = snippets
    snippet, _ = cards[wiki.recipe]
    wiki.write(f"A troll guards the bridge.\n\n{snippet}\n\nBeyond it lies the keep.")
    player.driver.get(wiki.page)
    assert player.text(LINK) == "Roll it in Tussle"
    assert not player.all("iframe")
    player.tap(LINK)
    player.find("html[data-embed][data-seats]")
    assert_untouched(player)

    wiki.add_script(BY_ADDRESS[wiki.recipe].format(site))
    player.driver.get(wiki.page)
    frame = player.find("iframe")
    assert not player.all(LINK)
    with player.inside(frame):
        assert_untouched(player)
        assert player.height() == 320
        player.type("score-1", "8")
        winner = player.roll_a_contest(8, 9)
        assert player.text(".story") == TEXTS["win" if winner == "1" else "lose"]
        assert player.find(".story").is_displayed()
        assert player.height() == 320


def test_with_a_pasted_copy_of_the_script_passages_show_and_the_adventure_plays_to_its_end(player, snippets, wiki):
    site, _, with_passages = snippets
    snippet, script = with_passages[wiki.recipe]
    wiki.write(snippet)
    player.driver.get(wiki.page)
    assert [passage.text for passage in player.all(adventure.PASSAGE)] == [TEXTS["win"], TEXTS["lose"]]

    wiki.add_script(script)
    wiki.write(adventure.written_for(wiki.recipe, site))
    player.driver.get(wiki.page)
    adventure.play(player)
    assert not player.all(f'script[src^="{site}"]')
