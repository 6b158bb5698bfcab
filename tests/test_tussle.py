import pytest

from pyapp.text.refusal import Refusal
from tussle import odds, play


def test_seats_without_dice_are_rolled_for():
    assert play(rule="5e", score1=30, score2=0).winners == ("1",)


@pytest.mark.parametrize("call", [play, odds])
def test_a_bad_value_or_a_misspelt_key_is_refused(call):
    with pytest.raises(Refusal, match="not 7"):
        call(rule="swade", score1=7, score2=8)
    with pytest.raises(TypeError, match="mdoe"):
        call(score1=7, score2=8, mdoe="each")
