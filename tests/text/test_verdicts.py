import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyapp.formats.setups.links import spell
from pyapp.text.throws import shown
from pyapp.text.verdicts import as_text, headline, marks, reasons, spoken
from tests.core.strategies import seeds, setups
from tests.shortcuts import HOSTILE_NAMES, link_for, played, seeded

NAMES = ("Ayla", "Bors", "Cade", "Dara")
BLANKS = "0,0,0,0"


def resisting(setup):
    return [seat for seat in setup.seats if not setup.acts(seat)]


def named(rule, scores, dice=(), **more):
    return link_for(
        rule, scores, dice, **more, **{f"name{seat}": NAMES[seat - 1] for seat in range(1, len(scores) + 1)}
    )


@pytest.mark.parametrize(
    ("link", "said", "reason"),
    [
        (named("oac", [18, 10], [10, 6]), "Ayla wins by 4", "An OAC score of 8 beats 4."),
        (named("oac", [18, 10], [2, 1]), "Bors wins", "Bors has a natural 1, which wins outright against 16."),
        (named("oac", [18, 10], [17, 11]), "Ayla wins", "1 beats a roll that is OVER."),
        (named("oac", [9, 9, 9], [7, 2, 4]), "Bors wins by 2", "Bors has 7, ahead of Cade with 5."),
        (named("oac", [9, 9], ["1,20,3", "1,20,2"]), "Bors wins by 1", "After 2 ties: An OAC score of 7 beats 6."),
        (named("oac", [9, 9], ["5,7", "5,6"], tie="rolloff"), "Bors wins", "roll-off: 6 against 7."),
        (named("oac", [9, 9], [1, 1], tie="draw"), "A draw", "Both have a natural 1"),
        (named("oac", [9, 9], [10, 11], tie="draw"), "A draw", "Both are OVER"),
        (named("oac", [9, 9, 9], [6, 5, 5], tie="actor"), "A draw", "Bors and Cade have 4"),
        (named("oac", [9, 9], [5, 5], tie="actor"), "Ayla wins", "goes to Ayla, who acts."),
        (named("oac", [9, 9], [5, 5], tie="defender"), "Bors wins", "goes to the defender."),
        (named("d20", [7, 4], [10, 13]), "Ayla wins", "Both have 17. The tie goes to the higher score."),
        (named("contest", [0, 9], auto=1), "Ayla wins", "the GM’s ruling"),
        (named("gurps", [10, 11], ["4,4,4", "5,5,5"]), "Ayla wins by 2", "A margin of −2 beats −4."),
        (named("coc", [60, 80], [12, 40]), "Ayla wins", "Ayla has an Extreme success, which beats a Hard success."),
        (named("brp", [60, 80], [54, 31]), "Ayla wins", "The higher success wins: 54 against 31."),
        (named("dragonbane", [12, 12], [9, 4]), "Bors wins", "The lower success wins: 4 against 9."),
        (named("coc", [60, 80], [70, 90]), "Nobody wins", "Both fail."),
        (named("coc", [9, 9, 9], [70, 80, 90]), "Nobody wins", "All fail."),
        (named("swade", [8, 8], ["1,1", "1,1"]), "Bors wins", "Ayla acts and fails, and so loses even to a critical"),
        (named("swade", [8, 8], ["3,1", "1,1"]), "Bors wins", "Ayla acts and fails, and so loses even to a critical"),
        (named("wfrp", [41, 45], [42, 45]), "Bors wins", "Both are level, with −0 SL and +0 SL. The tie goes"),
        (named("house&scoring=under-low&allfail=nearest", [9, 5], [12, 12]), "Ayla wins", "and Ayla comes nearer."),
        (named("yze", [2, 1], ["6,6", 1]), "Ayla wins by 2", "2 successes beat 0 successes."),
        (named("shadowrun", [1, 1], [1, 5]), "Bors wins by 1", "1 hit beats 0 hits."),
        (named("yze", [0, 0], tie="reroll"), "A draw", "all but surely tie again"),
        (named("5e", [4, 14], [10], fixed2="meet"), "Ayla wins", "Ayla has 14 and meets a fixed 14, which is enough."),
        (named("5e", [4, 14], [10], fixed2="beat"), "Bors wins", "Ayla has 14 and only equals a fixed 14"),
        (named("5e", [4, 14], [7], fixed2="meet"), "Bors wins by 3", "Ayla has 11, which falls short of a fixed 14."),
        (named("swade", [8, 2], ["3,2"], fixed2="meet"), "Bors wins", "with 3, which loses even to a fixed 2."),
        (named("oac", [9, 9, 9], [2, 3, 4], mode="each"), "Ayla beats both", "Beats Bors and Cade."),
        (named("oac", [9, 9, 9], [3, 2, 4], mode="each"), "Ayla beats 1 of 2", "Loses to Bors. Beats Cade."),
        (named("oac", [9, 9, 9], [4, 2, 3], mode="each"), "Ayla beats neither", "Against Cade: An OAC score of 6"),
        (
            named("d20", [0] * 3, [3, 9, 7], mode="sides", side2="a"),
            "Ayla’s side wins by 2",
            "Bors has 9, ahead of Cade",
        ),
        (
            named("d20", [0] * 3, [3, 9, 7], mode="sides", side2="a", need="all"),
            "Cade wins by 4",
            "1 of 2 beat the best",
        ),
        (named("dg", [9] * 3, [3, 90, 70], mode="sides", side2="a", need="all"), "Nobody wins", "Too few succeed"),
    ],
)
def test_a_verdict_says_who_won_and_what_decided_it(link, said, reason):
    result = played(link)
    assert headline(result) == said
    assert reason in " ".join(reasons(result))


@pytest.mark.parametrize(
    ("link", "remarks"),
    [
        (named("fate", [0, 3], [BLANKS] * 2), ["Bors succeeds with style."]),
        (named("fate", [0, 2], [BLANKS] * 2), []),
        (named("fate", [5, 3, 0], [BLANKS] * 3), []),
        (named("swade", [12, 4], ["11,1", "3,2"]), ["Ayla has 2 raises."]),
        (named("swade", [12, 4], ["8,1"], fixed2="meet"), ["Ayla has a raise."]),
        (named("swade", [12, 4], ["6,1", "3,2"]), []),
        (named("swade", [4, 12], ["3,2", "11,1"]), ["Bors has 2 raises."]),
        (named("swade", [12, 4], ["5,1", "1,1"]), ["Ayla has a raise."]),
        (named("swade", [12, 4], ["5,1", "1,1"], bonus2=9), []),
        (named("swade", [4, 4], ["2,1", "1,1"], bonus2=9), []),
        (named("swade", [12, 4], ["8,1"], fixed2="beat"), ["Ayla has a raise."]),
        (named("swade", [12, 4], ["7,1"], fixed2="meet"), []),
        (named("swade", [8, 12], ["3,2"], fixed2="meet"), []),
        (named("fate", [5, 2], [BLANKS], fixed2="beat"), ["Ayla succeeds with style."]),
        (named("fate", [4, 2], [BLANKS], fixed2="meet"), []),
        (named("pendragon", [15, 10], [16, 10]), []),
        (named("pendragon", [15] * 4, [12, 14, 16, 2]), ["Ayla has a partial success.", "Dara has a partial success."]),
    ],
)
def test_a_game_adds_its_own_remarks_only_where_they_are_earned(link, remarks):
    assert reasons(played(link))[1:] == remarks


@pytest.mark.parametrize(
    ("link", "working", "tone"),
    [
        (link_for("oac", [18, 0], [10, 9]), "18 − 10 = 8", ""),
        (link_for("oac", [18, 0], [1, 9]), "18 − 1 = 17", "triumph"),
        (link_for("oac", [18, 9], [19, 9]), "19 is over 18", "bad"),
        (link_for("oac", [10, 0], ["4,3", 9], bonus1="-d4"), "10 − 3 − 4 = 3", ""),
        (link_for("d20", [-3, 0], [10, 9]), "10 − 3 = 7", ""),
        (link_for("house&die=dF&scoring=subtract", [2, 0], [-1, 0]), "2 + 1 = 3", ""),
        ("rule=dice&roll1=2d6&bonus1=d4&dice1=3,4,1&roll2=d6&dice2=1", "7 + 1 = 8", ""),
        ("rule=dice&roll1=3d6kh2-1&dice1=3,1,4&roll2=d6&dice2=1", "3 + 4 − 1 = 6", ""),
        ("rule=dice&roll1=2d6t5&dice1=5,6&roll2=d6&dice2=1", "2d6cs>=5", ""),
        (link_for("pendragon", [23, 9], [14, 1]), "14 + 3 = 17", ""),
        (link_for("house&count=pool&scoring=subtract&worst=1", [-2, 1], ["", 1]), "no dice", "bad"),
        (link_for("mythras", [60, 120], [30, 99]), "30 against 40", ""),
    ],
)
def test_the_working_has_one_sign_between_numbers(link, working, tone):
    result = played(link)
    assert shown(result.setup, result.deciding_throw(1))[1::2] == (working, tone)


def test_copied_text_holds_the_whole_contest():
    link = link_for("oac", [21, 10], ["12,5", "4,11"], name1="Ayla", stat1="Muscle", bonus1=-3)
    assert as_text(played(link), amended=True).splitlines() == [
        "Opposed Ability Check · Real dice entered · Amended",
        "Ayla (Muscle 21 −3) rolls 12: 18 − 12 = 6",
        "Player 2 (10) rolls 4: 10 − 4 = 6",
        "Tie-break 1:",
        "Ayla rolls 5: 18 − 5 = 13",
        "Player 2 rolls 11: 11 is over 10, OVER",
        "Ayla wins.",
        "After a tie: An OAC score of 13 beats a roll that is OVER.",
    ]


def test_a_contest_that_tussle_rolled_has_no_marks():
    assert marks(played("score1=9&score2=9", seeded())) == []


@given(seeds, st.sampled_from(["all", "each", "sides"]), st.sampled_from(["draw", "actor", "score"]))
def test_a_hidden_verdict_holds_no_number_but_those_of_the_one_who_acts(seed, mode, tie):
    result = played(named("d20", [500, 500, 501], mode=mode, tie=tie), seeded(seed))
    own = {str(number) for throw in result.throws(1) for number in (throw.reading, throw.outcome.value)}
    said = re.sub(r"beats \w+ of 2", "", spoken(result, resisting(result.setup)))
    assert set(re.findall(r"\d+", said)) <= own
    assert "tie" not in said


@settings(max_examples=300)
@given(setups(), seeds, st.sampled_from(HOSTILE_NAMES))
def test_any_contest_can_be_told_with_names_as_typed(fields, seed, name):
    result = played(spell(fields | {"name2": name}), seeded(seed))
    assert name in as_text(result) or 2 not in result.setup.playing
    assert all(sentence.endswith(".") for sentence in reasons(result) + reasons(result, resisting(result.setup)))
    assert spoken(result).startswith(headline(result))


@settings(max_examples=300)
@given(setups(most=2), st.integers(0, 3))
def test_nothing_is_said_to_beat_its_like(fields, face):
    """Every die lands alike, which is how two results come to have one name."""
    result = played(spell(fields | {"tie": "draw"}), lambda sides: min(face, sides - 2))
    assert not re.match(r"(?:.+ has )?(.+?)(?:, which)? beats \1\.", reasons(result)[0], re.IGNORECASE)
