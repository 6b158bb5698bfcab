"""Against every throw, played by the engine."""

from collections import Counter
from itertools import product

import pytest

from pyapp.core.odds.margins import margins
from pyapp.core.work import finish
from pyapp.text.verdicts import headline
from tests.shortcuts import link_for, loaded, played, setup_of

D4S = "rule=dice&roll1=d4&roll2=d4&roll3=d4&roll4=d4&score1=1&score2=2&score3=0&score4=1"


@pytest.mark.parametrize(
    ("link", "sides", "dice", "seat", "party"),
    [
        (link_for("contest", [7, 5]), 6, 4, 2, "2"),
        (link_for("oac", [18, 10], tie="draw"), 20, 2, 1, "1"),
        (link_for("5e", [3, 12], fixed2="meet"), 20, 1, 1, "1"),
        (link_for("5e", [3, 12], fixed2="beat"), 20, 1, 2, "2"),
        (D4S, 4, 4, 1, "1"),
        (f"{D4S}&mode=sides&side2=a&side3=a&need=half", 4, 4, 1, "a"),
        (f"{D4S}&mode=sides&side2=a&need=all", 4, 4, 4, "b"),
    ],
)
def test_each_band_has_the_share_of_the_wins_that_the_verdicts_give_it(link, sides, dice, seat, party):
    results = (played(link, loaded(*faces)) for faces in product(range(1, sides + 1), repeat=dice))
    leads = Counter(int(headline(one).partition(" by ")[2] or 0) for one in results if one.winners == (party,))
    found = finish(margins(setup_of(link), seat))
    assert found.outright == pytest.approx(leads[0] / leads.total(), abs=1e-12)
    for least, most, share in found.bands:
        within = sum(count for lead, count in leads.items() if least <= lead <= (most or lead))
        assert share == pytest.approx(within / leads.total(), abs=1e-12)
    assert found.outright + sum(share for *_, share in found.bands) == pytest.approx(1)


def test_whoever_cannot_win_has_none():
    assert finish(margins(setup_of(link_for("contest", [0, 20])), 1)) is None
