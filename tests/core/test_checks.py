"""The engine and the odds refuse a set-up that is at fault, whoever made it."""

import pytest

from pyapp import games
from pyapp.core.bonus import parse_bonus
from pyapp.core.checks import check
from pyapp.core.contest import play
from pyapp.core.contestant import Contestant
from pyapp.core.dice.parser import parse
from pyapp.core.dice.supply import Supply
from pyapp.core.faults import Fault
from pyapp.core.odds.margins import margins
from pyapp.core.odds.winning import odds
from pyapp.core.series import series_odds
from pyapp.core.setup import Setup
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.reading import with_stand_ins
from tests.shortcuts import finish, link_for, seeded, setup_of

FINE = Contestant(8)


def setup(id="oac", one=FINE, **changes):
    rule = games.game(id).rule
    return Setup(rule, (one, FINE), rule.tie)._replace(**changes)


AT_FAULT = [
    (setup(contestants=()), "seats"),
    (setup(contestants=(FINE,)), "seats"),
    (setup(contestants=(FINE,) * 13), "seats"),
    (setup(mode="sdies"), "mode"),
    (setup(mode="sides"), "mode"),
    (setup(need="most"), "need"),
    (setup(tie="coin"), "tie"),
    (setup("5e", tie="rolloff"), "tie"),
    (setup(first=1), "first"),
    (setup(lead=-2), "lead"),
    (setup(first=2, lead=2), "lead"),
    (setup(first=2, contestants=(FINE,) * 3), "first"),
    (setup(one=Contestant(None)), "score1"),
    (setup("swade", Contestant(7)), "score1"),
    (setup("yze", Contestant(31)), "score1"),
    (setup(one=Contestant(8, edge=1)), "edge1"),
    (setup("5e", Contestant(8, edge=2)), "edge1"),
    (setup(one=Contestant(8, side="c")), "side1"),
    (setup("5e", Contestant(8, fixed="match")), "fixed1"),
    (setup("coc", Contestant(8, fixed="meet")), "fixed1"),
    (setup("5e", contestants=(Contestant(8, fixed="meet"),) * 2), "fixed1"),
    (setup("coc", Contestant(8, parse_bonus("+1d4"))), "bonus1"),
    (setup(one=Contestant(8, roll=parse("2d6"))), "roll1"),
    (setup("dice"), "roll1"),
]
CALLS = {
    "play": lambda setup: play(setup, Supply(seeded(), {})),
    "odds": lambda setup: finish(odds(setup)),
    "margins": lambda setup: finish(margins(setup, 1)),
    "series": lambda setup: finish(series_odds(setup, {})),
}


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(("at_fault", "key"), AT_FAULT)
def test_a_set_up_at_fault_is_refused_by_its_key(at_fault, key, call):
    with pytest.raises(Fault) as refused:
        CALLS[call](at_fault)
    assert refused.value.key == key


@pytest.mark.parametrize("call", ["play", "odds"])
@pytest.mark.parametrize("seat", [0, 3])
def test_a_ruling_needs_a_seat_that_is_there(seat, call):
    with pytest.raises(Fault) as refused:
        CALLS[call](setup(auto=seat))
    assert refused.value.key == "auto"


def test_a_ruling_needs_no_scores():
    assert CALLS["play"](setup(one=Contestant(None), auto=2)).winners == ("2",)


@pytest.mark.parametrize("id", games.IDS)
def test_the_engine_takes_every_edge_and_tie_that_a_link_or_a_stored_contest_may_have(id):
    rule = games.game(id).rule
    rolls = {"roll1": "d6", "roll2": "d6"} if rule.takes_notation else {}
    for edge in range(min((0, *rule.edges)), max((0, *rule.edges)) + 1):
        for tie in ("", *rule.ties):
            check(setup_of(link_for(id, [8, 8], edge1=edge, tie=tie, **rolls)))


@pytest.mark.parametrize("id", games.IDS)
def test_a_blank_form_can_be_played_with_stand_ins(id):
    check(with_stand_ins(read_form({"rule": id}).setup))
