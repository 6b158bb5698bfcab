from urllib.parse import quote

from playwright.sync_api import expect

LINK = "rule=contest&name1=Tom+%26+Jerry&score1=7&bonus1=%2B3&name2=Guard&score2=5"
MEANT = {"rule": "contest", "name1": "Tom & Jerry", "score1": "7", "bonus1": "+3", "name2": "Guard", "score2": "5"}


def test_a_link_wins_over_the_remembered_form_and_then_leaves_the_address_bar(visit, host):
    player = visit("name1=Old&score1=1&score3=3&bonus1=4")
    player = visit("RULE=Contest&Score1=7&unknown=1&theme=dark", profile=player.page.context)
    assert player.page.url == f"{host.url}#theme=dark"
    expect(player.find(".seat")).to_have_count(2)
    expect(player.button("Rule")).to_contain_text("Contest Roll")
    player.has(bonus1="")
    player.fill(score2=9)
    player.reload().follow("theme=light")
    expect(player.find("html")).to_have_attribute("data-theme", "light")
    expect(player.field("score2")).to_have_value("9")
    player.keeps(0)


def test_a_link_that_a_chat_or_a_wiki_has_mangled_gives_the_contest_that_was_meant(visit):
    player = visit()
    separators = ("&amp;", "&amp;amp;", "&#38;", "&#038;", "&amp%3B", "%26", "\\&", "\\u0026", ";")
    for mangled in (
        *(LINK.replace("&", separator) for separator in separators),
        *(lead_in + LINK for lead_in in ("#/", "##", "#!", "#?", "#/?", "#%23", "#&")),
        quote(LINK, safe=""),
        quote(quote(LINK, safe=""), safe=""),
        quote(f"#{LINK}".replace("&", "&amp;"), safe=""),
        f"{LINK}?utm_source=chat&fbclid=1",
    ):
        player.follow("score1=1&score2=1")
        player.follow(mangled)
        player.has(**MEANT)
        expect(player.errors).to_have_count(0)


def test_a_question_mark_in_place_of_the_hash_works_and_leaves_the_address_bar(visit, host):
    player = visit(site=f"{host.url}?{LINK}")
    player.has(**MEANT)
    player.fill(score2=9)
    expect(player.reload().field("score2")).to_have_value("9")


def test_a_bad_link_is_refused_by_name(visit):
    player = visit()
    causes = {
        "rule=chess": "chess",
        "rule=constructor": "constructor",
        "rule=contest&tie=rolloff": "rolloff",
        "mode=some": "some",
        "auto=3": "3",
        "rule=5e&edge1=2": "2",
        "dice1=21": "21",
        "dice1=3,4&dice2=9": "4",
        "rule=coc&edge1=1&dice1=21,32": "units",
        "rule=coc&fixed2=meet": "fixed",
        "rule=house&die=d7": "d7",
        "score3=1&first=2": "series",
        "score13=1": "12 contestants",
        "score1200=1": "12 contestants",
        "bonus1=99900": "999",
        "bonus=3": "bonus",
        "ties=actor": "ties",
        "v=99": "newer",
        f"name1={'n' * 61}": "60",
        "rule=yze&bonus1=21": "30",
        f"x={'x' * 8000}": "8,000",
        f"name1={'x' * 800_000}": "8,000",
    }
    for link, cause in causes.items():
        player.follow(f"score1=10&score2=10&{link}")
        player.hook("roll").click()
        expect(player.errors.filter(has_text=cause).first).to_be_in_viewport(ratio=0.99)
    player.keeps(0)


def test_a_slip_outlasts_filling_in_a_blank_and_a_reload_until_it_has_stopped_a_roll(visit):
    player = visit("rule=contest&score1=7&bonus=3")
    player.fill(score2=5)
    player.reload().tap_roll()
    expect(player.errors).to_contain_text("bonus")
    player.keeps(0)
    player.tap("Bonus 1", "Small")
    expect(player.errors).to_have_count(0)
    player.roll()


def test_a_link_of_nothing_but_a_slip_does_not_roll_the_remembered_contest(visit):
    player = visit("score1=7&score2=5")
    player.follow("scroe1=18")
    player.tap_roll()
    expect(player.errors).to_contain_text("scroe1")
    player.keeps(0)
    player.tap("Ignore it")
    player.roll()


def test_a_link_takes_the_old_result_away_even_for_the_same_set_up(visit):
    player = visit(LINK)
    player.roll()
    player.follow(LINK)
    expect(player.hook("die")).to_have_count(0)
    expect(player.verdict).to_be_empty()


def test_a_result_link_shows_its_verdict_saves_nothing_and_rolls_a_rematch(visit):
    player = visit("name1=Mine&score1=1")
    before = player.page.evaluate("({ ...localStorage })")
    player.follow(f"{LINK}&dice1=2,3&dice2=6,2&won=1")
    assert player.winner(1) == "1"
    assert player.faces(2) == [6, 2]
    expect(player.verdict).to_contain_text("Shared result")
    assert player.page.evaluate("({ ...localStorage })") == before
    player.roll()
    player.keeps(1)
    expect(player.verdict).not_to_contain_text("entered")


def test_a_result_link_with_another_winner_gets_a_message_and_no_verdict(visit):
    player = visit(f"{LINK}&dice1=2,3&dice2=6,2&won=2")
    expect(player.errors).to_be_visible()
    player.tap_roll()
    expect(player.verdict).to_be_empty()
    player.keeps(0)
    player.tap("Ignore it")
    player.roll()


def test_editing_a_shared_result_makes_it_a_plain_set_up(visit):
    player = visit(f"{LINK}&dice1=2,3&dice2=6,2&won=1")
    player.fill(score2=20)
    expect(player.hook("die")).to_have_count(0)
    expect(player.errors).to_have_count(0)
    expect(player.reload().field("score2")).to_have_value("20")
