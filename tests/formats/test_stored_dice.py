"""What the release 115a187 stored in spellings that are now refused."""

import json

import pytest

from pyapp.core.bonus import parse_bonus
from pyapp.core.dice.parser import parse
from pyapp.formats.contests.amending import Amendment, amended
from pyapp.formats.contests.result_links import result_link, shared_result
from pyapp.formats.contests.stored import read_contest
from pyapp.formats.library.characters import read_character
from pyapp.formats.library.named import CHARACTERS, HOUSE_RULES, SAVED_CONTESTS
from pyapp.formats.library.saved_contests import saved_contest
from pyapp.formats.pasting.prose import read_line
from pyapp.formats.pasting.rows import Row
from pyapp.formats.setups import links
from pyapp.formats.setups.form import read_form, rematch_fields
from pyapp.text.refusal import Refusal
from tests.shortcuts import NOON, loaded

ID = f"{NOON * 1000:011x}00000"

# The stored spelling, faces for it, and what that release made of them. Where the standard spelling did not fit the
# limit, it stored what was typed.
STORED = [
    ("1d66", "57", 57),
    ("{2d20}kh1", "3,9", 12),
    ("{4d6+3d8}kl1+2", "1,2,3,4,5,6,7", 30),
    ("1d20-{1d4+1d66-1}kh1", "20,3,60", -42),
    ("{2d6+999}kh1+999", "1,2", 2001),
    ("+".join(["d66"] * 25), ",".join(["60"] * 25), 1500),
    ("3d6!>=5+d%" + "+d%" * 26 + "+" + "0" * 10 + "1", "6,5,2,1" + ",10" * 27, 273),
    ("/roll 6 4d6 d2" + "+d%" * 25, "1,1,1,1,2" + ",10" * 25, 262),
]


@pytest.mark.parametrize(("roll", "faces", "reading"), STORED)
def test_a_contest_keeps_its_meaning_and_can_be_shared_amended_and_set_up_again(roll, faces, reading):
    fields = {"v": "2", "rule": "dice", "tie": "draw", "roll1": roll, "roll2": "1d6-99", "dice1": faces, "dice2": "1"}
    contest = read_contest(ID, links.spell(fields | {"won": "1"}))
    result = contest.replay()
    assert result.deciding_throw(1).reading == reading
    assert shared_result(links.parse(result_link(contest))).deciding_throw(1).reading == reading
    assert (
        amended([contest], Amendment({"bonus1": "1"}), loaded(), {}, None)[0].deciding_throw(1).outcome.value
        == reading + 1
    )
    assert read_form(rematch_fields(result.setup)).checked().setup == result.setup


def test_bonus_dice_and_a_house_rule_keep_their_meaning():
    value = "v=2&rule=house&throw=%7B2d20%7Dkh1&score1=0&bonus1=-1d66%2B2&score2=0&dice1=3,9,50&dice2=1,1&won=2"
    assert read_contest(ID, value).replay().deciding_throw(1).outcome.value == -36
    assert HOUSE_RULES.decode('{"v":"2","house":"Big","throw":"1d66"}').throw.span() == (1, 66)


def test_a_character_gets_scores_that_can_be_typed():
    stored = {"v": "2", "name": "d66", "stat1": "Luck", "score1": "1d66", "stat2": "Aim", "score2": "{2d20}kh1"}
    character = CHARACTERS.decode(json.dumps(stored))
    assert (character.name, character.scores) == ("d66", (("Luck", "1d066"), ("Aim", "2d20")))
    with pytest.raises(Refusal, match="66 sides"):
        read_character(stored)


def test_a_saved_contest_keeps_the_reading_that_it_was_saved_with():
    link = "rule=dice&roll1=3d6!>=5&roll2=4d6+d2&bonus2=D66&roll3=oops"
    saved = SAVED_CONTESTS.decode(json.dumps({"v": "2", "name": "Gate", "link": link})).fields
    assert (parse(saved["roll1"]), parse(saved["roll2"])) == (parse("3d6!cs>=5"), parse("4d6+1d2"))
    assert (parse_bonus(saved["bonus2"]).dice.span(), saved["roll3"]) == ((1, 66), "oops")


def test_unclear_dice_that_are_saved_today_are_given_no_reading():
    saved = saved_contest("Gate", {"rule": "dice", "roll1": "3d6!>=5"})
    value = SAVED_CONTESTS.encode(saved)
    assert SAVED_CONTESTS.decode(value).fields["roll1"] == "3d6!>=5"
    assert "unclear" not in SAVED_CONTESTS.encode(saved_contest("Gate", {"rule": "dice", "roll1": "3d6"}), value)


def test_a_characters_score_may_be_german_or_czech_dice():
    line = read_line(Row(1, "K9: Kraft 2W6+1, Síla 2k6, Mut W20", []))
    fields = {"name": line.name}
    for row, (ability, score) in enumerate(line.scores, 1):
        fields |= {f"stat{row}": ability, f"score{row}": score}
    assert read_character(fields)[:2] == ("K9", (("Kraft", "2d6+1"), ("Síla", "2d6"), ("Mut", "1d20")))
