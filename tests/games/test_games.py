"""Worked cases for each game, and what every game must have."""

import subprocess
import sys

import pytest
from hypothesis import given

from pyapp import games, locales
from pyapp.formats.contests.result_links import shared_result
from pyapp.formats.setups.links import parse, spell
from pyapp.games.house import BLANK, house_game
from pyapp.text.throws import shown
from tests.core.model import RULES
from tests.core.strategies import seeds, setups
from tests.shortcuts import link_for, played, seeded

# Scores, each seat's faces, other keys, the winner, and what the two cards show.
CASES = {
    "oac": [
        ([15, 12], [9, 4], {}, "2", "6 | 8"),
        ([15, 12], [15, 13], {}, "1", "0 | OVER"),
        ([-4, 19], [1, 2], {}, "1", "Nat 1 natural 1 | 17"),
        ([24, 9], [20, 6], {}, "1", "4 | 3"),
        ([9, 9], ["1,8", "1,3"], {}, "2", "1 | 6"),
        ([9, 9], ["10,8", "20,3"], {}, "2", "1 | 6"),
        ([9, 0], [1], {"fixed2": "beat", "bonus2": 99}, "1", "Nat 1 natural 1 | 99"),
        ([9, -5], [10], {"fixed2": "meet"}, "2", "OVER | −5"),
    ],
    "contest": [
        ([4, 6], ["6,6", "5,4"], {}, "1", "16 | 15"),
        ([4, 6], ["1,1", "5,4"], {"bonus1": 9}, "none", "15 | 15"),
    ],
    "dice": [
        (["", ""], ["3,6,6,2", 17], {"roll1": "2d6!", "roll2": "d20"}, "none", "17 | 17"),
        ([2, ""], ["1,1", 2], {"roll1": "d8ro1", "roll2": "d4"}, "1", "3 | 2"),
    ],
    "5e": [
        ([1, 4], ["3,17", "19,13"], {"edge1": 1, "edge2": -1}, "1", "18 | 17"),
        ([3, 14], ["8,3"], {"bonus1": "1d4", "fixed2": "meet"}, "1", "14 | 14"),
    ],
    "d20": [([2, 5], [14, 11], {}, "2", "16 | 16"), ([2, 2], ["7,1", "7,2"], {}, "2", "3 | 4")],
    "fate": [([1, 2], ["1,1,0,-1", "0,0,-1,0"], {}, "1", "2 | 1")],
    "gurps": [([9, 14], ["3,3,4", "6,6,5"], {}, "1", "−1 fails by 1 | −3 fails by 3")],
    "pendragon": [
        ([8, 17], [8, 16], {}, "1", "Critical | 16"),
        ([24, 19], [16, 19], {}, "none", "Critical | Critical"),
        ([8, 17], [9, 20], {"tie": "actor"}, "none", "Fail | Fumble"),
    ],
    "coc": [
        ([55, 90], [11, 19], {}, "1", "Extreme | Hard"),
        ([49, 50], [96, 96], {"tie": "actor"}, "none", "Fumble | Fail"),
        ([200, 0], [100, 1], {}, "2", "Fumble | Critical"),
        ([60, 60], ["20,100", 40], {"edge1": -1}, "2", "Fumble | Regular"),
    ],
    "yze": [([3, 1], ["6,5,5", 6], {}, "2", "1 | 1"), ([-2, 0], [], {"fixed2": "meet"}, "1", "0 | 0")],
    "swade": [
        ([4, 10], ["4,4,1,2", "8,5"], {}, "1", "9 | 8"),
        ([6, 6], ["2,6,4", "5,1"], {}, "1", "10 | 5"),
        ([12, 4], ["3,1", "1,1"], {}, "2", "3 under 4 | Two 1s"),
        ([4, 4], [1, "1,1"], {"edge1": -1, "bonus1": 3, "bonus2": 9}, "1", "4 | Two 1s"),
    ],
    "wfrp": [
        ([41, 49], [39, 40], {}, "1", "+1 | +0"),
        ([120, 20], [96, 29], {}, "2", "−1 | −0"),
        ([41, 45], [42, 45], {}, "2", "−0 | +0"),
        ([3, 30], [5, 21], {}, "2", "+1 | +1"),
    ],
    "mythras": [
        ([41, 80], [5, 79], {}, "1", "Critical | 79"),
        ([130, 60], [10, 31], {}, "1", "Critical | Fail"),
        ([0, 99], [5, 96], {}, "1", "5 | Fail"),
        ([60, 60], [99, 98], {}, "none", "Fumble | Fail"),
        ([130, 60], [100, 20], {}, "2", "Fumble | 20"),
    ],
    "brp": [
        ([41, 61], [3, 13], {}, "1", "Critical | Special"),
        ([41, 61], [10, 14], {}, "2", "10 | 14"),
        ([41, 61], [30, 30], {}, "2", "30 | 30"),
    ],
    "dg": [
        ([70, 70], [66, 1], {}, "1", "Critical | Critical"),
        ([150, -5], [100, 1], {}, "2", "Fumble | Critical"),
        ([40, 40], [44, 41], {}, "none", "Fumble | Fail"),
    ],
    "dragonbane": [
        ([10, 16], [10, 11], {}, "1", "10 | 11"),
        ([25, 0], ["2,20,3", 1], {"edge1": -2}, "2", "Demon | Dragon"),
        ([10, 10], [11, 12], {}, "none", "Fail | Fail"),
    ],
    "dragonbane-open": [([10, 10], ["11,5,9", "12,5,3"], {}, "2", "9 | 3")],
    "v5": [
        ([3, 5], ["10,10,10", "6,6,9,10,5"], {}, "1", "5 critical | 4"),
        ([-1, 2], [6, "10,1"], {}, "1", "1 | 1"),
        ([1, 1], [5, 2], {}, "none", "0 | 0"),
    ],
    "shadowrun": [
        ([3, 4], ["1,1,5", "1,1,2,3"], {}, "1", "1 glitch | 0"),
        ([1, 0], [1], {}, "2", "0 critical glitch | 0"),
    ],
    "red": [
        ([2, 12], ["10,10", "1,1"], {}, "1", "22 critical success | 12 critical failure"),
        ([6, 15], [9], {"fixed2": "beat"}, "2", "15 | 15"),
    ],
    "traveller": [([0, 0], ["2,6,3", "6,4,4"], {"edge1": 1, "edge2": -1}, "1", "9 | 8")],
    "troika-versus": [([3, 9], ["6,6", "4,5"], {}, "2", "15 | 18"), ([20, 1], ["1,1", "1,2"], {}, "1", "22 | 4")],
    "troika": [
        ([20, 1], ["1,1", "1,2"], {}, "2", "Two 1s | 4"),
        ([9, 1], ["6,6", "6,6"], {}, "none", "Two 6s | Two 6s"),
    ],
}


@pytest.mark.parametrize(("id", "case"), [(id, case) for id in CASES for case in CASES[id]])
def test_a_worked_case_has_its_winner_and_shows_what_decided(id, case):
    scores, dice, more, winner, cards = case
    result = played(link_for(id, scores, dice, **more))
    told = [shown(result.setup, result.deciding_throw(seat)) for seat in (1, 2)]
    assert (result.winners, " | ".join(f"{one.number} {one.label}".strip() for one in told)) == ((winner,), cards)


def test_every_game_has_worked_cases_and_is_in_the_model():
    assert set(CASES) == set(games.IDS) == RULES.keys() - {"house"} | {"dice"}


def test_the_two_main_rules_come_first():
    assert games.IDS[:2] == ("oac", "contest")


@pytest.mark.parametrize("id", games.IDS)
def test_a_game_has_its_words_and_examples_that_come_out_as_they_say(id):
    game = games.game(id)
    assert (game.id, games.game_for(game.rule)) == (id, game)
    assert len(game.line) <= 48
    assert tuple(dict(game.edges)) == game.rule.edges
    assert all(line.endswith(".") for line in (*game.help, *game.rulings))
    assert {shared_result(parse(example.link)).setup.rule for example in game.examples} == {game.rule}


@given(setups(), seeds)
def test_the_deciding_number_fits_a_card(fields, seed):
    result = played(spell(fields), seeded(seed))
    assert all(0 < len(shown(result.setup, throw).number) <= 8 for round in result.rounds for throw in round.values())


def test_only_the_chosen_game_is_imported():
    code = "import sys, pyapp.games as g; g.game('oac'); print(*sorted(m for m in sys.modules if 'games.' in m))"
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert imported.split() == ["pyapp.games.common", "pyapp.games.game", "pyapp.games.oac"]


class Shouting:
    def gettext(self, message):
        return message.upper()


def test_a_name_is_translated_unless_a_player_typed_it(monkeypatch):
    coc, unnamed, typed = games.game("coc"), house_game(BLANK), house_game(BLANK._replace(name="Skill"))
    monkeypatch.setattr(locales, "_catalogue", Shouting())
    assert (coc.name, unnamed.name, typed.name) == ("CALL OF CTHULHU 7E", "HOUSE RULE", "Skill")
    assert coc.english_name == "Call of Cthulhu 7e"
    assert coc.english_name in coc.also_called
