from pyapp.formats.contests.stored import Contest
from pyapp.formats.library.characters import Character
from pyapp.formats.setups.links import parse
from pyapp.games import game
from pyapp.ui.seating.suggestions import LOOK_BACK, abilities_for, contests_for, recent

AYLA = Character("Ayla", (("Muscle", "14"), ("stealth", "7"), ("Perception", "6"), ("Bluff", "4")))


def after(*links):
    return recent((Contest("", parse(link)) for link in reversed(links)), "oac")


def offered(everyone, cast, lately):
    return [
        name or " v ".join(dict.fromkeys(pair)) for name, pair in contests_for(everyone, cast, game("contest"), lately)
    ]


def test_casts_come_latest_first_once_each_with_their_sides():
    tug = "mode=sides&name1=A&name2=B&name3=C&side3=a"
    lately = after("name1=A&name2=B", tug, "name1=A&score2=1", "name1=A&name2=B")
    assert [cast[:2] for cast in lately.casts] == [(("A", "B"), 0), (("A", "C", "B"), 2)]


def test_someone_is_remembered_with_their_latest_scores_under_this_rule():
    links = ["stat1=Wits&score1=1", "stat1=Muscle&score1=2", "stat1=Wits&score1=3", "rule=coc&stat1=Wits&score1=60"]
    bo = after(*(f"name1=Bo&{link}" for link in links)).people["bo"]
    assert dict(bo.scores) == {"Wits": "3", "Muscle": "2"}


def test_only_the_latest_contests_are_read():
    assert after("name1=Old", *["name1=New"] * LOOK_BACK).people.keys() == {"new"}


def test_every_ability_is_offered_and_none_moves_whoever_is_picked_or_has_played():
    assert offered([], [], after()) == ["Arm wrestling", "Sneaking", "Spotting", "Stealing"]
    dog, stranger = Character("Dog", (("Bite", "3"),)), Character("Bo", (("Art", "1"),))
    usual = offered([AYLA, dog], [], after())
    assert usual == ["Sneaking", "Spotting", "Stealing", "Bite", "Bluff", "Muscle", "Perception", "stealth"]
    lately = after("stat1=Muscle&stat2=Muscle", "stat1=theft&stat2=perception", "stat1=Bluff&stat2=Perception")
    assert offered([AYLA, dog], [dog, stranger], lately) == [*usual, "Art", "Bluff v Perception"]


def test_among_very_many_abilities_only_those_of_the_cast_are_offered():
    sage = Character("Sage", tuple((f"Lore {number}", "1") for number in range(20)))
    assert offered([AYLA, sage], [AYLA], after())[3:] == ["Bluff", "Muscle", "Perception", "stealth"]


def test_a_characters_own_abilities_come_first_and_recent_ones_first_among_them():
    others = [Character("Dog", (("Bite", "3"),))]
    abilities = abilities_for(AYLA, others, game("contest"), after("stat1=Luck&stat2=bluff"))
    assert abilities == ["Bluff", "Muscle", "stealth", "Perception", "Luck", "Strength", "Theft", "Bite"]
