import pytest

from pyapp.formats.contests.result_links import shared_result
from pyapp.formats.setups.links import parse
from pyapp.text.refusal import Refusal
from pyapp.ui.share.messages import hidden_result_message, result_message, shareable
from tests.shortcuts import faces_of, played, storage
from tests.table.gm import Gm

SITE = "https://example.org/"


def message(card):
    contest = storage().history.add(played("name1=Ayla&score1=18&name2=Troll&score2=13&dice1=10&dice2=6"))
    *words, link = result_message(SITE, contest, card).splitlines()
    return "\n".join(words), parse(link.removeprefix(f"{SITE}#"))


def test_a_set_up_is_shared_with_its_blanks_but_without_dice_or_a_cards_texts():
    fields = {"score1": "", "score2": "9", "dice1": "99", "win": "The key is under the mat", "hide": "1"}
    assert shareable(fields) == {"score2": "9"}


def test_a_set_up_with_a_bad_value_is_not_shared():
    with pytest.raises(Refusal, match=r"Mend the set-up.*abc"):
        shareable({"score1": "abc"})


def test_a_result_is_its_words_and_then_a_link_to_its_dice():
    words, link = message({})
    assert "Troll (13) rolls 6" in words
    assert faces_of(shared_result(link)) == [[10], [6]]
    assert "embed" not in link


def test_a_result_from_a_card_opens_as_that_card():
    words, link = message({"title": "The bridge", "win": "You cross."})
    assert words.startswith("The bridge\n")
    assert (link["embed"], link["title"], link["win"], link["won"]) == ("1", "The bridge", "You cross.", "1")


def test_a_result_from_a_card_that_hides_a_score_is_what_the_card_shows_and_no_link():
    gm = Gm("hide=1&title=Gate&win=In&name1=Ayla&score1=18&score2=13&dice1=10&dice2=6", in_wiki=True)
    gm.roll()
    assert hidden_result_message(gm.table, gm.told.result).splitlines() == ["Gate", "Ayla wins. Ayla has 8."]
