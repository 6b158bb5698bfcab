import pytest

from pyapp.formats.library.characters import Character
from pyapp.table import casting
from pyapp.table.editing import with_rule
from pyapp.table.picks import Abilities, Picks
from pyapp.ui.seating.suggestions import AsPlayed
from tests.table.gm import Gm

KNIGHT = Character("Knight", (("STR", "15"), ("DEX", "7"), ("Stealth", "12")))
IMP = Character("Imp", (("Strength", "4"), ("Default", "1")))


def seated(rule, ability):
    gm = Gm(f"rule={rule}", characters=(KNIGHT, IMP))
    return gm.do(casting.with_cast, Picks(("Knight", "Imp")), Abilities(ability, ability), gm.find)


def scores(gm):
    return [(one.get("score"), one.origin) for one in gm.reload().table.contestants]


def under(gm, rule):
    return gm.do(with_rule, {"rule": rule}).do(casting.under_a_new_rule, gm.find)


@pytest.mark.parametrize(
    ("rule", "ability", "expected"),
    [
        ("5e", "Strength", [("2", "15"), ("4", "4")]),
        ("d20", "dexterity", [("-2", "7"), ("1", "Default")]),
        ("5e", "Stealth", [("12", "12"), ("1", "Default")]),
        ("oac", "Strength", [("15", "15"), ("4", "4")]),
        ("oac", "Luck", [("", ""), ("1", "Default")]),
    ],
)
def test_the_six_scores_are_seated_as_modifiers_under_dnd_and_a_default_fills_a_gap(rule, ability, expected):
    assert scores(seated(rule, ability)) == expected


def test_a_new_rule_seats_a_saved_score_anew_but_never_converts_a_typed_one():
    assert scores(under(seated("oac", "Strength"), "5e"))[0] == ("2", "15")
    assert scores(under(seated("5e", "Strength"), "oac"))[0] == ("15", "15")
    assert scores(under(seated("oac", "Strength").type(score1=15), "5e"))[0] == ("15", "")


def test_a_link_with_a_blank_score_gets_the_modifier_and_one_with_a_score_keeps_it():
    gm = Gm("rule=5e&name1=Knight&stat1=Strength&name2=Knight&stat2=Strength&score2=15", characters=[KNIGHT])
    assert scores(gm) == [("2", "15"), ("15", "")]


def test_a_stranger_comes_back_with_the_number_that_was_typed():
    ogre = AsPlayed("Ogre", (("Strength", "9"),))
    assert Gm("rule=5e").do(casting.with_character, 1, "Ogre", lambda name: ogre).seated[0] == "Ogre Strength 9"
