import pytest

from pyapp.formats.contests.notes import both, with_note
from pyapp.formats.contests.stored import new_contest, read_contest
from pyapp.formats.setups.form import read_form
from pyapp.formats.versions import Newer, Unreadable
from tests.formats.samples import any_setup
from tests.shortcuts import HOSTILE_NAMES, NOON, link_for, played, seeded

ID = f"{NOON * 1000:011x}00000"
STORED = "v=1&rule=oac&tie=reroll&score1=18&score2=10&dice1=10&dice2=6&won=1"


def stored(link):
    return new_contest(ID, played(link, seeded()), NOON * 1000)


@pytest.mark.parametrize("seed", range(150))
def test_a_contest_reads_back_as_it_was_stored(seed):
    words = HOSTILE_NAMES[seed % len(HOSTILE_NAMES)]
    result = read_form(any_setup(seed) | {"name1": words, "stat2": words}).play(seeded(seed))
    contest = read_contest(ID, with_note(new_contest(ID, result, NOON * 1000), words).value)
    assert (contest.replay(), contest.winners, contest.note, contest.time) == (result, result.winners, words, NOON)


def test_a_typical_contest_takes_about_140_characters():
    link = link_for("contest", [7, 5], name1="Ayla", stat1="Stealth", bonus1=3, name2="Guard", stat2="Perception")
    assert len(stored(link).value) <= 150


def test_a_contest_is_written_in_the_current_format():
    assert stored(link_for("contest", [7, 5], ["2,3", "1,1"], bonus1="2%2B1", need="all", side2="a")).value == (
        "v=4&rule=contest&tie=draw&score1=7&bonus1=%2B2%2B1&score2=5&dice1=2,3&from1=ee&dice2=1,1&from2=ee&won=1"
    )


@pytest.mark.parametrize(
    "link",
    [
        link_for("oac", [18, 10], ["12,15", "4,10"], name1="Žofie"),
        link_for("oac", [9] * 12, [5] * 11 + [2]),
        link_for("oac", [9, 9, 9], [5, 6, 5], mode="each", tie="draw"),
        link_for("house&die=d6", [1, 1], auto=1),
        link_for("oac", [9, 9], [5, 5], mode="sides", tie="draw"),
    ],
)
def test_a_value_cut_short_anywhere_is_refused(link):
    value = with_note(stored(link), "won=1&won=2").value
    for length in range(len(value)):
        with pytest.raises(Unreadable):
            read_contest(ID, value[:length])


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        *[("v=1", "v=one"), ("won=1", "won=3"), ("won=1", "won=a"), ("won=1", "won=1,1"), ("dice2=6", "dice2=six")],
        *[("dice2=6", "dice2=6&from2=ee"), ("dice2=6", "dice2=6&from2=x"), ("&won", "&time=soon&won")],
        *[("&won", f"&time={'f' * 400}&won"), ("&won", "&name1=\ud83d&won")],
    ],
)
def test_a_damaged_value_is_told_from_a_newer_one(good, bad):
    with pytest.raises(Unreadable, match="damaged"):
        read_contest(ID, STORED.replace(good, bad))
    with pytest.raises(Newer):
        read_contest(ID, STORED.replace("v=1", "v=99"))


@pytest.mark.parametrize(
    ("good", "bad"), [("dice2=6", "dice2=1"), ("dice2=6", "dice2=2"), ("dice2=6", "dice2=6,6"), ("oac", "retired")]
)
def test_a_contest_keeps_its_winner_whatever_todays_rule_makes_of_its_dice(good, bad):
    contest = read_contest(ID, STORED.replace(good, bad))
    assert (contest.replay(), contest.winners, contest.headline()) == (None, ("1",), "Player 1 wins")


def test_a_note_is_written_in_the_current_format_with_unknown_keys_and_the_winner_last():
    contest = read_contest(ID, STORED.replace("&won", "&mood=grim&won"))
    assert with_note(contest, "idol").value == STORED.replace("v=1", "v=4").replace("&won", "&mood=grim&note=idol&won")


@pytest.mark.parametrize(
    ("ours", "theirs", "joined"), [("", "b", "b"), ("a", "", "a"), ("a", "b", "a\nb"), ("a\nb", "b\na", "a\nb")]
)
def test_two_notes_are_both_kept_once(ours, theirs, joined):
    assert both(ours, theirs) == joined
