import re
from html import unescape
from html.parser import HTMLParser

import pytest

from pyapp.formats.setups.links import parse
from pyapp.formats.wiki.snippets import snippets as write_snippets
from pyapp.text.refusal import Refusal
from tests.shortcuts import HOSTILE_NAMES

SITE = "https://example.org/games/tussle/"
TROLL = {"rule": "oac", "name2": "Troll", "score2": "18"}

# No quote, bracket, bar, brace, star, space, tilde or underscore: nothing that a wiki's markup acts on.
ADDRESS = rf"{re.escape(SITE)}#([A-Za-z0-9%&=+,.-]+)"
LINKS = {
    "mediawiki": rf"\[{ADDRESS} [\w ]+\]",
    "dokuwiki": rf"\[\[{ADDRESS}\|[\w ]+\]\]",
    "markdown": rf"\[[\w ]+\]\({ADDRESS}\)",
    "link": ADDRESS,
}
TEXTS = (*HOSTILE_NAMES, "a) *b* `c`", "<% x %> $(y)")


def snippets(fields, **options):
    return write_snippets(SITE, fields, "start();", **options)


def encounter(text):
    return TROLL | {"name2": text, "title": text, "win": f"{text}\n\n{text}", "lose": text}


def frame_in(markup):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(markup)
    ((tag, attributes),) = tags
    assert tag == "iframe"
    return attributes


@pytest.mark.parametrize("text", TEXTS)
def test_no_text_can_break_out_of_the_frame(text):
    code = snippets(encounter(text))["html"].code
    site, fragment = frame_in(code)["src"].split("#")
    assert (site, parse(fragment)) == (SITE, encounter(text) | {"embed": "1", "v": "2"})
    assert frame_in(code)["title"] == text
    assert not set(code) & set("{}[]|*`~$\n")


@pytest.mark.parametrize("wiki", LINKS)
@pytest.mark.parametrize("text", TEXTS)
def test_no_text_can_break_out_of_a_link(wiki, text):
    written = re.fullmatch(LINKS[wiki], snippets(encounter(text))[wiki].code)
    assert parse(written[1]) == encounter(text) | {"embed": "1", "v": "2"}


def test_the_plain_link_opens_the_full_app_unless_that_would_show_what_is_hidden():
    assert snippets(TROLL)["link"].code == f"{SITE}#rule=oac&name2=Troll&score2=18"
    assert "#embed=1&" in snippets(TROLL | {"hide": "1"})["link"].code


def test_the_theme_goes_along_and_the_dice_on_the_table_do_not():
    code = snippets(TROLL | {"theme": "dark", "dice2": "7"})["mediawiki"].code
    assert code == f"[{SITE}#embed=1&rule=oac&name2=Troll&score2=18&theme=dark Roll it in Tussle]"


def test_a_duel_is_320_px_tall_and_a_crowd_taller():
    duel, five = (int(frame_in(snippets({key: ""})["html"].code)["height"]) for key in ("score2", "score5"))
    assert duel == 320 < five


@pytest.mark.parametrize(("key", "limit"), [("title", 100), ("win", 500), ("lose", 500)])
def test_a_text_that_the_card_would_refuse_gets_no_snippet(key, limit):
    with pytest.raises(Refusal, match=f"the limit is {limit}") as refused:
        snippets(encounter("Troll") | {key: "x" * (limit + 1)})
    assert refused.value.field == key


@pytest.mark.parametrize("wiki", ["html", "mediawiki", "dokuwiki", "markdown"])
def test_the_admin_gets_a_copy_of_the_script_that_loads_nothing_from_tussles_host(wiki):
    code = snippets(TROLL)[wiki].admin_code
    assert f'start();\n}})("{SITE}");' in code
    assert "embed.js" not in code


@pytest.mark.parametrize("wiki", ["html", "mediawiki", "markdown"])
@pytest.mark.parametrize("text", [*TEXTS, "</div>", "1. one", "- ''two''", "; a: b", "http://example.org"])
def test_passages_take_the_texts_out_of_the_card_and_keep_them_text(wiki, text):
    code = snippets(TROLL | {"win": text, "draw": "Stuck."}, as_passages=True)[wiki].code
    card, _, written = code.partition("\n\n")
    assert "win=" not in card
    passages = dict(re.findall(r'<div class="tussle-(\w+)">\s*(?:<p>)?(.*?)(?:</p>)?\s*</div>', written))
    assert (list(passages), passages["draw"]) == (["win", "lose", "draw"], "Stuck.")
    assert unescape(passages["win"]) == text
    assert not re.search(r"[<>\[\]{}|*_~`=/]|''|^\d*[-.:;#]", re.sub(r"&#\d+;", "x", passages["win"]))


def test_a_passage_for_dokuwiki_is_wrapped_and_cannot_close_its_own_tags():
    code = snippets(TROLL | {"win": "It's over.\n**a</nowiki></WRAP>"}, as_passages=True)["dokuwiki"].code
    assert "<WRAP tussle-win>\nIt's over.\n\n<nowiki>**a<" in code
    assert (code.count("</WRAP>"), code.count("<nowiki>")) == (2, code.count("</nowiki>"))


def test_a_plain_link_keeps_its_texts_since_it_has_no_page():
    assert "win=In" in snippets(TROLL | {"win": "In"}, as_passages=True)["link"].code
