import pytest

from pyapp import games
from pyapp.formats.library.character_search import abilities_of
from pyapp.formats.library.characters import Character, character_fields, read_character, same_ability
from pyapp.storage.merging_characters import combined, differing_scores


def character(**scores):
    return Character("Ayla", tuple((ability, str(score)) for ability, score in scores.items()))


def test_a_short_name_and_a_long_one_are_one_ability():
    assert same_ability("STR") == same_ability(" strength") == same_ability("Str.") != same_ability("Stress")
    assert character(STR=15).score("Strength") == character(Strength=15).score("str") == "15"
    assert abilities_of([character(STR=1), character(Strength=2, Wits=3), character(STR=4)]) == ["STR", "Wits"]
    assert character(STR=15).with_scores((("Strength", "16"),)) == character(STR=16)


def test_someone_saved_with_both_spellings_keeps_both():
    both = character(Con=4, Constitution=12)
    assert read_character(character_fields(both)) == both
    assert (both.score("con"), both.score("Constitution")) == ("4", "12")
    assert combined(character(Con=1), both, theirs_counts=True) == both


def test_two_versions_are_compared_across_spellings():
    assert differing_scores(character(Strength=15), character(STR=16)) == [("Strength", "15", "16")]
    assert combined(character(Strength=15), character(STR=16), theirs_counts=True) == character(Strength=16)


@pytest.mark.parametrize(("score", "modifier"), [(1, -5), (7, -2), (9, -1), (10, 0), (11, 0), (15, 2), (30, 10)])
def test_a_score_has_its_modifier(score, modifier):
    assert character(STR=score, Wisdom=8).modifier("Strength") == modifier


def test_only_the_six_have_modifiers_and_only_if_they_are_scores():
    assert character(STR=7, DEX=-1, Stealth=12).modifier("STR") is None
    scored = character(STR=15, DEX="1d8", Stealth=12)
    assert [scored.modifier(ability) for ability in ("Stealth", "DEX", "WIS", "")] == [None] * 4
    assert {id for id in games.IDS if games.game(id).seats_modifiers} == {"5e", "d20"}


def test_a_default_stands_only_for_what_is_lacking():
    ayla = character(STR=15, default=3)
    assert [ayla.default_for(ability) for ability in ("Swim", "Strength", "")] == ["3", None, None]
    assert character(STR=15).default_for("Swim") is None
    assert abilities_of([ayla]) == ["STR"]
