from pyapp.formats.library.character_search import abilities_of, by_group, matching, starting_with
from pyapp.formats.library.characters import Character

EOWYN = Character("Éowyn", (("Wits", "1"), ("Muscle", "1")), "Party")
TOM = Character("Old Tom", (("Muscle", "1"),), "party")
TOMAS = Character("Tomas", (("muscle", "1"),))
ATOM = Character("Atom", (), "Élite guards")
ALL = [ATOM, EOWYN, TOM, TOMAS]


def test_a_search_finds_any_words_of_a_name_or_a_group_whatever_their_accents():
    assert matching(ALL, "eowyn") == [EOWYN]
    assert matching(ALL, " TOM par") == [TOM]
    assert matching(ALL, "") == ALL


def test_a_name_is_completed_from_its_start_before_a_later_word():
    assert starting_with(ALL, "tom") == [TOMAS, TOM]
    assert starting_with(ALL, " ") == []


def test_groups_are_in_order_of_name_with_the_groupless_last():
    assert list(by_group(ALL).items()) == [("Élite guards", [ATOM]), ("Party", [EOWYN, TOM]), ("", [TOMAS])]


def test_the_commonest_ability_comes_first():
    assert abilities_of(ALL) == ["Muscle", "Wits"]
