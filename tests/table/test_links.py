import pytest

from pyapp.formats.setups.links import fragment
from pyapp.table import bonuses, casting, seats, story, undo
from pyapp.table.editing import cleared, ignoring, with_rule, with_setting, without_encounter
from pyapp.table.picks import Picks
from pyapp.table.remembering import after_early_moves
from pyapp.table.value import Table
from tests.shortcuts import faces_of
from tests.table.gm import Gm

OWN = "rule=house&house=Brawl&count=2&die=d6&name1=Bo&score1=5&name2=Troll&score2=5&first=2"
RESULT = "name1=Cy&score1=18&score2=10&dice1=10&dice2=6&won=1"
ENCOUNTER = "name2=Troll&score2=17&title=Bridge&win=You+cross."


def in_a_series():
    gm = Gm(OWN)
    gm.roll("6 6", "1 1")
    return gm


@pytest.mark.parametrize("link", ["give=abc&v=2", "v=2", "utm_source=chat"])
def test_a_link_with_no_set_up_leaves_the_table_alone(link):
    gm = in_a_series()
    before = gm.table
    assert gm.follow(link).table._replace(gift="") == before


def test_a_gift_outlasts_a_reload_unless_its_link_is_at_fault():
    assert Gm("give=abc&v=2").reload().table.gift == "abc"
    newer = Gm("give=abc&v=99")
    assert (newer.table.gift, list(newer.messages)) == ("", ["link"])


def test_a_set_up_link_offers_undo_also_after_typing_and_a_reload():
    gm = in_a_series().reload().follow("name1=Cy").type(score1=3).reload()
    assert gm.table.offers_undo
    assert gm.do(undo.undone).shows(OWN)
    assert (gm.wins, gm.told.result.winners) == ((1, 0), ("1",))
    assert gm.do(undo.undone).shows("name1=Cy&score1=3")


def test_a_table_can_be_had_back_after_several_links_and_rolls():
    gm = in_a_series()
    for score in range(3):
        gm.follow(f"score1={score}&score2=9").roll()
    assert gm.reload().do(undo.undone, 2).wins == (1, 0)


def test_ordinary_play_does_not_push_a_series_out_of_the_earlier_tables():
    gm = in_a_series()
    for number in range(2 * undo.MOST_EARLIER):
        gm.follow(f"score1={number}").type(bonus1=number + 1).do(bonuses.taken_off, 1, 0)
    assert [one.cause for one in gm.table.earlier].count("bonus") == 1
    assert gm.reload().do(undo.undone, undo.MOST_EARLIER - 1).wins == (1, 0)


def test_undo_for_a_small_thing_is_not_offered_once_the_player_has_typed_on():
    assert not Gm("score1=1&bonus1=3").do(bonuses.taken_off, 1, 0).type(score2=4).table.offers_undo


def test_nothing_is_offered_back_where_nothing_was_there():
    assert not Gm("rule=contest").follow("score1=1").table.offers_undo


def test_the_sides_chip_offers_undo():
    link = "mode=sides&need=all&first=2&side2=a&name3=C"
    gm = Gm(link).do(with_setting, "mode", "")
    assert gm.shows("name3=C")
    assert gm.table.offers_undo
    assert gm.do(undo.undone).shows(link)


def test_a_result_link_is_a_visit_that_outlasts_a_reload_and_keeps_the_own_table():
    gm = in_a_series().follow(RESULT).reload()
    assert (faces_of(gm.told.result), gm.told.contest, len(gm.history)) == ([[10], [6]], None, 1)
    assert gm.do(undo.own).shows(OWN)
    assert gm.wins == (1, 0)


def test_a_second_result_link_shows_its_own_dice_also_for_the_same_set_up():
    gm = in_a_series().follow(RESULT).follow(RESULT.replace("dice1=10", "dice1=2"))
    assert faces_of(gm.told.result) == [[2], [6]]
    assert gm.do(undo.own).shows(OWN)


@pytest.mark.parametrize("move", [Gm.roll, lambda gm: gm.type(score1=3), lambda gm: gm.do(seats.swapped), Gm.enter])
def test_playing_on_from_a_result_link_keeps_the_own_table_among_the_earlier(move):
    gm = in_a_series().follow(RESULT)
    move(gm)
    assert gm.do(undo.undone).wins == (1, 0)


def test_a_result_link_that_its_dice_contradict_has_no_verdict_and_no_roll_until_it_is_ignored():
    gm = Gm(RESULT.replace("won=1", "won=2"))
    assert (gm.told, gm.roll(), list(gm.messages)) == (None, None, ["won"])
    assert gm.do(ignoring, "won").roll()


def test_the_last_result_outlasts_a_reload():
    gm = in_a_series()
    assert gm.told == gm.reload().told


def test_a_links_fault_goes_with_the_next_good_link_or_once_it_has_stopped_a_roll():
    assert Gm("score1=1&bonus=3").follow("score1=2").messages == {}
    gm = Gm("score1=1&bonus=3").type(score2=4).reload()
    assert gm.roll() is None
    assert gm.type(bonus1=3).roll()


def test_a_link_that_is_too_long_is_refused_and_takes_nothing_away():
    gm = in_a_series().follow(f"name1={'x' * 9000}")
    assert "8,000" in gm.messages["link"]
    assert gm.shows(OWN)


def test_a_link_with_a_saved_name_and_ability_brings_the_score_unless_it_has_one():
    assert Gm("name1=ayla&stat1=muscle&name2=Guard&stat2=Muscle&score2=3").seated == [
        "ayla muscle 14",
        "Guard Muscle 3",
    ]
    assert Gm("rule=dice&name1=Ayla&stat1=Sword").seated[0] == "Ayla Sword 2d6+1"


@pytest.mark.parametrize(
    "move",
    [
        lambda gm: gm.type(name2="Innkeeper"),
        lambda gm: gm.do(casting.with_character, 2, "Guard", gm.find),
        lambda gm: gm.do(casting.with_cast, Picks(("Ayla", "Guard")), None, gm.find),
        lambda gm: gm.do(with_rule, {"rule": "contest"}),
        lambda gm: gm.do(cleared),
        lambda gm: gm.do(seats.swapped),
        lambda gm: gm.do(without_encounter),
    ],
)
def test_an_encounters_texts_do_not_follow_into_another_set_up(move):
    assert not {"title", "win"} & move(Gm(ENCOUNTER)).table.fields.keys()


def test_an_encounters_texts_stay_while_its_blanks_are_filled_and_in_its_own_card():
    assert Gm(ENCOUNTER).type(name1="Bo", score1=9, score2=16).type(name1="Bob").table.fields["title"] == "Bridge"
    assert Gm(ENCOUNTER, in_wiki=True).type(name2="Ogre").table.fields["title"] == "Bridge"


@pytest.mark.parametrize(
    ("more", "text"),
    [
        ("dice1=6,6&dice2=1,1", "In"),
        ("dice1=3,3&dice2=3,3", "Out"),
        ("mode=each&score3=5&dice1=3,3&dice2=1,1&dice3=6,6", "Out"),
        ("mode=sides&score3=5&side3=a&dice1=1,1&dice2=3,3&dice3=6,6", "In"),
    ],
)
def test_only_an_outright_win_for_the_reader_gets_the_win_text(more, text):
    gm = Gm(f"rule=contest&score1=5&score2=5&win=In&lose=Out&{more}", in_wiki=True)
    gm.roll()
    assert story.authors_text(gm.table, gm.told.result, gm.history.cached) == text


def test_what_was_done_before_python_was_up_is_replayed_in_order():
    gm = Gm()
    early = [["link", "stat1=Muscle&stat2=Muscle"], ["type", "name1", "Ayla"], ["add"], ["type", "score3", "4"]]
    gm.table = after_early_moves(Table(), early, gm.find)
    assert gm.seated == ["Ayla Muscle 14", "Muscle", "Muscle 4"]


@pytest.mark.parametrize("mark", [".", ")", ").", ".)", "]", "%3E", "%22,", "%E2%80%9D", "..."])
@pytest.mark.parametrize(
    "link",
    [
        "score1=7&score2=5",
        "score1=7&score2=",
        "score1=7&score2=5&bonus2=-2[Wounded]",
        "rule=dice&roll1=d6&roll2=3d6!",
        "score1=18&score2=10&dice1=10&dice2=6&won=1",
        fragment({"score1": "7", "score2": "5", "name2": "Bob Jr."}),
    ],
)
def test_a_mark_stuck_to_the_end_of_a_link_does_no_harm(link, mark):
    clean, stuck = Gm(link), Gm(link + mark)
    assert (stuck.table.fields, stuck.messages, stuck.told) == (clean.table.fields, {}, clean.told)


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Bob+Jr.", "Bob Jr."), ("Guard+(elite)", "Guard (elite)"), ("Guard+(elite)).", "Guard (elite)")],
)
def test_a_text_at_the_end_of_a_link_keeps_its_own_marks(typed, name):
    assert Gm(f"name2={typed}").table.fields == {"name2": name}
