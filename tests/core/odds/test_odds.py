import doctest
from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyapp.core.contest import Unfinished, play
from pyapp.core.dice.die import Face
from pyapp.core.dice.supply import Supply
from pyapp.core.odds import rethrows
from pyapp.core.odds.winning import odds, odds_key
from pyapp.core.real_dice import opening
from pyapp.formats.setups.links import spell
from pyapp.formats.setups.seats import seat_count
from pyapp.table.seats import reseated
from pyapp.table.value import table_of
from tests.core.model import Model
from tests.core.strategies import SCORES, odds_of, setups
from tests.shortcuts import link_for, setup_of

# Each seat's chance and then nobody's; one against each has no figure for nobody.
KNOWN = {
    link_for("oac", [18, 10]): "297/370 73/370 0",
    link_for("oac", [18, 10], tie="rolloff"): "39/50 11/50 0",
    link_for("oac", [0, 0]): "1/2 1/2 0",
    link_for("oac", [18, 14, 10]): "4695572/8007725 185507/649275 122908/960927 0",
    link_for("oac", [14, 12, 16], mode="each"): "7840579/24616000 7/17 213/362",
    link_for("contest", [5, 5]): "575/1296 575/1296 73/648",
    link_for("contest", [5, 5], bonus1=10): "1295/1296 0 1/1296",
    link_for("contest", [5, 5], bonus1=11): "1 0 0",
    link_for("contest", [0, 50], auto=1): "1 0 0",
    link_for("5e", [2, 15], fixed2="meet"): "2/5 3/5 0",
    link_for("5e", [2, 15], fixed2="beat"): "7/20 13/20 0",
    link_for("yze", [0, 0], tie="reroll"): "0 0 1",
    "rule=dice&roll1=3d6kh1&roll2=d6&tie=defender": "855/1296 441/1296 0",  # three armies against one in Risk
    "rule=dice&roll1=d2!&score2=4&fixed2=meet": "1/4 3/4 0",
}


def assert_same(found, exact):
    assert found == pytest.approx({key: float(chance) for key, chance in exact.items()}, abs=2e-10)
    # The page says "0%" on the strength of a true zero.
    assert {key for key in found if not found[key]} == {key for key in exact if not exact[key]}


@pytest.mark.parametrize(("link", "fractions"), KNOWN.items(), ids=KNOWN)
def test_the_odds_are_the_known_fractions(link, fractions):
    keys = [*map(str, setup_of(link).seats), "none"]
    assert_same(odds_of(link), dict(zip(keys, map(Fraction, fractions.split()), strict=False)))


@pytest.mark.parametrize("rule", SCORES)
@settings(max_examples=20)
@given(data=st.data())
def test_the_odds_are_those_of_the_model(rule, data):
    fields = data.draw(setups([rule], most=3 if rule == "swade" else 4))
    assert_same(odds_of(spell(fields)), Model(fields).odds())


@settings(max_examples=250)
@given(setups(["house"]))
def test_the_odds_of_any_house_rule_are_those_of_the_model(fields):
    assert_same(odds_of(spell(fields)), Model(fields).odds())


@pytest.mark.parametrize(
    "link",
    [
        link_for("oac", [18, 10]),
        link_for("oac", [3, -1], tie="actor", bonus2="1d4"),
        link_for("pendragon", [22, 9], tie="reroll"),
        link_for("yze", [2, 1, 1]),
        link_for("house&die=d4&scoring=under-high&allfail=nobody", [3, 2, 3, 1], tie="defender"),
        link_for("house&die=d4", [1, 0, 2, 1], mode="sides", side2="a", side3="a", need="half", tie="reroll"),
    ],
)
def test_the_odds_are_the_share_of_all_throws_that_the_engine_gives_each(link):
    setup, won = setup_of(link), Counter()
    dice = ([place.die for place in opening(setup, seat).places(lambda place: None)] for seat in setup.seats)
    for throws in product(*(product(*(map(Face, die.faces) for die in own)) for own in dice)):
        try:
            won[play(setup, Supply(None, dict(enumerate(throws, 1)))).winners[0]] += 1
        except Unfinished:
            continue  # all who throw again start afresh, so the decided throws hold the whole answer
    found = odds_of(link)
    assert_same(found, {key: Fraction(won[key], won.total()) for key in found})


@pytest.mark.parametrize(("rule", "score", "nobody"), [("oac", 10, 0), ("coc", 10, 0.9**12)])
def test_twelve_equals_have_equal_chances(rule, score, nobody):
    shares = dict.fromkeys(map(str, range(1, 13)), (1 - nobody) / 12)
    assert odds_of(link_for(rule, [score] * 12)) == pytest.approx(shares | {"none": nobody}, abs=1e-10)


@pytest.mark.parametrize(
    "rule", ["house&throw=30d100", "house&throw=12d20!!kh6", "house&throw=d100!", "house&throw=6d100&scoring=subtract"]
)
def test_what_is_dropped_from_wide_odds_changes_nothing_that_shows(rule, monkeypatch):
    link = link_for(rule, range(300, 342, 7), tie="reroll")
    quick = odds_of(link)
    monkeypatch.setattr(rethrows, "_SLACK", 1e-300)
    thorough = odds_of(link)
    assert quick != thorough
    assert quick == pytest.approx(thorough, abs=1e-10)


@pytest.mark.parametrize("tie", ["reroll", "rolloff"])
def test_summing_every_few_ranks_stays_within_its_share_of_the_error(tie, monkeypatch):
    """The worst that a search of 257 random set-ups found: 6e-11."""
    link = link_for("house&throw=8d30&scoring=subtract&allfail=nearest", [19, 10, 17, 16, 5, 0], tie=tie)
    quick = odds_of(link)
    monkeypatch.setattr(rethrows, "_STRIDES", ())
    thorough = odds_of(link)
    assert quick != thorough
    assert quick == pytest.approx(thorough, abs=1e-10)


def test_the_worked_example_of_rethrows():
    failed, attempted = doctest.testmod(rethrows)
    assert attempted
    assert not failed


def test_the_widest_table_has_chances_in_the_order_of_its_scores_and_gives_the_thread_back():
    link = link_for("house&throw=30d100", range(0, 120, 10), tie="reroll")
    assert sum(1 for _ in odds(setup_of(link))) > 1000
    found = odds_of(link)
    assert sorted(found, key=found.get) == ["none", *map(str, range(1, 13))]
    assert sum(found.values()) == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize(
    "link",
    [
        "rule=dice&roll1=30d100&roll2=30d2",
        "rule=dice&roll1=d4%2B900&roll2=d4!",
        "rule=dice&roll1=d6&roll2=d6-900&bonus2=d4!&tie=reroll",
        "rule=dice&roll1=30d100&roll2=30d2&roll3=30d2&mode=each",
        link_for("yze", [30, 0], fixed2="beat"),
    ],
)
def test_what_can_happen_is_never_0_however_unlikely(link):
    found = odds_of(link)
    assert 0 < found["2"] < 0.01
    assert found["1"] < 1


@given(setups(modes=["all", "sides"], most=6))
def test_the_chances_add_up_to_1(fields):
    found = odds_of(spell(fields))
    assert min(found.values()) >= 0
    assert sum(found.values()) == pytest.approx(1, abs=1e-9)


@given(setups(["oac"], auto=False, modes=["all", "each"], plain=True), st.data())
def test_raising_a_score_never_lowers_the_chance(fields, data):
    seat = str(data.draw(st.integers(1, seat_count(fields))))
    raised = fields | {f"score{seat}": str(int(fields[f"score{seat}"]) + 1)}
    assert odds_of(spell(raised))[seat] >= odds_of(spell(fields))[seat] - 1e-10


@given(setups(sorted(SCORES.keys() - {"swade"}), ties=["draw", "reroll", "score", "rolloff"], modes=["all"]), st.data())
def test_swapping_seats_swaps_the_odds_when_ties_favour_no_seat(fields, data):
    order = data.draw(st.permutations(range(1, seat_count(fields) + 1)))
    before = odds_of(spell(fields))
    moved = {str(new): before[str(old)] for new, old in enumerate(order, 1)} | {"none": before["none"]}
    table = table_of(fields)
    assert odds_of(spell(reseated(table, [table.at(seat) for seat in order]).fields)) == pytest.approx(moved, abs=1e-10)


def test_names_abilities_and_a_series_do_not_make_other_odds():
    key = odds_key(setup_of("rule=dice&roll1=2d6&roll2=d12"))
    assert {key} == {odds_key(setup_of("rule=dice&roll1=2D6&roll2=1d12&name1=Ayla&stat2=Luck&first=2"))}
    assert key != odds_key(setup_of("rule=dice&roll1=2d6&roll2=d12&bonus1=1"))


@pytest.mark.parametrize(
    "change",
    [
        "need=all",
        "need=half",
        "tie=actor",
        "mode=each",
        "auto=1",
        "side3=b",
        "edge1=1",
        "fixed4=meet",
        "rule=traveller",
    ],
)
def test_whatever_changes_the_odds_changes_what_they_are_remembered_by(change):
    link = link_for("5e", [1, 2, 3, 4], mode="sides", side2="a", side3="a")
    assert odds_of(link) != odds_of(f"{link}&{change}")
    assert odds_key(setup_of(link)) != odds_key(setup_of(f"{link}&{change}"))


@pytest.mark.parametrize("worst", "01")
@pytest.mark.parametrize("score", [2, 40, 150, 298, 299, 300])
def test_failures_that_are_judged_as_one_have_the_chance_of_them_all(score, worst):
    link = link_for(f"house&throw=3d100&scoring=subtract&worst={worst}", [score, 0], fixed2="meet")
    assert odds_of(link)["1"] == pytest.approx(float((3 @ icepool.d100 <= min(score, 300 - int(worst))).mean()))
