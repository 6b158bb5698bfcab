from collections import Counter

import pytest

from pyapp.core.dice import fair

LIMITS = [3, 4, 6, 8, 10, 12, 20, 100]


@pytest.mark.parametrize("limit", LIMITS)
def test_every_face_takes_the_same_number_of_words(limit, monkeypatch):
    monkeypatch.setattr(fair, "WORDS", 256)  # few enough to try them all
    words = iter(range(255, -1, -1))
    faces = Counter(fair.uniform_below(limit, words.__next__) for _ in range(256 // limit * limit))
    assert faces == dict.fromkeys(range(limit), 256 // limit)
    assert list(words) == []


@pytest.mark.parametrize("limit", LIMITS)
def test_words_past_the_last_whole_run_of_faces_are_drawn_again(limit):
    last_fair_word = 2**32 // limit * limit - 1
    words = iter(range(2**32 - 1, 0, -1))
    assert fair.uniform_below(limit, words.__next__) == limit - 1
    assert next(words) == last_fair_word - 1
