"""Nothing that a link or storage holds makes one call or one step long. Work is counted here, never timed."""

import json
import sys
from functools import partial

import pytest

from pyapp import games
from pyapp.core import contest, ties
from pyapp.core.contest import MAX_DICE, MAX_THROWS, play
from pyapp.core.dice.die import Face
from pyapp.core.dice.notation import Notation
from pyapp.core.dice.supply import Supply
from pyapp.core.odds import effort, ranks
from pyapp.core.odds.winning import odds
from pyapp.formats.contests.stored import read_contest
from pyapp.formats.library.named import CHARACTERS, SAVED_CONTESTS
from pyapp.formats.versions import Unreadable
from pyapp.text.refusal import Refusal, each_of
from pyapp.text.verdicts import reasons
from tests.core.model import every_way
from tests.core.strategies import odds_of
from tests.shortcuts import NOON, link_for, played, seeded, setup_of

HEAVY = "{d100ro<=99!,d100ro<=98!" + ",d2!" * 17 + "}kh9"


def faces(face, times):
    return ",".join([str(face)] * times)


def lines_run(call):
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        call()
    finally:
        sys.settrace(before)
    return count


@pytest.mark.parametrize("mode", ["all", "each", "sides"])
@pytest.mark.parametrize("seats", [2, 12])
def test_a_tie_of_large_dice_is_thrown_again_without_working_out_their_distribution(mode, seats, monkeypatch):
    ranks.forget()
    monkeypatch.setattr(Notation, "distribution", None)
    table = "".join(
        f"&roll{seat}={HEAVY}&bonus{seat}={HEAVY}&dice{seat}={faces(1, 84)}" for seat in range(2, seats + 1)
    )
    higher = f",1,90,{faces(1, 40)}" * (seats - 1 if mode == "each" else 1)
    result = played(
        f"rule=dice&tie=reroll&mode={mode}&roll1={HEAVY}&bonus1={HEAVY}&dice1={faces(1, 42)}{higher}{table}"
    )
    assert set(result.winners) <= {"1", "a"}


@pytest.mark.parametrize("id", sorted(set(games.IDS) - {"dice"}))
def test_a_stalemate_is_foreseen_in_every_game_at_the_fullest_table(id):
    scores = games.game(id).score_choices * 3 or range(7, 19)
    bonuses = {f"bonus{seat}": seat for seat in range(1, 13)}
    assert effort.can_foresee_ties(setup_of(link_for(id, scores[:12], mode="sides", **bonuses)))


@pytest.mark.parametrize(
    "link",
    [
        link_for("house&throw=10d100&scoring=under-high", range(200, 212)),
        link_for("house&throw=30d100&scoring=subtract", [900, 900]),
        link_for("house&throw=30d100!!kl29&scoring=subtract", [10] * 12),
        "rule=dice&roll1={30d100!!kh15,5}kl1&roll2=5",
    ],
)
def test_large_dice_that_plainly_only_tie_draw_at_once(link):
    result = played(f"{link}&tie=reroll", seeded())
    assert (len(result.rounds), result.verdicts[0].decided_by) == (1, "stalemate")
    assert odds_of(f"{link}&tie=reroll")["none"] > 0.99


@pytest.mark.parametrize("mode", ["all", "sides"])
def test_dice_too_large_to_foresee_draw_after_50_more_ties(mode):
    link = f"rule=dice&roll1={{12d20!!kh6,d100cs>=100}}kl1&roll2=0&tie=reroll&mode={mode}"
    result = played(f"{link}&dice1={faces(1, 13 * 51)}")
    assert result.winners == ("none",)
    assert reasons(result) == ["After 50 ties: Both have 0. So it stays a draw."]
    assert odds_of(link)["none"] == pytest.approx(0.99**51, abs=1e-10)


@pytest.mark.parametrize("mode", ["all", "each", "sides"])
def test_the_odds_of_giving_up_are_the_share_of_all_throws_in_which_the_engine_does(mode, monkeypatch):
    monkeypatch.setattr(effort, "MOST_EFFORT", -1)
    for module in (ties, contest):
        monkeypatch.setattr(module, "MOST_RETHROWS", 1)
    link = f"rule=dice&roll1=d4cs>=4&roll2=-d4cs>=4&roll3=0&tie=reroll&mode={mode}"
    setup = setup_of(link)
    ways = every_way(lambda roll: play(setup, Supply(lambda sides: roll(range(sides)), {})).winners)
    for key, chance in odds_of(link).items():
        wins = all if key == "1" else any
        assert chance == pytest.approx(sum(ways[winners] for winners in ways if wins(won == key for won in winners)))


def test_a_contest_has_a_limit_on_its_throws():
    def ties_then_a_win(rounds):
        return played(link_for("oac", [0, 0], [faces(9, rounds - 1) + ",1", faces(9, rounds)]))

    assert ties_then_a_win(MAX_THROWS // 2).winners == ("1",)
    with pytest.raises(Refusal, match="still tied after 1,000 rolls"):
        ties_then_a_win(MAX_THROWS // 2 + 1)


def test_a_contest_has_a_limit_on_its_dice_whether_typed_or_rolled():
    link = "rule=dice&roll1=d2!&roll2=0&dice1="
    assert played(f"{link}{faces(2, MAX_DICE - 1)},1").winners == ("1",)
    with pytest.raises(Refusal, match="up to 2,000 dice") as refused:
        played(f"{link}{faces(2, MAX_DICE)},1")
    assert [one.field for one in each_of(refused.value)] == ["dice1"]
    with pytest.raises(Refusal, match="not settled after 2,000 dice"):
        played("rule=dice&roll1=30d6&roll2=30d6&tie=reroll", lambda sides: 0)


def test_a_stored_contest_past_the_limit_keeps_its_dice_and_winner_and_is_read_without_playing_it():
    id, value = f"{NOON * 1000:011x}00000", f"v=2&rule=dice&roll1=d2!&roll2=0&dice1={faces(2, 50_000)},1&won=1"
    assert lines_run(lambda: read_contest(id, value).replay()) < 5000
    contest = read_contest(id, value)
    assert (contest.replay(), contest.winners, contest.faces(1)[49_999:]) == (None, ("1",), [Face(2), Face(1)])


@pytest.mark.parametrize(
    ("read", "value"),
    [
        (CHARACTERS.decode, json.dumps({"v": "2", "name": "A"} | {f"stat{n}": "" for n in range(1, 20_000)})),
        (CHARACTERS.decode, json.dumps({"v": "2", "name": "A"} | {f"stat{n}": f"s{n}" for n in range(1, 20_000)})),
        (CHARACTERS.decode, json.dumps({"v": "2", "name": "A", "stat1": "Luck", "score1": "é" * 50_000})),
        (SAVED_CONTESTS.decode, json.dumps({"v": "2", "name": "A", "link": "a=1&" * 10_000})),
        (SAVED_CONTESTS.decode, json.dumps({"v": "2", "name": "A", "link": "title=" + "%41" * 50_000})),
        (partial(read_contest, "0" * 16), "v=2&" + "a=1&" * 50_000 + "won=1"),
    ],
    ids=["blank rows", "abilities", "a long score", "keys", "a long link", "a contest's keys"],
)
def test_a_stored_value_far_past_every_limit_is_refused_at_once(read, value):
    def refused():
        with pytest.raises(Unreadable):
            read(value)

    assert lines_run(refused) < 30_000


@pytest.mark.parametrize(
    "link",
    [
        "rule=dice&roll1={d20!,d20!,d20!,d20,d20,d20,d20,d20,d20,d20,d20,d20}kh11&roll2=d6",
        "rule=dice&roll1=30d100&bonus1=30d100&roll2=d6",
    ],
)
def test_no_step_of_the_odds_is_long(link):
    ranks.forget()
    steps = odds(setup_of(link))
    assert max(lines_run(lambda: next(steps, None)) for _ in range(600)) < 30_000
