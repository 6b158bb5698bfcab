from pyapp.core.work import finish
from pyapp.formats.library.characters import Character
from pyapp.formats.library.look_alikes import look_alikes, renamed


def having(*abilities):
    return Character("Ayla", tuple((ability, "1") for ability in abilities))


def test_an_abbreviation_is_offered_for_each_word_that_it_may_stand_for():
    people = [having("Per"), having("Perception", "Persuasion", "Per Diem")]
    assert finish(look_alikes(people)) == [("Per", "Perception"), ("Per", "Persuasion")]


def test_two_that_one_character_has_are_not_offered_and_nor_are_two_that_are_one_already():
    assert finish(look_alikes([having("Per", "Perception"), having("STR"), having("Strength")])) == []


def test_a_renamed_ability_keeps_its_place_and_never_replaces_a_score():
    assert renamed(having("per", "Wits"), "Per", "Perception") == having("Perception", "Wits")
    assert renamed(having("Per", "Perception"), "Per", "Perception") == having("Per", "Perception")
