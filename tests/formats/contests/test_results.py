import pytest

from pyapp.formats.contests.result_links import result_link, shared_result
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.links import parse
from pyapp.text.refusal import Refusal
from tests.formats.samples import any_setup
from tests.shortcuts import faces_of, played, seeded, storage


@pytest.mark.parametrize("seed", range(60))
def test_a_result_link_shows_the_same_dice_and_winner(seed):
    result = read_form(any_setup(seed)).play(seeded(seed))
    link = result_link(storage().history.add(result))
    shared = shared_result(parse(link) | {"link": link})
    assert (faces_of(shared), shared.winners, shared.setup) == (
        faces_of(result),
        result.winners,
        result.setup._replace(first=0),
    )


def test_a_result_link_has_an_encounters_texts_but_not_the_note():
    history = storage().history
    contest = history.write_note(history.add(played("score1=9&score2=9&dice1=2&dice2=3")).id, "secret", "")
    link = "rule=oac&tie=reroll&score1=9&score2=9&title=Gate&dice1=2&dice2=3&won=1&from1=e&from2=e&v=2"
    assert result_link(contest, {"title": "Gate"}) == link


@pytest.mark.parametrize(
    ("keys", "message"),
    [("dice2=3&won=2", "another result"), ("won=1", "missing"), ("dice2=2&won=1", "missing"), ("dice2=21&won=1", "21")],
)
def test_a_result_link_that_does_not_add_up_gives_no_verdict(keys, message):
    with pytest.raises(Refusal, match=message):
        shared_result(parse(f"score1=9&score2=9&dice1=2&{keys}"))


def test_the_winner_can_be_written_by_hand():
    link = "mode=each&tie=draw&score1=9&score2=9&score3=9&dice1=2&dice2=3&dice3=2&won=1, NONE"
    assert shared_result(parse(link)).winners == ("1", "none")
