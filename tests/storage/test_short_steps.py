"""However much a file or storage holds, it is worked through in short steps. They are counted in calls, not timed."""

import json

import pytest

from pyapp.formats.library.characters import Character
from pyapp.storage.backup import export, import_backup
from pyapp.storage.named import CHECKED_AT_ONCE
from pyapp.storage.restoring import restore
from pyapp.storage.search import clear
from tests.shortcuts import MemoryStore, finish, storage
from tests.storage.looking import calls_by_step

CONTEST = "v=1&rule=oac&tie=reroll&score1=18&score2=10&dice1=10&dice2=6&won=1"
MANY = {
    "contests": lambda n: (f"c:{n:016}", CONTEST),
    "amendments": lambda n: (f"c:{0:016}" + (f".{n:016}" if n else ""), CONTEST),
    "characters": lambda n: (f"character:{n:016}", f'{{"v":"1","name":"Bo {n}","stat1":"Wits","score1":"1"}}'),
    "namesakes": lambda n: (f"saved:{n:016}", f'{{"v":"2","name":"Gate","link":"score1={n}"}}'),
}


def backup_of(values):
    return json.dumps({"app": "tussle", "version": 2, "contests": values})


def life_of(kind, count):
    """Imported, imported again, deleted, restored and exported: the calls of every step."""
    tab, file = storage(), backup_of(dict(map(MANY[kind], range(count))))
    steps = calls_by_step(import_backup(tab, file))[0] + calls_by_step(import_backup(tab, file))[0]
    before = dict(tab.values.local_storage.values)
    named = next((named for named in tab.all_named() if named.all()), None)
    deleting, id = calls_by_step(named.deleting(named.all()) if named else clear(tab))
    steps += deleting + calls_by_step(restore(tab, id))[0] + calls_by_step(export(tab))[0]
    assert (len(before), tab.values.local_storage.values) == (count, before)
    return steps


@pytest.mark.parametrize("kind", MANY)
def test_no_step_is_long_and_twice_as_many_things_take_twice_the_work(kind):
    few, many = life_of(kind, 300), life_of(kind, 600)
    assert max(many) < 6000
    assert sum(many) < 2.2 * sum(few)


@pytest.mark.parametrize("filling", ['"' + "x" * 2_000_000 + '"', " " * 2_000_000 + '""'], ids=["value", "spaces"])
def test_a_long_stretch_of_a_file_takes_many_steps(filling):
    file = backup_of({"c:1": None}).replace("null", filling)
    assert sum(1 for _ in import_backup(storage(), file.encode())) >= 40


def test_of_a_contest_with_thousands_of_dice_in_every_version_only_the_latest_few_are_read():
    keys = [MANY["amendments"](number)[0] for number in range(30)]
    tab = storage(MemoryStore({f"tussle:{key}": CONTEST.replace("dice1=", "dice1=" + "1," * 9000) for key in keys}))
    assert [f"c:{version.id}" for version in tab.history.versions(f"{0:016}")] == keys[-2:]


def crowded():
    return MemoryStore({f"tussle:{key}": value for key, value in map(MANY["characters"], range(2 * CHECKED_AT_ONCE))})


def test_once_storage_is_caught_up_with_a_save_reads_a_bounded_number_of_values():
    store, read = crowded(), []
    tab = storage(store)
    finish(tab.catch_up())
    store.get = lambda key: read.append(key) or store.values.get(key)
    tab.characters.save(Character("Ayla", ()))
    assert (len(tab.characters.all()), len(read) < CHECKED_AT_ONCE + 10) == (2 * CHECKED_AT_ONCE + 1, True)


def test_among_thousands_every_edit_from_another_tab_is_seen_by_catching_up():
    one, other = storage(store := crowded()), storage(store, seed=1)
    finish(one.catch_up())
    other.characters.save_all(character._replace(group="Party") for character in other.characters.all())
    one.refresh()
    assert (finish(one.catch_up()), finish(one.catch_up())) == (True, False)
    assert one.characters.all() == other.characters.all()


def test_all_that_is_not_saved_gets_its_turn_once_there_is_room():
    tab = storage(store := MemoryStore(quota=0))
    tab.characters.save_all(Character(f"Bo {number}", ()) for number in range(50))
    store.quota = None
    tab.refresh()
    assert 0 < tab.unsaved < 50
    finish(tab.catch_up())
    assert (tab.unsaved, len(storage(store).characters.all())) == (0, 50)


def test_a_character_with_a_hundred_long_notations_is_loaded_a_score_at_a_time():
    fields = {"v": "4", "name": "Bo"}
    for row in range(1, 101):
        fields |= {f"stat{row}": f"Feat {row}", f"score{row}": f"1d73+{{d4,d6}}kh1+2d8ro<=2+d6!+1d54+1d75+{row}"}
    tab = storage(MemoryStore({f"tussle:character:{0:016}": json.dumps(fields)}))
    steps = calls_by_step(tab.characters.load())[0]
    assert (len(tab.characters.named("Bo").scores), max(steps) < sum(steps) / 10) == (100, True)


def test_the_history_is_indexed_again_only_when_another_tab_has_changed_the_keys():
    tab, indexed = storage(store := MemoryStore({f"tussle:c:{1:016}": CONTEST})), []
    keys = tab.values.keys
    tab.values.keys = lambda kind: indexed.append(kind) or keys(kind)
    for _ in range(3):
        tab.refresh()
        assert (len(tab.history), len(indexed)) == (1, 1)
    store.set(f"tussle:c:{2:016}", CONTEST)
    tab.refresh()
    assert tab.history.ids() == [f"{2:016}", f"{1:016}"]
