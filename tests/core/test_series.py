from collections import Counter
from functools import cache
from itertools import product

import pytest

from pyapp.core.series import points, series_odds
from pyapp.core.work import finish
from pyapp.text.refusal import Refusal
from tests.shortcuts import link_for, played, setup_of


def chances(link, wins=None):
    return finish(series_odds(setup_of(link), wins or {}))


@pytest.mark.parametrize(
    ("link", "earned"),
    [
        (link_for("oac", [18, 10], [2, 9]), {"1": 1, "2": 0}),
        (link_for("contest", [5, 5], ["1,2", "2,1"]), {"1": 0, "2": 0}),
        (link_for("fate", [0, 2], ["0,0,0,0"] * 2), {"1": 0, "2": 1}),
        (link_for("fate", [0, 3], ["0,0,0,0"] * 2), {"1": 0, "2": 2}),
        (link_for("fate", [9, 0], auto=1), {"1": 1, "2": 0}),
        (link_for("fate", [9, 0, 0], ["0,0,0,0"] * 3, mode="sides"), {"a": 1, "b": 0}),
    ],
)
def test_a_win_counts_one_and_with_style_two(link, earned):
    assert points(played(f"{link}&first=3")) == earned


def test_best_of_three_is_won_in_two_or_in_three():
    win, link = 297 / 370, link_for("oac", [18, 10], first=2)
    assert chances(link)["1"] == pytest.approx(win**2 * (3 - 2 * win), abs=1e-12)
    assert chances(link, {"1": 0, "2": 1})["1"] == pytest.approx(win**2, abs=1e-12)
    assert chances(link, {"1": 1, "2": 2}) == {"1": 0, "2": 1, "none": 0}


@pytest.mark.parametrize("tie", ["draw", "reroll", "actor", "score"])
def test_the_odds_of_a_fate_series_count_style_twice(tie):
    leads = [1 + sum(dice) for dice in product((-1, 0, 1), repeat=8)]
    leads = [lead or 1 for lead in leads] if tie in ("actor", "score") else [lead for lead in leads if lead]
    steps = [(lead > 0, 1 + (abs(lead) > 2)) for lead in leads]

    @cache
    def first_takes_it(mine, theirs):
        if min(mine, theirs) <= 0:
            return mine <= 0
        after = (
            first_takes_it(mine - worth, theirs) if won else first_takes_it(mine, theirs - worth)
            for won, worth in steps
        )
        return sum(after) / len(steps)

    found = chances(link_for("fate", [3, 2], first=4, tie=tie), {"1": 0, "2": 1})
    assert found == pytest.approx({"1": first_takes_it(4, 3), "2": 1 - first_takes_it(4, 3), "none": 0}, abs=1e-12)


def test_a_series_that_only_one_can_win_is_certain_and_one_of_draws_has_no_winner():
    assert chances(link_for("contest", [15, 5], first=9)) == {"1": 1, "2": 0, "none": 0}
    assert chances(link_for("yze", [0, 0], first=2, tie="draw")) == {"1": 0, "2": 0, "none": 1}
    assert 0 < chances("rule=dice&roll1=30d100&roll2=30d2&first=9")["2"] < 1e-9


def test_two_sides_can_play_a_series():
    found = chances(link_for("oac", [9, 9, 9, 9], mode="sides", side2="a", first=3), {"a": 2, "b": 0})
    assert found["a"] == pytest.approx(7 / 8)


@pytest.mark.parametrize("fixed", ["meet", "beat"])
def test_style_against_a_fixed_number_takes_a_lead_of_3_over_the_number_itself(fixed):
    def worth(score):
        return points(played(link_for("fate", [score, 2], ["0,0,0,0"], fixed2=fixed, first=2)))

    assert [worth(score) for score in (-1, 0, 4, 5)] == [
        {"1": 0, "2": 2},
        {"1": 0, "2": 1},
        {"1": 1, "2": 0},
        {"1": 2, "2": 0},
    ]
    # Of the 81 throws of four Fate dice, 5 lead by 3 or more, 26 by less and 19 by nothing; and so for trailing.
    double, single, level = 5 / 81, 26 / 81, 19 / 81
    wins, loses = (single + level, single) if fixed == "meet" else (single, single + level)
    from_1_1 = double + wins
    from_1_0, from_0_1 = from_1_1 + loses * from_1_1, double + wins * from_1_1
    setup = setup_of(link_for("fate", [2, 2], fixed2=fixed, first=2))
    assert finish(series_odds(setup, {}))["1"] == pytest.approx(double + wins * from_1_0 + loses * from_0_1)


def test_a_lead_is_taken_as_a_gambler_is_ruined():
    assert chances("rule=contest&score1=7&score2=5&lead=2")["1"] == pytest.approx(0.885243, abs=1e-6)
    assert chances("rule=contest&score1=5&score2=5&lead=3", {"1": 2, "2": 1})["1"] == pytest.approx(2 / 3)
    win, link = 297 / 370, link_for("oac", [18, 10], lead=9)
    assert chances(link)["2"] == pytest.approx((1 - win) ** 9 / (win**9 + (1 - win) ** 9), rel=1e-9)
    assert chances(link, {"1": 11, "2": 20}) == {"1": 0, "2": 1, "none": 0}


def test_under_a_lead_a_win_with_style_pulls_twice():
    margins = [1 + sum(dice) for dice in product((-1, 0, 1), repeat=8)]
    pulls = Counter((1 if margin > 0 else -1) * (1 + (abs(margin) > 2)) for margin in margins if margin)
    taken = {ahead: float(ahead >= 3) for ahead in range(-4, 5)}
    for _ in range(300):
        taken |= {at: sum(taken[at + pull] * n for pull, n in pulls.items()) / pulls.total() for at in range(-2, 3)}
    assert chances(link_for("fate", [3, 2], lead=3), {"1": 1, "2": 2})["1"] == pytest.approx(taken[-1], abs=1e-12)


def test_a_series_cannot_end_in_both_ways():
    with pytest.raises(Refusal, match="not both"):
        setup_of("score1=1&score2=1&first=2&lead=2")
