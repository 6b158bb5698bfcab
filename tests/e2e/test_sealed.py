"""Sealed rolls between phones that share nothing but links."""

import pytest
from playwright.sync_api import expect

from tests.e2e.access import faults_in_view

PARTY = (
    "rule=contest&mode=sides&side2=a&side3=a&name1=Ayla&name2=Bo&name3=Cy&stat1=Stealth&stat2=Stealth&stat3=Stealth"
    "&name4=Guard&score4=777&hide=1"
)


def link_of(player):
    return player.hook("link").input_value().partition("#")[2]


def asked(gm):
    gm.tap("Share this set-up", "Ask players to roll")
    expect(gm.find("#qr svg")).to_be_visible()
    return link_of(gm)


def thrown(player):
    player.tap_roll()
    expect(player.button("Send my throw")).to_be_visible()
    return link_of(player)


def dice_of(player):
    return [player.faces(seat) for seat in (1, 2, 3)]


@pytest.mark.breaks_things
def test_a_gm_and_three_players_of_whom_one_is_offline_and_one_never_replies(visit, phone, host):
    gm, ayla, bo = visit(PARTY), phone("score1=3&score2=4"), visit()
    expect(bo.find("html")).to_have_attribute("data-offline", "ready")
    bo.page.context.set_offline(True)
    challenge = asked(gm)
    assert "777" not in challenge.partition("seal=")[0]
    assert gm.find("#chat-text").input_value().startswith("Ayla, Bo and Cy, roll Stealth against Guard!")

    ayla.follow(f"{challenge}).")
    expect(ayla.hook("score-4")).to_be_disabled()
    ayla.tap("I am Ayla")
    ayla.fill(score1=7)
    assert faults_in_view(ayla) == []
    reply = thrown(ayla)
    assert (link_of(ayla.reload()), ayla.hook("die").count(), ayla.find(".cup").count()) == (reply, 0, 1)
    bo = visit(challenge, profile=bo.page.context)
    bo.fill(score2=6)
    thrown(bo)
    cy = visit(challenge, width=320, height=568)

    cy.follow(reply)
    expect(cy.errors).to_contain_text("does not hold the secret")
    assert link_of(cy) == reply
    gm = visit(reply, profile=gm.page.context)
    expect(gm.find("#hint")).to_contain_text("Waiting for Bo and Cy")
    gm.tap("Paste replies")
    gm.sheet.locator("textarea").fill(f"Bo: {bo.find('#chat-text').input_value()}.\nCy: one moment")
    gm.tap("Add the replies")
    expect(gm.find("#hint")).to_contain_text("2 of 3 have thrown")
    assert faults_in_view(gm) == []
    assert gm.reload().roll() == "b"
    gm.keeps(1)
    gm.tap("Share the result")
    result = link_of(gm)

    for player, whose in ((gm, "mine"), (ayla, "mine"), (bo, "mine"), (cy, "holds")):
        if player is not gm:
            player.follow(result)
        expect(player.verdict).to_have_attribute("data-sealed", whose)
        expect(player.find("#sealed")).to_contain_text("Cy did not throw")
        expect(player.hook("score-3")).to_have_value("777")
        assert dice_of(player) == dice_of(gm)
    assert faults_in_view(cy) == []
    ayla.tap("Keep in my history")
    ayla.keeps(1)
    ayla.tap("Back to my table")
    expect(ayla.hook("score-2")).to_have_value("4")
    assert ayla.roll()
    expect(ayla.verdict).not_to_have_attribute("data-sealed")
    bo.follow(result.replace("score2=6", "score2=9"))
    expect(bo.errors).to_contain_text("changed")
    expect(bo.verdict).not_to_have_attribute("data-winner")

    cy.follow(challenge)
    cy.fill(score3=1)
    thrown(cy)
    cy.follow(result)
    expect(cy.errors).to_contain_text("came too late")
    assert cy.roll() == "b"
    expect(cy.verdict).to_have_attribute("data-sealed", "holds")


def test_a_series_goes_on_in_a_tap_and_an_amendment_breaks_the_seal(visit):
    gm = visit("rule=contest&name1=Ayla&score1=50&name2=Troll&score2=5&first=2")
    ayla = visit(asked(gm))
    gm.follow(thrown(ayla))
    assert gm.roll() == "1"
    gm.tap("Next challenge")
    assert "Ayla against Troll, 1–0" in gm.find("#chat-text").input_value()
    ayla.follow(link_of(gm))
    reply = thrown(ayla)
    gm.close()
    gm.tap("My table", "Menu", "Sealed rolls 1 open", "You asked; 0 of 1 in")
    gm.follow(reply)
    gm.roll()
    expect(gm.hook("series-1")).to_have_attribute("data-wins", "2")
    gm.follow(reply)
    expect(gm.errors).to_contain_text("rolled already")

    gm.press(gm.button("Dismiss"))
    gm.tap("Amend", "Raise", "Amend the contest")
    expect(gm.verdict).to_contain_text("Amended")
    expect(gm.verdict).not_to_have_attribute("data-sealed")
    gm.tap("Share the result")
    ayla.follow(link_of(gm))
    expect(ayla.verdict).to_contain_text("Shared result, unchecked. Amended.")
    ayla.tap("Keep in my history", "History")
    expect(ayla.sheet).to_contain_text("From a link, unchecked")
