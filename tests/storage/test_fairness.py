from collections import Counter
from math import sqrt

import pytest

from pyapp.core.dice.die import DICE, d
from pyapp.storage.fairness import chance_of_such_a_spread, columns, fairness


def seen(counts):
    return columns(d(len(counts)), Counter(dict(enumerate(counts, 1))))


def test_each_face_has_a_column_and_a_d100_goes_by_tens():
    assert [column[:2] for column in columns(DICE["dF"], Counter([-1, 1, 1]))] == [("−1", 1), ("0", 0), ("1", 2)]
    tens = {label: count for label, count, _ in columns(DICE["d100"], Counter([1, 10, 11, 100]))}
    assert (len(tens), tens["1–10"], tens["11–20"], tens["91–100"]) == (10, 2, 1, 1)


@pytest.mark.parametrize("sides", [2, 7, 21, 37, 97])
def test_even_faces_look_fair_however_they_fall_into_columns(sides):
    assert "looks fair" in fairness(seen([1000] * sides))


@pytest.mark.parametrize(
    ("faces", "chi_squared", "chance"),
    [(3, 5.991, 0.05), (6, 4.351, 0.5), (6, 11.070, 0.05), (6, 15.086, 0.01), (10, 16.919, 0.05), (20, 43.820, 0.001)],
)
def test_the_chance_of_a_spread_matches_the_chi_squared_table(faces, chi_squared, chance):
    even = 10**8
    off = round(sqrt(chi_squared * even / 2))
    assert chance_of_such_a_spread(seen([even + off, even - off] + [even] * (faces - 2))) == pytest.approx(
        chance, rel=0.1
    )


@pytest.mark.parametrize(
    ("counts", "said"),
    [
        ([0] * 6, "Too few"),
        ([29, 0, 0, 0, 0, 0], "about 30 rolls"),
        ([5] * 6, "looks fair"),
        ([120, 80, 100, 100, 100, 100], "looks fair"),
        ([127, 73, 100, 100, 100, 100], "A little uneven"),
        ([140, 60, 100, 100, 100, 100], "Very uneven"),
    ],
)
def test_fairness_is_judged_in_plain_words(counts, said):
    assert said in fairness(seen(counts))
