"""What holds for every contest, whatever the dice."""

import pytest
from hypothesis import given, settings

from pyapp.core.contest import play
from pyapp.core.dice.supply import Supply
from pyapp.formats.setups.links import spell
from pyapp.text.refusal import Refusal
from tests.core.model import Model
from tests.core.strategies import odds_of, seeds, setups
from tests.shortcuts import link_for, played, seeded, setup_of


@settings(max_examples=500)
@given(setups(most=4), seeds)
def test_the_engine_throws_and_judges_as_the_model_does(fields, seed):
    result = played(spell(fields), seeded(seed))
    faces = {seat: [face.value for face in result.faces(seat)] for seat in result.setup.seats}
    assert list(result.winners) == Model(fields).winners(faces)
    assert not any(faces.values())


@given(setups(most=12), seeds)
def test_replaying_the_faces_gives_the_same_result(fields, seed):
    result = played(spell(fields), seeded(seed))
    assert play(result.setup, Supply(None, {seat: result.faces(seat) for seat in result.setup.seats})) == result


@given(setups(most=12, modes=["all"]), seeds)
def test_everyone_has_a_place_and_a_winner_is_first_alone(fields, seed):
    result = played(spell(fields), seeded(seed))
    places, (winner,) = result.places(), result.winners
    assert sorted(places) == list(result.setup.seats)
    assert list(places.values()) == sorted(places.values())
    assert winner == "none" or [str(seat) for seat in places if places[seat] == 1] == [winner]


@pytest.mark.parametrize(
    ("link", "standings"),
    [
        (link_for("d20", [0, 0, 0], [5, 9, 2]), "lost won lost"),
        (link_for("d20", [0, 0, 0], [9, 9, 2], tie="draw"), "drew drew lost"),
        (link_for("d20", [0, 0, 0], [9, 8, 2], mode="each"), "won lost lost"),
        (link_for("d20", [0, 0, 0], [9, 9, 2], mode="each", tie="draw"), "drew drew lost"),
        (link_for("d20", [0, 0, 0], [9, 12, 2], mode="each"), "lost won lost"),
        (link_for("d20", [0, 0, 0], [1, 12, 2], mode="sides", side2="a"), "won won lost"),
        (link_for("d20", [0, 0, 0], mode="sides", auto=3), "lost won won"),
        (link_for("dg", [5, 5], [50, 60]), "drew drew"),
    ],
)
def test_each_seat_has_won_lost_or_drawn(link, standings):
    result = played(link)
    assert " ".join(map(result.standing, result.setup.seats)) == standings


def test_against_several_seat_1_shows_the_throw_that_met_them_all():
    result = played(link_for("oac", [9, 9, 9], ["5,2", "5,4", 7], mode="each"))
    assert [result.deciding_throw(seat).reading for seat in (1, 2, 3)] == [5, 4, 7]


@pytest.mark.parametrize(
    ("roll", "faces", "dice", "reading"),
    [
        ("4d6kh3", "2,5,2,6", "2 5 (2) 6", 13),
        ("2d6ro1!", "1,6,6,1,3", "(1) r6 x6 x1 3", 16),
        ("3d6!!kl1", "6,1,5,6,2", "(6) (x1) 5 (6) (x2)", 5),
        ("2d6!cs>=5", "6,2,5", "6 (x2) 5", 2),
        ("2d6!!cs>=8", "6,2,6,1", "6 x2 (6) (x1)", 1),
        ("2d20cs<=12", "12,13", "12 (13)", 1),
        ("5d10 t6 f1", "8,6,1,1,3", "8 6 1 1 (3)", 0),
        ("2d10!cs>=6f1", "10,1,1", "10 x1 1", -1),
        ("2d6!cs<=2", "6,2,3", "(6) x2 (3)", 1),
        ("{d8!,2d4}kh1-d4", "8,1,4,4,3", "8 x1 (4) (4) 3", 6),
    ],
)
def test_a_throw_keeps_every_die_and_says_which_count(roll, faces, dice, reading):
    throw = played(f"rule=dice&roll1={roll}&dice1={faces}&score2=0&fixed2=beat").deciding_throw(1)
    marked = [
        ({"": "", "reroll": "r", "explosion": "x"}[one.extra] + str(one.face.value), one.counts) for one in throw.dice
    ]
    assert (" ".join(face if counts else f"({face})" for face, counts in marked), throw.reading) == (dice, reading)


def rationed(seed, rolls=50_000):
    """Fails a contest that would go on for ever, where fair dice would hang the test."""
    ration, roll = iter(range(rolls)), seeded(seed)

    def random_below(limit):
        assert next(ration, None) is not None, "the contest does not end"
        return roll(limit)

    return random_below


@settings(max_examples=200)
@given(setups(["house", "yze", "oac", "dragonbane-open"], ties=["reroll", "score", "rolloff"], auto=False), seeds)
def test_a_tie_that_is_thrown_again_ends(fields, seed):
    for verdict in played(spell(fields), rationed(seed)).verdicts:
        assert verdict.winner != "none" or verdict.decided_by in ("stalemate", "failure")


@pytest.mark.parametrize("seats", [2, 12])
def test_0_against_0_ends_with_a_winner(seats):
    assert all(played(link_for("oac", [0] * seats), rationed(seed)).winners != ("none",) for seed in range(20))


@pytest.mark.parametrize("mode", ["all", "sides"])
def test_a_tie_that_1_throw_in_100_breaks_is_thrown_again_and_a_rarer_one_is_a_draw(mode):
    one_in_100 = f"rule=dice&roll1=d100cs>=100&roll2=0&tie=reroll&mode={mode}"
    assert played(f"{one_in_100}&dice1=7,8,100").winners[0] in "1a"
    assert odds_of(one_in_100)["none"] == 0
    one_in_102 = f"rule=dice&roll1={{d51cs>=51,d2cs>=2}}kl1&roll2=0&tie=reroll&mode={mode}"
    assert played(f"{one_in_102}&dice1=7,2").verdicts[0].decided_by == "stalemate"
    assert odds_of(one_in_102)["none"] == pytest.approx(101 / 102)


def test_fixed_numbers_that_tie_draw_for_they_throw_nothing():
    result = played(link_for("oac", [5, 9, 9], [4], fixed2="meet", fixed3="meet", tie="rolloff"))
    assert (result.winners, len(result.rounds)) == (("none",), 1)


@pytest.mark.parametrize(
    ("link", "field", "says"),
    [
        (link_for("yze", [28, 1], bonus1=3), "score1", "pool of 31 dice"),
        (link_for("yze", [3, 1], bonus2="1d4"), "bonus2", "must be a number"),
        (link_for("coc", [3, 1], bonus2="1d4"), "bonus2", "must be a number"),
        (link_for("brp", [3, 1], fixed2="meet"), "fixed2", "no fixed numbers"),
        (link_for("house&scoring=under-low", [3, 1], fixed2="meet"), "fixed2", "no fixed numbers"),
        (link_for("5e", [3, 1], fixed2="meet", bonus2="1d4"), "bonus2", "rolls nothing"),
        (link_for("5e", [3, 1], fixed1="meet", fixed2="meet"), "fixed1", "At least one must roll"),
        (link_for("5e", [3, 1], mode="sides", side2="a"), "mode", "nobody is opposing"),
        (link_for("5e", [3, 1, 1], first=2), "first", "two contestants or two sides"),
        (link_for("swade", [7, 6]), "score1", "d4, d6, d8, d10 or d12"),
    ],
)
def test_values_that_cannot_be_played_together_are_refused_by_name(link, field, says):
    with pytest.raises(Refusal, match=says) as refused:
        setup_of(link)
    assert [refusal.field for refusal in refused.value.refusals] == [field]
