from pyapp.formats.library.characters import Character
from pyapp.games import game
from pyapp.ui.embed.choices import choices

AYLA = Character("Ayla", (("Muscle", "14"), ("Wits", "9"), ("Axe", "1d8+2")))


def changes(preset, rule="oac"):
    found = choices(AYLA, 1, preset, game(rule).rule)
    return [{key: value for key, value in one.changes.items() if key != "origin"} for one in found]


def test_the_ability_that_the_author_asks_for_brings_its_score():
    assert changes({"stat1": " muscle"}) == [{"name": "Ayla", "score": "14"}]


def test_where_none_is_asked_for_the_reader_picks_one():
    assert changes({}) == [
        {"name": "Ayla", "stat": "Muscle", "score": "14"},
        {"name": "Ayla", "stat": "Wits", "score": "9"},
    ]


def test_another_ability_can_stand_in_but_the_authors_words_stay():
    assert changes({"name1": "The climber", "stat1": "Strength"}) == [{"score": "14"}, {"score": "9"}]


def test_dice_are_offered_only_under_any_dice():
    assert changes({}, "dice") == [{"name": "Ayla", "stat": "Axe", "roll": "1d8+2"}]


def test_under_dnd_a_score_is_brought_as_its_modifier():
    (found,) = choices(Character("Bo", (("STR", "15"),)), 1, {"stat1": "Strength"}, game("5e").rule)
    assert found.changes == {"name": "Bo", "score": "2", "origin": "15"}
