"""With storage full: what Recently deleted gives way to, and what it does not."""

import pytest

from pyapp.formats.library.characters import Character
from pyapp.storage.backup import export, import_backup
from pyapp.storage.deletion_words import what_gave_way
from pyapp.storage.restoring import restore
from pyapp.storage.search import clear
from pyapp.text.refusal import Refusal
from tests.shortcuts import NOON, MemoryStore, finish, played, seeded, storage, stored_contests


class Refusing(MemoryStore):
    """It refuses some keys, however much room there is."""

    refused = "none"

    def set(self, key, value):
        return not key.startswith(self.refused) and super().set(key, value)


@pytest.fixture
def full():
    """A tab with three deletions of ten contests each, and not a letter to spare."""
    tab = storage(store := Refusing(stored_contests(30)))
    ids = tab.history.ids()
    for start in (0, 10, 20):
        finish(tab.deleted.add_contests(ids[start : start + 10]))
    store.quota = store.used()
    return tab


def roll(tab):
    return tab.history.add(played("score1=9&score2=9", seeded()))


def after_a_reload(tab):
    return list(storage(tab.values.local_storage).deleted.newest())


def test_a_roll_takes_the_room_of_the_oldest_deletion_only_which_is_named(full):
    *newer, oldest = after_a_reload(full)
    roll(full)
    assert (full.unsaved, after_a_reload(full)) == (0, newer)
    assert "gave up 10 contests." in what_gave_way(full)
    assert full.deleted.given_way() == [oldest]


def test_what_gave_way_can_be_restored_until_the_page_is_closed(full):
    roll(full)
    (deletion,) = full.deleted.given_way()
    assert full.deleted.lost_with_the_page(deletion) == 10
    full.values.local_storage.quota = None
    assert str(finish(restore(full, deletion.id))) == "Restored 10 contests."


@pytest.mark.parametrize("refused", ["tussle:c:", "tussle:"])
def test_nothing_is_given_up_for_a_roll_that_cannot_be_stored_anyway(full, refused):
    store = full.values.local_storage
    before, store.refused = dict(store.values), refused
    roll(full)
    assert (store.values, full.unsaved, full.deleted.given_way()) == (before, 1, [])


def test_nothing_is_given_up_for_what_is_larger_than_all_of_recently_deleted(full):
    before = dict(full.values.local_storage.values)
    full.characters.save(Character("Ayla", tuple((f"Ability {number}", "1") for number in range(100))))
    assert (full.values.local_storage.values, full.unsaved, full.deleted.given_way()) == (before, 1, [])


def test_nothing_is_given_up_for_what_the_player_did_not_ask_to_keep(full):
    before = dict(full.values.local_storage.values)
    full.settings.use_rule("oac")
    full.settings.backed_up(20)
    full.values.hold(f"c:{1:016}", "v=1&rule=oac&score1=9&score2=9&dice1=1&dice2=2&won=1")
    full.refresh()
    assert full.values.local_storage.values == before


def test_an_import_takes_the_room_only_when_it_is_told_to(full):
    file, before = finish(export(storage(MemoryStore(stored_contests(2, until=NOON + 999))))), after_a_reload(full)
    assert (finish(import_backup(full, file)).no_room, after_a_reload(full)) == ({"contest": 2}, before)
    assert finish(import_backup(full, file, make_room=True)).added == {"contest": 2}
    assert (after_a_reload(full), full.deleted.given_way()) == (before[:2], before[2:])


def test_restoring_takes_the_room_of_other_deletions_only_when_it_is_told_to(full):
    *others, oldest = after_a_reload(full)
    assert finish(restore(full, oldest.id)).no_room
    assert after_a_reload(full)[:2] == others
    finish(restore(full, oldest.id, make_room=True))
    assert (len(full.history), full.deleted.given_way()) == (10, others)


@pytest.mark.parametrize(("count", "refused"), [(1, "none"), (30, "tussle:deleted:"), (30, "tussle:")])
def test_a_clear_all_that_could_not_be_undone_does_not_happen(count, refused):
    store = Refusing(before := stored_contests(count))
    store.quota, store.refused = store.used(), refused
    tab = storage(store)
    with pytest.raises(Refusal, match="Nothing was changed"):
        finish(clear(tab))
    assert (store.values, len(tab.history), tab.unsaved, list(tab.deleted.newest())) == (before, count, 0, [])


def test_a_clear_all_that_runs_out_of_room_halfway_says_so_and_loses_nothing():
    tab = storage(store := Refusing(before := stored_contests(150)))
    clearing = clear(tab)
    while len(tab.history) == 150:
        next(clearing)
    store.refused = "tussle:deleted:"
    with pytest.raises(Refusal, match="Only 100 were deleted"):
        finish(clearing)
    finish(restore(storage(store), after_a_reload(tab)[0].id))
    assert store.values == before
