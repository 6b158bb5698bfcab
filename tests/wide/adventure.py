"""The site's own adventure: written out for a wiki with the Embed sheet's snippets, and played as a reader would."""

from functools import cache
from xml.etree import ElementTree

from pyapp.formats.setups.links import parse
from pyapp.formats.wiki.passages import paragraphs, passage
from pyapp.formats.wiki.snippets import snippets
from tests.hosting import DIST
from tools.build import Site

SCORES = {"Muscle": "12", "Stealth": "6"}
PASSAGE = '[class*="tussle-"]'
CARD = ':is(iframe[src*="embed=1"], a[href*="embed=1"])'  # a link stands in for a card that is out of view


@cache
def host_script():
    return Site().bundle("js/host/embed.js").decode()


def source():
    page = (DIST / "adventure.html").read_text()
    return ElementTree.fromstring(page[page.index("<main>") : page.index("<footer>")])


def keys_of(link):
    return parse(link.get("href").partition("#")[2])


def endings_of(div):
    return [name.removeprefix("tussle-") for name in div.get("class").split()]


def written_for(wiki, site):
    def written(part):
        if part.tag == "div":
            return passage(wiki, endings_of(part), "\n\n".join(map(written, part)))
        if (link := part.find("a")) is not None:
            return snippets(site, keys_of(link), "")[wiki].code
        return paragraphs(wiki, part.text)

    return "\n\n".join(map(written, source()))


def read(parts, endings):
    """The paragraphs that a reader should see after these endings, by the cards' titles, and the cards among them."""
    words, cards, ending = [], [], None
    has_draw = any(part.tag == "div" and "draw" in endings_of(part) for part in parts)
    for part in parts:
        if (link := part.find("a")) is not None:
            cards.append(keys_of(link))
            ending = endings.get(cards[-1]["title"])
        elif part.tag != "div":
            words.append(part.text)
        elif ending in endings_of(part) or (ending == "draw" and "lose" in endings_of(part) and not has_draw):
            more_words, more_cards = read(part, endings)
            words, cards = words + more_words, cards + more_cards
    return words, cards


def assert_shows(player, endings):
    everything = [part.text for part in source().iter() if part.tag in ("p", "h2") and part.text]

    def holds():
        text = " ".join(player.driver.execute_script(_SEEN).split())
        return {words for words in everything if words in text} == set(read(source(), endings)[0])

    player.until(holds, f"the passages for {endings}")


# Not what only a screen reader is told.
_SEEN = """
    const spoken = document.querySelector('body > [role="status"]')?.innerText ?? "";
    const text = document.body.innerText;
    return spoken ? text.slice(0, text.lastIndexOf(spoken)) : text;
"""


def frame_of(player, keys):
    def frame():
        script = """
            const card = [...document.querySelectorAll(arguments[0])]
              .find((one) => new URLSearchParams((one.src ?? one.href).split("#")[1]).get("title") === arguments[1]);
            card?.scrollIntoView({ block: "center", behavior: "instant" });
            return card?.matches("iframe") && card;
        """
        return player.driver.execute_script(script, CARD, keys["title"])

    return player.until(frame, keys["title"])


def roll(player, keys, said):
    """The reader types only what they have not `said` before. Gives the ending."""
    seat = keys.get("you", "1")
    ability = keys[f"stat{seat}"]
    with player.inside(frame_of(player, keys)):
        for field, question, answer in ((f"name-{seat}", "name", "Ayla"), (f"score-{seat}", ability, SCORES[ability])):
            if question not in said and not player.value(field):  # it may be known from another test's wiki
                player.type(field, answer)
            said.add(question)
            player.until(lambda field=field, answer=answer: player.value(field) == answer, f"{answer} in {keys}")
        return {seat: "win", "none": "draw"}.get(player.roll(), "lose")


def play(player):
    """From the first card to the end, through a reload, and back to the start."""
    endings, said = {}, set()
    assert_shows(player, endings)
    while to_play := [keys for keys in read(source(), endings)[1] if keys["title"] not in endings]:
        endings[to_play[0]["title"]] = roll(player, to_play[0], said)
        assert_shows(player, endings)
    words, cards = read(source(), endings)
    assert (words[-1], len(cards) >= 4) == ("The end.", True)

    player.driver.refresh()
    assert_shows(player, endings)
    with player.inside(frame_of(player, cards[-1])):
        player.find('#roll[aria-disabled="true"]')
        player.tap("#start-over")
    assert_shows(player, {})
    with player.inside(frame_of(player, cards[0])):
        player.find("#roll:not([aria-disabled])")
