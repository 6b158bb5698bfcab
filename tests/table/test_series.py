import pytest

from pyapp.storage.restoring import restore
from pyapp.table import casting, seats, story, undo
from pyapp.table.editing import with_rule, with_setting
from pyapp.table.picks import Picks
from tests.shortcuts import finish
from tests.table.gm import Gm

HIGH, LOW = "6 6", "1 1"
DUEL = "rule=contest&score1=5&score2=5&first=2"


def at_one_nil(more="&name1=Bo&name2=Troll", **options):
    gm = Gm(DUEL + more, **options)
    gm.roll(HIGH, LOW)
    return gm


@pytest.mark.parametrize("names", ["", "&name1=Bo&name2=Troll"])
def test_an_amendment_after_a_swap_counts_for_whoever_rolled_the_dice(names):
    gm = at_one_nil(names)
    second = gm.roll("3 3", "3 4")
    gm.do(seats.swapped).amend(second, bonus2="1")
    assert gm.wins == (1, 1)
    gm.amend(second, bonus1="5")
    assert gm.wins == (0, 2)


@pytest.mark.parametrize("in_wiki", [False, True])
@pytest.mark.parametrize("names", ["", "&name1=Bo&name2=Troll"])
def test_the_standing_outlasts_a_name_that_is_typed_or_corrected(names, in_wiki):
    assert at_one_nil(names, in_wiki=in_wiki).type(name1="Bob", name2="Trolle").wins == (1, 0)


def test_a_stand_in_takes_over_the_wins_of_their_seat():
    gm = at_one_nil()
    assert gm.do(casting.with_character, 1, "Ayla", gm.find).wins == (1, 0)
    assert gm.do(seats.swapped).type(name2="Guard").reload().wins == (0, 1)


def test_picking_the_same_two_again_is_no_new_cast():
    gm = at_one_nil()
    assert gm.do(casting.with_cast, Picks(("Troll", "Bo")), None, gm.find).wins == (0, 1)


@pytest.mark.parametrize(
    "move",
    [
        lambda gm: gm.follow(f"{DUEL}&name1=Bo&name2=Troll"),
        lambda gm: gm.do(with_rule, {"rule": "oac"}),
        lambda gm: gm.do(casting.with_cast, Picks(("Bo", "Guard")), None, gm.find),
        lambda gm: gm.do(with_setting, "first", ""),
        lambda gm: gm.do(seats.with_another_seat),
    ],
)
def test_what_starts_a_series_again_offers_it_back(move):
    gm = at_one_nil()
    assert move(gm).table.series == ()
    assert gm.table.offers_undo
    assert gm.do(undo.undone).wins == (1, 0)


def test_the_verdicts_word_on_the_series_follows_an_amendment_a_deletion_and_a_restore():
    gm = Gm(f"{DUEL}&name1=Bo")
    first, _ = gm.roll("3 4", "3 3"), gm.roll(HIGH, LOW)
    assert gm.series_news == "The series goes to Bo, 2–0."
    gm.amend(first, bonus2="3")
    assert (gm.wins, gm.series_news) == ((1, 1), "")
    gm.amend(first, bonus2="")
    deletion = gm.delete(first)
    assert (gm.wins, gm.series_news) == ((1, 0), "")
    finish(restore(gm.storage, deletion))
    assert gm.series_news == "The series goes to Bo, 2–0."


def test_a_series_that_an_amendment_ends_sooner_still_counts_every_contest():
    gm = at_one_nil()
    lost, _ = gm.roll("3 3", "3 4"), gm.roll(LOW, HIGH)
    gm.amend(lost, bonus1="3")
    assert gm.series_news == "The series goes to Bo, 2–1."


def test_a_shorter_series_goes_to_whoever_got_there_first():
    gm = at_one_nil().do(with_setting, "first", "5")
    for throws in [(HIGH, LOW), (LOW, HIGH), (LOW, HIGH)]:
        gm.roll(*throws)
    assert gm.do(with_setting, "first", "2").series_news == "The series goes to Bo, 2–2."


def test_the_roll_after_the_last_starts_the_next_series():
    gm = at_one_nil()
    gm.roll(HIGH, LOW)
    by_accident = gm.roll(LOW, HIGH)
    assert gm.wins == (0, 1)
    gm.delete(by_accident)
    assert gm.reload().wins == (2, 0)
    gm.roll(HIGH, LOW)
    assert gm.wins == (1, 0)


def test_back_to_an_earlier_moment_of_a_series_forgets_no_contest():
    gm = at_one_nil()
    then = gm.table
    gm.do(seats.swapped).roll(LOW, HIGH)
    assert gm.follow("score1=1").do(undo.brought_back, then).wins == (2, 0)


def test_two_tabs_that_began_at_nil_nil_count_each_others_rolls():
    gm = Gm(f"{DUEL}&name1=Bo")
    other = gm.reloaded()
    gm.roll(HIGH, LOW)
    gm.table = undo.beside_another_tab(other, gm.table)
    assert gm.wins == (1, 0)


@pytest.mark.parametrize(
    "move", [lambda gm: gm.do(with_setting, "first", "3"), lambda gm: gm.type(name1="Zed", name2="Wolf")]
)
def test_a_tab_that_has_gone_on_to_another_length_or_other_people_leaves_the_series_alone(move):
    gm = at_one_nil()
    first_tab = gm.table
    move(gm).roll(HIGH, LOW)
    gm.table = undo.beside_another_tab(first_tab, gm.table)
    assert gm.wins == (1, 0)


def test_copies_that_end_a_series_say_so_before_anything_is_rolled():
    gm = at_one_nil().type(name2="Wolf x4")
    assert (gm.roll(), gm.table.offers_undo, gm.table.earlier[0].cause) == (None, True, "series")
    assert gm.roll()


def test_a_right_to_left_name_does_not_turn_the_score_round():
    gm = at_one_nil("&name1=שרה")
    gm.roll(HIGH, LOW)
    assert gm.series_news == "The series goes to \u2068שרה\u2069, 2–0."


def test_a_win_with_style_counts_two():
    gm = Gm("rule=fate&score1=0&score2=0&first=3")
    gm.roll("1 1 1 0", "0 0 0 0")
    assert gm.wins == (2, 0)


def test_a_side_keeps_its_wins_when_someone_joins_or_leaves_it_but_allies_do_not_inherit_them():
    gm = Gm(f"{DUEL}&score3=5&mode=sides")
    gm.roll(HIGH, LOW, LOW)
    assert gm.do(seats.on_other_side, 2).do(seats.swapped).wins == (0, 1)
    assert gm.do(seats.without_seats, [3]).wins == (0, 1)
    gm.do(undo.undone).do(seats.without_seats, [1])
    assert gm.table.series == ()


def test_a_result_that_is_shared_from_a_card_tells_no_ending_before_the_series_has_one():
    gm = at_one_nil("&title=Bridge&win=You+cross.&lose=You+swim.", in_wiki=True)
    find = gm.history.cached
    assert (story.authors_text(gm.table, gm.told.result, find), story.card_fields(gm.table, find)) == (
        "",
        {"title": "Bridge"},
    )
    gm.roll(HIGH, LOW)
    assert (
        story.authors_text(gm.table, gm.told.result, find) == story.card_fields(gm.table, find)["win"] == "You cross."
    )
