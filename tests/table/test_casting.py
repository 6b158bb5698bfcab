import random

import pytest

from pyapp.table import seats
from pyapp.table.casting import as_character, why_scores_are_missing, with_abilities, with_cast, with_character
from pyapp.table.picks import Abilities, Picks
from pyapp.text.refusal import Refusal
from pyapp.ui.seating.suggestions import recent
from tests.table.gm import Gm

SNEAKING, MUSCLE = Abilities("Stealth", "Perception"), Abilities("Muscle", "Muscle")
find = Gm().find


def test_a_seated_character_gets_a_clean_seat_with_its_ability():
    gm = Gm("rule=5e&name1=Bo&stat1=Muscle&score1=3&bonus1=5&edge1=1&dice1=4&name2=Cy&bonus2=2")
    assert gm.do(with_character, 1, "Ayla", find).shows("rule=5e&name1=Ayla&stat1=Muscle&score1=14&name2=Cy&bonus2=2")
    assert gm.boxes(1)[0].text == ""


def test_the_last_occupants_score_and_ruling_never_stay():
    assert Gm("name1=Bo&stat1=Wits&score1=3&auto=1").do(with_character, 1, "Ayla", find).shows("name1=Ayla&stat1=Wits")
    assert Gm("score1=3&auto=2").do(with_character, 1, "Ayla", find).shows("name1=Ayla&auto=2")


def test_a_character_with_one_ability_brings_it():
    assert Gm().do(with_character, 2, "Rat", find).shows("name2=Rat&stat2=Stealth&score2=9")


def test_copies_sit_together_on_one_side():
    gm = Gm("mode=sides&name1=A&side2=a&stat2=Muscle&name3=C").do(with_character, 2, "Guard", find, copies=3)
    assert [(one.name, one.score, one.side) for one in gm.table.setup.contestants] == [
        ("A", None, "a"),
        *[("Guard", 11, "a")] * 3,
        ("C", None, "b"),
    ]
    with pytest.raises(Refusal, match="12 contestants"):
        Gm().do(with_character, 2, "Guard", find, copies=12)


@pytest.mark.parametrize(
    ("before", "ability", "score"),
    [
        ("name1=ayla&stat1=Muscle&score1=14", "stealth", "7"),
        ("name1=Ayla&stat1=Muscle&score1=14", "Wits", ""),
        ("name1=Bo&stat1=Strength&score1=9", "Stealth", ""),
        ("name1=Bo&stat1=Strength&score1=9", "strength", "9"),
        ("name1=Bo&score1=9", "Stealth", "9"),
        ("name1=Ayla&score1=9", "Stealth", "7"),
        ("name1=Ayla&stat1=Muscle&score1=14", "Sword", ""),
        ("rule=swade&name1=Ayla", "Fighting", "8"),
        ("rule=swade&name1=Ayla", "Sword", ""),
        ("rule=swade&name1=Dog", "Bite", "d12+2"),
    ],
)
def test_an_ability_brings_its_saved_score_and_never_another_abilitys(before, ability, score):
    assert Gm(before).do(with_abilities, {1: ability}, find).table.at(1).get("score") == score


def test_under_any_dice_notation_becomes_the_roll_and_goes_with_its_ability():
    gm = Gm("rule=dice&name1=Ayla&score1=3").do(with_abilities, {1: "Sword"}, find)
    assert gm.seated[0] == "Ayla Sword 2d6+1"
    assert with_character(gm.table, 1, "Guard", find).at(1).get("roll") == ""
    assert gm.do(with_abilities, {1: "Muscle"}, find).seated[0] == "Ayla Muscle 14"


def test_dice_that_were_chosen_for_a_seat_stay_for_the_next_score():
    gm = Gm("rule=dice&roll1=d20&roll2=d20").do(with_cast, Picks(("Ayla", "Guard", "Dog")), SNEAKING, find)
    assert gm.seated == ["Ayla Stealth d20 7", "Guard Perception d20 5", "Dog Perception d20 12"]


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("name1=Ayla&stat1=Sword", "Ayla’s Sword is 2d6+1, but this rule needs a number."),
        ("rule=swade&name1=Ayla&stat1=Sword", "needs one trait die"),
        (
            "name1=Dog&stat1=Wits&name2=Guard&stat2=Wits&name3=Dog&stat3=Wits",
            "No Wits score is saved for Dog and Guard.",
        ),
    ],
)
def test_a_score_that_did_not_load_is_explained(link, why):
    assert why in why_scores_are_missing(Gm(link).table, find)


def test_nothing_is_explained_where_a_score_is_typed_or_nobody_is_saved():
    assert why_scores_are_missing(Gm("name1=Dog&stat1=Wits&score1=2&name2=Bo&stat2=Wits").table, find) == ""


def test_a_new_cast_leaves_nothing_of_the_last_scene_but_the_rule():
    gm = Gm("rule=5e&tie=actor&mode=sides&need=all&first=2&name1=A&side2=a&bonus1=3&edge2=1&auto=3&name4=D&title=Gate")
    gm.do(with_cast, Picks(("Ayla", "Guard")), SNEAKING, find)
    assert gm.shows("rule=5e&tie=actor&name1=Ayla&stat1=Stealth&score1=7&name2=Guard&stat2=Perception&score2=5")
    assert len(gm.seated) == 2


def test_only_a_series_that_was_set_on_an_empty_table_is_kept():
    assert Gm("first=2").do(with_cast, Picks(("Ayla", "Guard")), None, find).table.setup.first == 2
    assert Gm("first=2&name1=Bo").do(with_cast, Picks(("Ayla", "Guard")), None, find).table.setup.first == 0


@pytest.mark.parametrize(
    ("picks", "abilities", "mode", "stats"),
    [
        (Picks(("Ayla", "Guard", "Dog")), SNEAKING, "each", "SPP"),
        (Picks(("Ayla", "Guard", "Dog")), Abilities("Muscle", "muscle"), "all", "Mmm"),
        (Picks(("Ayla", "Guard", "Guard")), MUSCLE, "each", "MMM"),
        (Picks(("Guard", "Guard", "Guard")), MUSCLE, "all", "MMM"),
        (Picks(("Ayla", "Guard", "Dog"), 2), SNEAKING, "sides", "SSP"),
        (Picks(("Ayla", "Guard", "Dog"), 3), SNEAKING, "each", "SPP"),
        (Picks(("Ayla", "Guard"), 1), SNEAKING, "all", "SP"),
    ],
)
def test_the_mode_follows_from_the_cast_and_the_abilities(picks, abilities, mode, stats):
    setup = Gm().do(with_cast, picks, abilities, find).table.setup
    assert (setup.mode, "".join(one.stat[0] for one in setup.contestants)) == (mode, stats)


@pytest.mark.parametrize("abilities", [None, MUSCLE])
def test_a_scramble_after_a_sneak_is_all_against_all_on_equal_terms(abilities):
    gm = Gm().do(with_cast, Picks(("Ayla", "Guard", "Dog")), SNEAKING, find)
    setup = gm.do(with_cast, Picks(("Ayla", "Bo", "Cy", "Guard")), abilities, find).table.setup
    assert (setup.mode, len({one.stat for one in setup.contestants})) == ("all", 1)


@pytest.mark.parametrize("abilities", [None, MUSCLE])
@pytest.mark.parametrize(
    "scene", ["mode=each&name2=Bo&name3=Cy", "name2=Guard&name3=Guard", "mode=sides&need=all&name2=Bo&side2=a&name3=Cy"]
)
def test_a_recent_cast_comes_back_in_its_own_mode(scene, abilities):
    gm = Gm(f"name1=Ayla&{scene}" + "".join(f"&stat{seat}=Muscle&score{seat}=9" for seat in (1, 2, 3)))
    gm.roll()
    then, (cast,) = gm.table.setup, recent(gm.history.newest(), "oac").casts
    now = gm.follow("stat1=Stealth&stat2=Perception").do(with_cast, cast, abilities, find).table.setup
    assert (now.mode, now.need, now.at(3).stat) == (then.mode, then.need, "Muscle")


def test_done_keeps_a_duels_abilities_and_one_pick_keeps_its_opponents():
    link = "mode=each&stat1=Stealth&name2=Cy&stat2=Perception&score2=1&score3=2"
    assert Gm(link).do(with_cast, Picks(("Ayla", "Dog")), None, find).seated == ["Ayla Stealth 7", "Dog Perception 12"]
    assert Gm(link).do(with_cast, Picks(("Ayla",)), None, find).shows(f"{link}&name1=Ayla&score1=7")


@pytest.mark.parametrize(
    ("link", "score"),
    [
        ("score1=3", "3"),
        ("rule=dice&roll1=2d6", "2d6"),
        ("rule=swade&score1=8", "d8"),
        ("rule=swade&score1=d12%2B2", "d12+2"),
    ],
)
def test_a_seat_is_saved_with_its_number_or_its_dice(link, score):
    assert as_character(Gm(f"{link}&name1=A&stat1=B").table, 1) == {"name": "A", "stat1": "B", "score1": score}


def any_move(table, chance):
    setup = table.setup
    seat, names = (
        chance.choice(setup.seats),
        tuple(chance.choices(["Ayla", "Guard", "Dog", "Bo"], k=chance.randint(0, 5))),
    )
    moves = [
        lambda: seats.swapped(table),
        lambda: seats.with_first(table, seat),
        lambda: seats.with_another_seat(table) if len(setup.seats) < 12 else table,
        lambda: seats.without_seats(table, [seat]) if len(setup.seats) > 2 else table,
        lambda: seats.on_other_side(table, seat) if seats.can_change_side(setup, seat) else table,
        lambda: with_character(table, seat, "Guard", find, min(chance.randint(1, 3), 13 - len(setup.seats))),
        lambda: with_abilities(table, {seat: chance.choice(["Muscle", "Sword", "Wits"])}, find),
        lambda: with_cast(table, Picks(names, chance.randint(0, len(names))), chance.choice([None, SNEAKING]), find),
    ]
    return chance.choice(moves)()


@pytest.mark.parametrize(
    "link",
    [
        "first=3&auto=2",
        "rule=dice&roll1=d6&fixed2=meet&fixed3=beat&mode=each",
        "rule=5e&mode=sides&need=all&first=2&side2=a&edge1=1&fixed3=meet&fixed4=beat&auto=4",
    ],
)
def test_no_seat_move_leaves_the_table_in_error(link):
    chance = random.Random(link)
    for _ in range(60):
        gm = Gm(link)
        for _ in range(6):
            fields = gm.do(any_move, chance).table.fields
            assert gm.messages == {}, fields
            assert gm.table.setup.mode == "sides" or not any(key.startswith(("side", "need")) for key in fields)
