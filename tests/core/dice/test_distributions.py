"""The chance of each reading, against icepool and against the dice that the engine throws."""

from collections import Counter
from functools import partial, reduce
from math import log, sqrt
from operator import add

import icepool
import pytest
from hypothesis import given, settings

from pyapp.core.dice.die import Face
from pyapp.core.dice.parser import parse
from pyapp.core.dice.roller import Roller
from pyapp.core.work import finish
from tests.core.model import every_way
from tests.core.strategies import notations, seeds, text_of
from tests.shortcuts import seeded


def worth(term, value):
    if "at_most" in term:
        return int(value <= term["at_most"])
    if "at_least" in term:
        return int(value >= term["at_least"]) - int(term["ones_cancel"] and value == 1)
    return value


def one_die(term, worth_of_face):
    sides = term["sides"]
    first = plain = icepool.Die([-1, 0, 1]) if sides == "F" else icepool.d(sides)
    if "reroll" in term:
        first = plain.reroll(range(1, term["reroll"] + 1), depth=1)
    more = icepool.Die([0])
    for _ in range(round(30 / log(sides)) if "explode" in term else 0):
        more = icepool.Die([worth_of_face(face) + (more if face == sides else 0) for face in plain])
    return first.map(lambda face: worth_of_face(face) + (more if face == sides else 0))


def by_icepool(term):
    """Dice are kept by their totals, and only then counted."""
    if "members" in term:
        dice = [by_icepool(roll) + number for roll, number in term["members"]]
    elif term.get("explode") == "!":
        return term["count"] @ one_die(term, partial(worth, term))
    else:
        dice = [one_die(term, int)] * term["count"]
    how, number = term.get("keep", ("kh", len(dice)))
    pick = icepool.Pool(dice).highest if how in ("kh", "dl") else icepool.Pool(dice).lowest
    return pick(number if how[0] == "k" else len(dice) - number).sum(map=partial(worth, term))


def chances_of(text):
    return dict(finish(parse(text).distribution()).items())


def assert_close(found, exact):
    assert sum(abs(found.get(number, 0) - exact.get(number, 0)) for number in {*found, *exact}) < 1e-10


def as_floats(die):
    return {number: ways / die.denominator() for number, ways in die.items()}


@settings(max_examples=100)
@given(notations)
def test_any_notation_has_the_chances_that_icepool_gives(notation):
    terms, number = notation
    die = reduce(add, (by_icepool(term) * int(f"{sign}1") for sign, term in terms)) + number
    assert_close(chances_of(text_of(notation)), as_floats(die))


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("10d100", lambda: 10 @ icepool.d100),
        ("4d100-3d20", lambda: 4 @ icepool.d100 - 3 @ icepool.d20),
        ("30d6dl1", lambda: icepool.d6.highest(30, 29)),
        ("12d20kl6", lambda: icepool.d20.lowest(12, 6)),
        ("30d10kh2", lambda: icepool.d10.highest(30, 2)),
        ("20d6!", lambda: 20 @ icepool.d6.explode(depth=18)),
        ("6d10!!kl4", lambda: icepool.d10.explode(depth=6).lowest(6, 4)),
        ("2d20cs<=12", lambda: 2 @ (icepool.d20 <= 12)),
        ("30d10cs>=6f1", lambda: 30 @ icepool.Die([-1, 0, 0, 0, 0, 1, 1, 1, 1, 1])),
        ("4dFcs<=0", lambda: 4 @ icepool.Die([1, 1, 0])),
        ("2W6+1k8+d066", lambda: 2 @ icepool.d6 + icepool.d8 + icepool.d(66)),
        ("d20-{d4+d6-1}", lambda: icepool.d20 - icepool.d4 - icepool.d6 + 1),
        ("{d20+500,d8-500,3d6}kh2", lambda: icepool.d20 + 500 + 3 @ icepool.d6),
    ],
)
def test_large_notation_has_the_chances_that_icepool_gives(text, die):
    assert_close(chances_of(text), as_floats(die()))


@pytest.mark.parametrize(
    "text",
    ["30d100!", "30d2ro1!", "30d2ro1!!kh15", "30d6!!kl29", "30d3!cs>=3", "30d2!cs>=2f1", "30d2!cs<=2", "12d20!!kh6"],
)
def test_the_longest_runs_of_explosions_do_not_wrap_round_to_low_totals(text):
    distribution = finish(parse(text).distribution())
    assert sum(distribution.chances) == pytest.approx(1, abs=1e-10)
    assert distribution.chances[-1] < 1e-11
    assert distribution.low >= parse(text).span()[0]


@pytest.mark.parametrize(
    "text",
    [
        "3d4kl2+1",
        "2d3ro1!",
        "2d4!!dl1cs>=6",
        "2d4!cs>=3-d4",
        "{2d3,d6!,4}kh2",
        "{d4ro<=2,dF+2}kl1",
        "3dFkh2",
        "3d4kl2cs<=2",
        "3d4kh1cs<=2",
        "2d3!cs<=1",
        "d3!cs<=3",
        "2d4!cs>=3f1",
        "2d4!!kl1cs>=6f1",
    ],
)
def test_the_chances_are_those_of_every_way_that_the_engine_can_throw(text):
    notation = parse(text)
    thrown = every_way(lambda roll: notation.throw(Roller(lambda place, units: Face(roll(place.die.faces)))))
    assert_close(chances_of(text), thrown)


@settings(max_examples=40)
@given(notations, seeds)
def test_the_engines_own_rolls_follow_the_chances(notation, seed):
    hand, below, rolls = parse(text_of(notation)), seeded(seed), 600

    def source(place, units):
        return Face(place.die.faces[below(len(place.die.faces))])

    seen, chances = Counter(hand.throw(Roller(source)) for _ in range(rolls)), chances_of(text_of(notation))
    low, high = hand.span()
    assert all(low <= reading <= high and reading in chances for reading in seen)
    gap = 0
    for reading in sorted(chances):
        gap += seen[reading] / rolls - chances[reading]
        assert abs(gap) < 2.5 / sqrt(rolls)  # Kolmogorov's bound, which chance passes once in 100,000
