"""Characters, house rules and saved contests, as they are typed and stored."""

import json

import pytest

from pyapp.formats.library.characters import Character, character_fields, read_character
from pyapp.formats.library.named import CHARACTERS, HOUSE_RULES, SAVED_CONTESTS
from pyapp.formats.library.saved_contests import saved_contest
from pyapp.formats.setups.house import read_recipe
from pyapp.formats.setups.links import parse
from pyapp.text.refusal import Refusal, each_of
from tests.formats.samples import HOUSE_RULES as HOUSE_KEYS
from tests.shortcuts import HOSTILE_NAMES

AYLA = Character("Ayla", (("Muscle", "18"), ("Stealth", "7")))


def test_a_character_is_read_past_its_blank_rows():
    assert read_character(parse("name=+Ayla&stat1=Muscle&score1=18&stat2=&score2=&stat3=Stealth&score3=07")) == AYLA


def test_a_score_is_a_number_or_dice():
    ayla = read_character(parse("name=Ayla&stat1=Fighting&score1=D8&stat2=Wits&score2=−1"))
    assert [ayla.score(ability) for ability in ("fighting", "WITS", "Luck")] == ["1d8", "-1", None]


@pytest.mark.parametrize(
    ("keys", "field", "message"),
    [
        ("name=+", "name", "Enter the name"),
        (f"name={'a' * 61}", "name", "limit is 60"),
        ("stat1=&score1=3", "stat1", "Enter the ability"),
        ("stat1=Muscle&score1=", "score1", "Enter the score"),
        ("stat1=Muscle&score1=18/00", "score1", "18/00"),
        ("stat1=Muscle&score1=1&stat2=MUSCLE&score2=2", "stat2", "twice"),
    ],
)
def test_a_bad_character_gets_a_message_by_the_field(keys, field, message):
    with pytest.raises(Refusal, match=message) as refused:
        read_character(parse(f"name=Ayla&{keys}"))
    assert [refusal.field for refusal in each_of(refused.value)] == [field]


def test_a_character_has_100_scores_and_no_more():
    fields = character_fields(Character("Sage", tuple((f"Lore {number}", "1") for number in range(100))))
    assert len(read_character(fields | {"stat101": "", "score101": ""}).scores) == 100
    with pytest.raises(Refusal, match="up to 100"):
        read_character(fields | {"stat101": "Luck", "score101": "1"})


def test_new_scores_replace_those_of_the_same_ability_and_join_the_rest():
    scores = AYLA.with_scores((("muscle", "19"), ("Theft", "2"))).scores
    assert scores == (("muscle", "19"), ("Stealth", "7"), ("Theft", "2"))


@pytest.mark.parametrize("name", HOSTILE_NAMES)
def test_a_character_of_any_name_reads_back(name):
    character = Character(name, ((name, "-999"),), name)
    assert CHARACTERS.decode(CHARACTERS.encode(character)) == character


@pytest.mark.parametrize("keys", [*HOUSE_KEYS, "die=dF&scoring=hits&hit=0", "throw=d6 d8&scoring=hits"])
def test_any_house_rule_reads_back(keys):
    recipe = read_recipe(parse(f"{keys}&house=Žofie’s&ontie=rolloff"))
    assert HOUSE_RULES.decode(HOUSE_RULES.encode(recipe)) == recipe


@pytest.mark.parametrize(("kind", "item"), [(CHARACTERS, AYLA), (HOUSE_RULES, read_recipe(parse("count=pool")))])
def test_the_current_format_is_always_written(kind, item):
    assert json.loads(kind.encode(item))["v"] == "4"


def test_a_saved_contest_keeps_its_blank_seats_but_no_dice_or_ruling():
    saved = saved_contest(" The gate ", parse("rule=contest&name1=&score2=5&score3=&dice2=1,2&auto=1&link=x"))
    assert saved == ("The gate", parse("rule=contest&score2=5&score3="))
    assert SAVED_CONTESTS.decode(SAVED_CONTESTS.encode(saved)) == saved
