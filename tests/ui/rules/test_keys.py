from functools import reduce

import pytest

from pyapp.core.dice.parser import parse
from pyapp.ui.rules.keys import pressed


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("4 d6 kh 3", "4d6kh3"),
        ("d6 d6 d6", "3d6"),
        ("d10 d100", "d10+d100"),
        ("2 d6 d8 - 1", "2d6+d8-1"),
        ("d20 5", "d20+5"),
        ("d6 2 d8", "d6+2d8"),
        ("d 1 0 0", "d100"),
        ("d6 d 7", "d6+d7"),
        ("5 d10 ! kh 3", "5d10!!kh3"),
        ("5 d10 kl 3 !", "5d10kl3!!"),
        ("6 d6 ro<= 1 ! cs>= 5", "6d6ro<=1!cs>=5"),
        ("{ d8 ! , d6 ! } d4", "{d8!,d6!}kh+d4"),
        ("d4 { d8 , d6 } delete kl", "d4+{d8,d6}kl"),
        ("2 d20 cs<= 1 2", "2d20cs<=12"),
        ("5 d10 cs>= 6 f1 2", "5d10cs>=6f1+2"),
        ("5 d10 cs<= delete cs>= 6 f1 delete", "5d10cs>=6"),
        ("3 d6 cs>= delete", "3d6"),
        ("d6 clear delete d8", "d8"),
    ],
)
def test_keys_spell_what_a_player_means(keys, text):
    assert reduce(pressed, keys.split(), "") == text
    assert parse(text).terms
