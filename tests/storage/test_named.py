"""Saving characters, house rules and saved contests."""

import json

import pytest

from pyapp.formats.library.characters import Character
from pyapp.formats.library.saved_contests import saved_contest
from pyapp.formats.setups.house import read_recipe, recipe_fields
from pyapp.formats.setups.links import parse, spell
from pyapp.storage.restoring import restore
from pyapp.text.refusal import Refusal
from tests.shortcuts import MemoryStore, finish, played, seeded, storage

AYLA = Character("Ayla", (("Muscle", "18"), ("Stealth", "7")))
STRONGER = AYLA.with_scores((("Muscle", "19"),))
BRAWL = read_recipe(parse("house=Brawl&count=3&die=d8"))
GATE = saved_contest("The gate", parse("rule=contest&score2=5"))

EDITS = [
    ("characters", AYLA, STRONGER, AYLA._replace(group="Party")),
    ("house_rules", BRAWL, BRAWL._replace(dice=2), BRAWL._replace(die="d4")),
    ("saved_contests", GATE, GATE._replace(fields={"score1": "1"}), GATE._replace(fields={"score1": "2"})),
]


def test_200_characters_are_kept_in_order_of_name():
    store = MemoryStore(quota=50_000)
    cast = [AYLA._replace(name=f"{'eÉ'[n % 2]}lf {n:03}") for n in range(200)]
    storage(store).characters.save_all(reversed(cast))
    assert storage(store).characters.all() == cast


def test_a_name_is_one_person_however_it_is_spelled():
    characters = storage().characters
    characters.save(AYLA._replace(name="Éowyn"))
    assert characters.named(" e\u0301OWYN\u200e").name == "Éowyn"
    with pytest.raises(Refusal, match="already a character called “Éowyn”"):
        characters.save(STRONGER._replace(name="E\u0301owyn"))
    characters.save_all([STRONGER._replace(name="ÉOWYN")])
    assert characters.all() == [STRONGER._replace(name="ÉOWYN")]


def test_editing_replaces_and_renaming_cannot_take_anothers_name():
    characters = storage().characters
    characters.save_all([AYLA, AYLA._replace(name="Troll")])
    characters.save(AYLA._replace(name="Queen Ayla"), was=AYLA)
    with pytest.raises(Refusal, match="already"):
        characters.save(AYLA._replace(name="troll"), was=characters.named("Queen Ayla"))
    assert [one.name for one in characters.all()] == ["Queen Ayla", "Troll"]


@pytest.mark.parametrize(("part", "first", "theirs", "ours"), EDITS)
def test_a_stale_save_never_overwrites_another_tabs(part, first, theirs, ours):
    store = MemoryStore()
    one, other = getattr(storage(store), part), getattr(storage(store, seed=1), part)
    one.save(first)
    other.save(theirs, was=first)
    with pytest.raises(Refusal, match="another tab"):
        one.save(ours, was=first)
    assert one.all() == [theirs]


@pytest.mark.parametrize(("part", "first", "second", "_"), EDITS)
def test_keys_that_this_release_does_not_know_outlast_an_edit(part, first, second, _):
    store = MemoryStore()
    getattr(storage(store), part).save(first)
    ((key, value),) = store.values.items()
    store.values[key] = json.dumps(json.loads(value) | {"portrait": "elf"})
    getattr(storage(store), part).save(second, was=first)
    assert (json.loads(store.values[key])["portrait"], getattr(storage(store), part).all()) == ("elf", [second])


def test_two_of_one_name_from_an_earlier_release_are_both_there_and_told_apart():
    values = {f"tussle:character:{n:016}": f'{{"v":"1","name":"Ayla","stat1":"Wits","score1":"{n}"}}' for n in (1, 2)}
    characters = storage(MemoryStore(values)).characters
    first, second = characters.all()
    characters.save(STRONGER, was=first)
    characters.delete(second)
    assert characters.all() == [STRONGER]


@pytest.mark.parametrize("part", ["characters", "house_rules", "saved_contests"])
@pytest.mark.parametrize("value", ["", "{", "[]", "null", '{"v":1}', '{"v":"1","name":"\\ud83d"}'])
def test_a_damaged_value_is_left_alone_until_it_is_deleted_and_can_be_restored(part, value):
    tab = storage()
    named = getattr(tab, part)
    stored = {f"tussle:{named.kind.prefix}{0:016}": value, f"tussle:{named.kind.prefix}{1:016}": '{"v":"99"}'}
    tab.values.local_storage.values.update(stored)
    assert (named.all(), len(named.damaged), len(named.newer)) == ([], 1, 1)
    deletion = named.delete_damaged()
    assert (len(named.damaged), len(named.newer)) == (0, 1)
    finish(restore(tab, deletion))
    assert tab.values.local_storage.values == stored


def test_with_storage_full_a_new_character_is_held_and_a_change_is_refused():
    store = MemoryStore()
    tab = storage(store)
    tab.characters.save(AYLA)
    store.quota = store.used()
    tab.characters.save(AYLA._replace(name="Troll"))
    with pytest.raises(Refusal, match="full"):
        tab.characters.save(AYLA._replace(group="Party"), was=AYLA)
    assert (tab.characters.all(), tab.unsaved) == ([AYLA, AYLA._replace(name="Troll")], 1)


def test_a_past_contest_reads_the_same_after_its_house_rule_is_edited():
    tab = storage()
    tab.house_rules.save(BRAWL)
    result = played(spell(parse("rule=house&score1=1&score2=2") | recipe_fields(BRAWL)), seeded())
    id = tab.history.add(result).id
    tab.house_rules.save(BRAWL._replace(die="d4", scoring="subtract"), was=BRAWL)
    assert tab.history.get(id).replay() == result


def test_each_edit_of_a_character_is_told_once_whichever_tab_made_it():
    store = MemoryStore()
    one, other = storage(store), storage(store, seed=1)
    before, after = Character("Bo", (("Wits", "4"),)), Character("Bob", (("Wits", "5"),))
    one.characters.save(before)
    assert one.edited_characters() == []
    other.characters.save(after, was=before)
    one.refresh()
    assert (one.edited_characters(), one.edited_characters()) == ([(before, after)], [])
