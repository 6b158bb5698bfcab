from collections import Counter

import pytest

from tools.bench import evening
from tools.bench.thumb import SCREEN, Thumb


@pytest.mark.parametrize(("name", "rolls"), [("first", 15), ("second", 21)])
def test_an_evening_keeps_to_its_taps_with_no_scrolling(visit, name, rolls):
    script, most = evening.EVENINGS[name]
    prepared, scenes = evening.play(visit(**SCREEN).page, script)
    total = sum(scenes.values(), Counter())
    assert (prepared["taps"] <= 6, prepared["scrolls"]) == (True, 0)
    assert (total["rolls"], total["taps"] <= most, total["scrolls"]) == (rolls, True, 0), scenes


def test_a_control_off_the_screen_costs_a_scroll(visit):
    gm = Thumb(visit("score12=1", **SCREEN).page)
    gm.tap("Change contestant 12")
    assert gm.take_counts() == {"taps": 1, "scrolls": 1}
