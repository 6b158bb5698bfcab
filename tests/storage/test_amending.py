import pytest

from pyapp.core.contest import Unfinished
from pyapp.formats.contests.amending import Amendment
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.links import parse
from pyapp.text.refusal import Refusal
from tests.formats.samples import any_setup
from tests.shortcuts import NOON, Clock, MemoryStore, faces_of, first_throws, link_for, loaded, played, seeded, storage


def rolled(link, *faces):
    """A history whose own dice will show `faces`, and its first contest."""
    dice = loaded(*faces)
    history = storage(dice=dice).history
    return history, history.add(played(link, dice))


@pytest.mark.parametrize(
    ("link", "dice", "changes", "again", "faces", "winner"),
    [
        pytest.param(link_for("oac", [9, 9]), [5, 4], "bonus1=3", [], [[5], [4]], "1", id="keeps the dice"),
        pytest.param(link_for("oac", [9, 9], bonus1=3), [5, 4], "bonus1=", [], [[5], [4]], "2", id="clears a bonus"),
        pytest.param(link_for("oac", [9, 9]), [5, 5, 8, 2], "bonus1=1", [], [[5], [5]], "1", id="drops a tie-break"),
        pytest.param(
            link_for("oac", [9, 9]), [5, 4, 8, 2], "bonus1=1", [], [[5, 8], [4, 2]], "2", id="rolls a tie-break"
        ),
        pytest.param(
            link_for("oac", [9, 9]), [1, 1, 5, 4], "bonus1=3", [], [[1, 5], [1, 4]], "1", id="keeps a tie-break"
        ),
        pytest.param(link_for("oac", [9, 9]), [5, 4, 2], "", [1], [[2], [4]], "1", id="rolls one side again"),
        pytest.param(link_for("yze", [1, 1]), [2, 3, 6], "bonus1=1", [], [[2, 6], [3]], "1", id="grows a pool"),
        pytest.param(link_for("yze", [2, 1]), [2, 6, 3], "bonus1=-1", [], [[2], [3]], "2", id="shrinks a pool"),
        pytest.param(link_for("5e", [0, 0]), [7, 9, 3], "bonus1=1d4", [], [[7, 3], [9]], "1", id="adds a bonus die"),
    ],
)
def test_amending_rolls_only_the_dice_that_are_missing(link, dice, changes, again, faces, winner):
    history, original = rolled(link, *dice)
    amended = history.amend(original, Amendment(parse(changes), first_throws(original, *again)))
    assert (faces_of(amended.replay()), amended.winners) == (faces, (winner,))
    assert (history.versions(original.id), amended.amended, len(history)) == ([original, amended], True, 1)


def test_tie_break_dice_are_set_aside_and_come_back():
    history, original = rolled("score1=9&score2=9", 5, 5, 8, 2)
    back = history.amend(history.amend(original, Amendment({"bonus1": "1"})), Amendment({"bonus1": ""}))
    assert (faces_of(back.replay()), back.winners) == ([[5, 8], [5, 2]], ("2",))


@pytest.mark.parametrize("seed", range(120))
def test_a_bonus_added_and_taken_off_again_gives_the_first_result(seed):
    store, fields = MemoryStore(), any_setup(seed)
    first = storage(store).history.add(read_form(fields).play(seeded(seed)))
    contest = first
    for tab, bonus in enumerate(("-7", "7", fields["bonus1"])):
        contest = storage(store, seed=tab).history.amend(contest, Amendment({"bonus1": bonus}))
    assert (faces_of(contest.replay()), contest.winners) == (faces_of(first.replay()), first.winners)


@pytest.mark.parametrize(
    ("changes", "again", "typed", "faces"),
    [("bonus1=1", [], "3", [[5, 3], [4, 8]]), ("", [1], "3", [[3], [4]]), ("", [1], "", [[8], [4]])],
)
def test_a_seat_with_real_dice_is_asked_for_the_missing_ones_or_lets_tussle_roll(changes, again, typed, faces):
    history, original = rolled("score1=9&score2=9&dice1=5", 4, 8)
    with pytest.raises(Unfinished) as so_far:
        history.amend(original, Amendment(parse(changes), first_throws(original, *again)))
    assert (list(so_far.value.wanted), history.versions(original.id)) == ([1], [original])
    amended = history.amend(
        original,
        Amendment(parse(changes) | {"dice1": typed}, first_throws(original, *again)),
        so_far.value.lying({}),
        ask=(),
    )
    assert (faces_of(amended.replay()), amended.faces(1)[-1].entered) == (faces, bool(typed))


@pytest.mark.parametrize(("bonus", "message"), [("0", "Add a modifier"), ("lots", "lots")])
def test_an_empty_or_bad_amendment_is_refused(bonus, message):
    history, original = rolled("score1=9&score2=9", 5, 4)
    with pytest.raises(Refusal, match=message):
        history.amend(original, Amendment({"bonus1": bonus}))
    assert history.versions(original.id) == [original]


def test_amending_one_pair_leaves_the_other_pairs_tie_break_alone():
    history, original = rolled(link_for("oac", [9, 9, 9], mode="each"), 5, 5, 5, 2, 4, 8, 4)
    amended = history.amend(original, Amendment({"bonus2": "1"}))
    assert (original.winners, amended.winners) == (("1", "3"), ("2", "3"))
    assert faces_of(amended.replay()) == [[5, 8], [5], [5, 4]]


def test_an_amendment_of_a_version_that_another_tab_has_amended_is_refused():
    store = MemoryStore()
    one, other = storage(store).history, storage(store, seed=1).history
    original = one.add(played("score1=9&score2=9", loaded(5, 2)))
    theirs = other.amend(original, Amendment({"bonus1": "5"}))
    with pytest.raises(Refusal, match="another tab"):
        one.amend(original, Amendment({"bonus2": "1"}))
    assert one.get(original.id) == theirs


def test_an_amendment_is_the_latest_version_even_from_a_slower_clock_and_keeps_the_note_and_unknown_keys():
    key = f"{NOON * 1000:011x}00000"
    store = MemoryStore({f"tussle:c:{key}": "v=1&rule=oac&score1=9&score2=9&dice1=2&dice2=8&mood=grim&note=idol&won=1"})
    history = storage(store, clock=Clock(NOON - 3600)).history
    history.amend(history.get(key), Amendment({"bonus1": "1"}))
    latest = storage(store).history.get(key)
    assert (latest.fields["bonus1"], latest.note, latest.fields["mood"], latest.time) == ("+1", "idol", "grim", NOON)
