import pytest

from pyapp.formats.contests.amending import Amendment
from pyapp.formats.library.characters import Character
from pyapp.storage.deletion_words import how_many_and_which, in_words
from tests.shortcuts import MemoryStore, finish, played, storage, stored_contests

LONG = tuple((f"Ability {number} {'x' * 40}", "1") for number in range(100))


@pytest.mark.parametrize(
    ("characters", "words"),
    [
        ([Character("Ayla", ()), Character("Bo", ())], ("2 characters", "Ayla and Bo")),
        ([Character(name, ()) for name in "ABCD"], ("4 characters", "")),
        ([Character("Ayla", LONG)], ("1 character", "")),
    ],
)
def test_a_few_short_things_are_named_and_any_others_are_counted(characters, words):
    tab = storage()
    tab.characters.save_all(characters)
    assert how_many_and_which(tab, tab.deleted.get(tab.characters.delete(*characters))) == words


def test_one_contest_is_named_by_its_latest_winner():
    tab = storage()
    contest = tab.history.add(played("rule=contest&name1=Ayla&score1=9&name2=Bo&score2=5&dice1=1,1&dice2=1,1"))
    tab.history.amend(contest, Amendment({"bonus2": "9"}))
    finish(tab.deleted.add_contests([contest.id]))
    assert in_words(tab, list(tab.deleted.newest())) == "1 contest (Bo wins)"


def test_many_deletions_are_added_up():
    tab = storage(MemoryStore(stored_contests(8)))
    for _ in range(4):
        finish(tab.deleted.add_contests(tab.history.ids()[:2]))
    assert (in_words(tab, list(tab.deleted.newest())), tab.deleted.size()) == ("8 things from 4 deletions", 8)
