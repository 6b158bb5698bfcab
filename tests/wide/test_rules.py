"""Each rule, in each engine."""

from typing import NamedTuple

import pytest

from pyapp import games
from pyapp.formats.setups.links import parse
from tests.hosting import hosted
from tests.wide.player import Player

D6, D20 = range(1, 7), range(1, 21)


class Case(NamedTuple):
    setup: str
    faces: range
    rank: object  # of one seat's dice, by the rule's text: the higher wins
    winning: list
    losing: list


def cthulhu_level(dice):
    return sum(dice[0] <= limit for limit in (60, 30, 12, 1))


CASES = {
    "oac": Case("score1=12&score2=12", D20, lambda dice: max(12 - dice[0], -1), [1], [13]),
    "contest": Case("score1=7&score2=7", D6, sum, [6, 3], [4, 4]),
    "5e": Case("score1=3&edge1=1&score2=3&edge2=1", D20, max, [2, 18], [17, 16]),
    "d20": Case("score1=4&score2=4", D20, sum, [20], [9]),
    "fate": Case("score1=2&score2=2", range(-1, 2), sum, [1, 1, 0, -1], [0, 0, -1, 1]),
    "gurps": Case("score1=11&score2=11", D6, lambda dice: -sum(dice), [1, 2, 5], [3, 4, 6]),
    "pendragon": Case("score1=15&score2=15", D20, lambda dice: dice[0] * (dice[0] <= 15), [15], [16]),
    "coc": Case("score1=60&score2=60", range(1, 101), cthulhu_level, [12], [100]),
    "yze": Case("score1=3&score2=3", D6, lambda dice: dice.count(6), [6, 1, 6], [5, 6, 5]),
    "house": Case("house=Brawl&count=2&die=d8&scoring=add&score1=1&score2=1", range(1, 9), sum, [8, 7], [6, 8]),
}


@pytest.fixture(scope="module")
def player(browser):
    """One page for all the rules: starting Python is most of a test's time."""
    with hosted() as host:
        player = Player(browser)
        player.open(host.url)
        yield player


@pytest.mark.parametrize("rule", games.IDS)
def test_each_games_worked_examples_show_their_winners(player, rule):
    examples = games.game(rule).examples
    assert examples
    for example in examples:
        player.follow(example.link)
        assert player.hook("verdict").get_dom_attribute("data-winner") == parse(example.link)["won"]


@pytest.mark.parametrize("rule", CASES)
def test_typed_dice_give_the_known_winner(player, rule):
    case = CASES[rule]
    first, second = (",".join(map(str, faces)) for faces in (case.losing, case.winning))
    player.follow(f"rule={rule}&{case.setup}&name2=Troll&dice1={first}&dice2={second}")
    assert (player.roll(), player.faces(1), player.faces(2)) == ("2", case.losing, case.winning)
    assert "Troll wins" in player.text("#verdict .headline")


@pytest.mark.parametrize("rule", CASES)
def test_rolled_faces_match_the_verdict(player, rule):
    case = CASES[rule]
    player.follow(f"rule={rule}&{case.setup}&tie=draw")
    winner, first, second = player.roll(), player.faces(1), player.faces(2)
    assert len(first) == len(second) == len(case.winning)
    assert set(first + second) <= set(case.faces)
    lead = case.rank(first) - case.rank(second)
    assert winner == ("1" if lead > 0 else "2" if lead < 0 else "none")
