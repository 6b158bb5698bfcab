import pytest
from playwright.sync_api import expect

NAMES = ["Ayla", "Guard", "Cook", "Dog", "Captain Vex"]
PLACES = """() => Object.fromEntries([...document.querySelectorAll(".seat, .name, [data-score], #roll, .verdict-bar")]
  .map((part, n) => [n, Object.values(part.getBoundingClientRect().toJSON())]))"""
SCROLLS = "() => [document.documentElement, seats].some((box) => box.scrollHeight > box.clientHeight)"


def cast(count):
    return "&".join(f"name{n}={NAMES[(n - 1) % 5]}&stat{n}=Perception&score{n}={n + 6}" for n in range(1, count + 1))


def test_two_and_five_seats_fit_one_phone_screen_and_nothing_moves_on_a_roll(phone):
    player = phone()
    for link in (
        f"rule=oac&{cast(2)}",
        f"rule=contest&{cast(2)}&bonus1=12&first=2&tie=actor",
        f"rule=coc&{cast(2)}&edge1=2",
        f"rule=oac&{cast(5)}",
        f"rule=oac&{cast(5)}&dice1=1,2&dice2=1,9&dice3=20&dice4=4&dice5=5",
        f"rule=contest&{cast(5)}&mode=each&bonus1=12&dice1=3,4",
        f"rule=contest&{cast(5)}&mode=sides&side2=a&side3=a&first=2",
        f"rule=5e&{cast(5)}&edge2=-1&fixed3=meet&bonus4=1d4&tie=score",
    ):
        player.follow(link)
        before = player.page.evaluate(PLACES)
        assert not player.page.evaluate(SCROLLS), link
        player.roll()
        assert player.page.evaluate(PLACES) == before, link
        assert not player.page.evaluate(SCROLLS), link
        for part in (*player.find(".seat .die:visible, .number").all(), player.verdict):
            expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("link", [cast(12), "rule=yze&score1=30&score2=30"], ids=["twelve", "pools"])
def test_with_too_many_to_fit_the_verdict_and_roll_stay_put(visit, link):
    player = visit(link, width=320, height=568)
    before = player.hook("roll").bounding_box()
    player.roll()
    assert player.hook("roll").bounding_box() == before
    expect(player.verdict).to_be_in_viewport(ratio=1)
    expect(player.hook("roll")).to_be_in_viewport(ratio=1)
    assert not player.scrolls_sideways()


def test_on_a_phone_held_sideways_the_verdict_and_roll_are_beside_the_cards(visit):
    player = visit(width=667, height=320)
    for seats in (2, 5):
        player.follow(f"rule=contest&{cast(seats)}")
        player.roll()
        for part in (player.find(".number:is(.won, .drew)").first, player.verdict, player.hook("roll")):
            expect(part).to_be_in_viewport(ratio=0.99)


def test_twelve_seats_fit_a_wide_screen(visit):
    player = visit(cast(12), width=1280, height=800)
    player.roll()
    assert not player.page.evaluate(SCROLLS)


def test_the_sum_fits_a_320_px_screen(visit):
    player = visit("score1=18&score2=10&dice1=10&dice2=6", width=320, height=568)
    player.roll()
    expect(player.card(1).get_by_text("18 − 10 = 8")).to_be_in_viewport(ratio=1)


def test_the_deciding_number_is_the_largest_text_on_a_card(visit):
    largest = """(card) => [...card.querySelectorAll(":not(.die, .die *)")]
      .filter((part) => part.checkVisibility() && (part.value || part.firstChild?.nodeValue?.trim()))
      .sort((a, b) => parseFloat(getComputedStyle(b).fontSize) - parseFloat(getComputedStyle(a).fontSize))
      .at(0).textContent"""
    player = visit()
    for seats in (2, 5):
        player.follow(f"rule=contest&{cast(seats)}&dice1=6,6")
        player.roll()
        assert player.card(1).evaluate(largest) == "19"


def test_a_long_name_wraps_between_its_words(visit):
    player = visit("rule=contest&name1=Wilhelmina+Thistlewaite+of+Brackenborough&score1=50&score2=0", width=320)
    player.roll()
    broken = """(part) => {
      const text = document.createTreeWalker(part, NodeFilter.SHOW_TEXT).nextNode(), range = new Range();
      return [...text.data.matchAll(/\\w+/g)].filter(({ 0: word, index }) => {
        range.setStart(text, index); range.setEnd(text, index + word.length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
      }).map(([word]) => word); }"""
    assert player.find("#verdict .headline").evaluate(broken) == []
    player.tap("Bonus 1")
    assert player.find("#sheet-title").evaluate(broken) == []


def test_a_wide_screen_has_the_history_beside_the_table(visit):
    player = visit("rule=contest&name1=Ayla&score1=50&score2=0", width=1280, height=800)
    player.roll()
    expect(player.page.get_by_role("complementary")).to_contain_text("Ayla wins")


def test_twelve_large_pools_fold_their_dice_and_keep_every_face(visit):
    player = visit("rule=yze&tie=draw&" + "&".join(f"score{seat}=30" for seat in range(1, 13)))
    player.roll()
    assert (len(player.faces(1)), player.card(1).locator(".die:visible").count()) == (30, 12)
    expect(player.card(1)).to_contain_text("+18")


@pytest.mark.parametrize("width", [320, 390])
def test_modifiers_leave_a_duels_chance_on_its_card(visit, width):
    player = visit(width=width)
    two = "bonus1=3[Higher ground]-2[Badly wounded]"
    for link in (f"{two}-1[Dazzled again]", f"first=2&{two}", f"first=2&{two}-1[Dazzled again]"):
        player.follow(f"{cast(2)}&{link}")
        player.roll()
        expect(player.card(1).get_by_text("to win")).to_be_in_viewport(ratio=0.99)
    assert player.button("Bonus 1").evaluate("(it) => getComputedStyle(it, '::after').display") == "none"


def test_a_setting_is_whole_on_a_full_strip(visit):
    player = visit(f"{cast(4)}&mode=sides&side2=a&side3=a&need=half&first=2")
    assert player.find("#modes").get_by_text("Half must win").evaluate("(it) => it.scrollHeight - it.clientHeight") <= 1


def test_a_capital_keeps_its_accent(visit):
    cut = """() => {
      const pen = document.createElement("canvas").getContext("2d"), range = new Range(), cut = [];
      const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const text = texts.currentNode, part = text.parentElement, style = getComputedStyle(part);
        if (!text.data.startsWith("É") || part.closest(".unseen") || !part.checkVisibility()) continue;
        pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
        range.selectNode(text);
        const ink = pen.measureText("É");
        const top = range.getBoundingClientRect().top + ink.fontBoundingBoxAscent - ink.actualBoundingBoxAscent;
        for (let box = part; box; box = box.parentElement) {
          const cuts = getComputedStyle(box).overflowY === "hidden";
          if (cuts && box.getBoundingClientRect().top > top + 0.5) cut.push(text.data);
        }
      }
      return cut;
    }"""
    player = visit(width=320, locale="fr-FR")
    duel = "name1=Éowyn&stat1=Équilibre&score1=9&bonus1=-2[Épuisé]&dice1=1&score2=3&dice2=9&tie=actor"
    for link in (f"{duel}&lead=2", f"{duel}&score3=3&dice3=9"):
        player.follow(link)
        player.roll()
        assert player.page.evaluate(cut) == []


def test_in_a_narrow_history_dice_stay_beside_their_name(visit):
    player = visit("rule=fate&name1=Maximilian&stat1=Athletics&score1=3&score2=1", width=320)
    player.roll()
    player.tap("History")
    name, dice = (part.bounding_box() for part in player.sheet.locator(".contestant").first.locator("> *").all())
    assert dice["x"] >= name["x"] + name["width"]
