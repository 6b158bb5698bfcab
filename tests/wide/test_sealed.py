"""A result that Chromium has sealed, checked in each engine."""

import pytest

from tests.hosting import hosted
from tests.wide.player import Player
from tools.browsers import ENGINES


def link_of(player):
    return player.value("link").partition("#")[2]


@pytest.fixture(scope="session")
def sealed():
    """The link, its winner and its faces. Two ports are two origins, which share no storage."""
    with pytest.MonkeyPatch.context() as patch, hosted() as gms, hosted() as players:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with ENGINES["chromium"]() as driver:
            player = Player(driver)
            player.open(f"{gms.url}#rule=yze&name1=Žofie&score1=9&name2=龍&score2=9&hide=1")
            player.tap('[data-action="share"]')
            player.tap("#sheet .choice")
            player.open(f"{players.url}#{link_of(player)}")
            player.tap("#roll")
            player.open(f"{gms.url}#{link_of(player)}")
            winner, faces = player.roll(), player.faces(1) + player.faces(2)
            player.tap("#roll")
            return link_of(player), winner, faces


def test_the_seal_holds_and_a_changed_one_does_not(sealed, player, site):
    link, winner, faces = sealed
    player.open(f"{site.url}#{link}")
    assert player.find('#verdict[data-sealed="holds"]').get_dom_attribute("data-winner") == winner
    assert (len(faces), player.faces(1) + player.faces(2)) == (18, faces)
    player.follow(link.replace("score2=9", "score2=8"))
    assert "changed" in player.text('[data-testid="error"]')
    assert not player.all("#verdict[data-winner]")
