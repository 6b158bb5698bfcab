import json
import zlib
from base64 import b64encode
from itertools import islice

import pytest

from pyapp.formats.contests.amending import Amendment
from pyapp.formats.library.characters import Character
from pyapp.storage import restoring
from pyapp.storage.backup import export, import_backup
from pyapp.storage.parts import MAX_UNPACKED
from pyapp.storage.search import clear
from tests.shortcuts import NOON, Clock, MemoryStore, finish, played, seeded, storage, stored_contests

DAY = 86_400
AYLA = Character("Ayla", (("Muscle", "18"),))


def roll(tab):
    return tab.history.add(played("score1=9&score2=9", seeded()))


def delete(tab, ids):
    return finish(tab.deleted.add_contests(ids))


def restore(tab, id):
    return str(finish(restoring.restore(tab, id)))


def test_a_deletion_outlasts_a_reload_and_brings_back_every_version_beside_later_rolls():
    store = MemoryStore()
    tab = storage(store)
    original = roll(tab)
    tab.history.amend(original, Amendment({"bonus1": "1"}))
    before = dict(store.values)
    delete(tab, [original.id])
    assert len(tab.history) == 0
    later, tab = roll(tab), storage(store)
    (deletion,) = list(tab.deleted.newest())
    assert (deletion.size, restore(tab, deletion.id)) == (1, "Restored 1 contest and 1 amendment.")
    assert (store.values, len(tab.history)) == (before | {f"tussle:c:{later.id}": later.value}, 2)


def test_deletions_are_listed_newest_first_even_after_the_clock_is_set_back():
    store, clock = MemoryStore(stored_contests(3)), Clock()
    ids = storage(store).history.ids()
    first = delete(storage(store, clock=clock), ids[:2])
    clock.now -= DAY
    second = delete(storage(store, clock=clock), ids[2:])
    assert [(one.id, one.size) for one in list(storage(store).deleted.newest())] == [(second, 1), (first, 2)]


def test_deleting_twice_makes_one_deletion():
    tab = storage(MemoryStore(stored_contests(3)))
    ids = tab.history.ids()
    first, _ = delete(tab, ids), delete(tab, ids)
    assert [one.id for one in list(tab.deleted.newest())] == [first]


def kept_after_opening_on(days, deleted_on=0):
    """Whether a deletion is still there once History has been opened on each of these days, by the clock."""
    store = MemoryStore(stored_contests(1))
    tab = storage(store, clock=Clock(NOON + deleted_on * DAY))
    delete(tab, tab.history.ids())
    for day in days:
        finish(storage(store, clock=Clock(NOON + day * DAY)).deleted.expire())
    kept = bool(list(storage(store).deleted.newest()))
    assert kept or store.values == {}
    return kept


@pytest.mark.parametrize(
    ("days", "kept"), [(range(38), True), (range(39), False), ([31, 38], False), ([900], True), ([900, 907], False)]
)
def test_a_deletion_goes_once_the_clock_has_twice_found_it_over_30_days_old(days, kept):
    assert kept_after_opening_on(days) == kept


@pytest.mark.parametrize(
    ("days", "deleted_on"),
    [([365, 365, 366, 1], 0), ([365, 1, 730], 0), ([-365, 29], 0), ([1, 9, 17, 29], -365), ([1, 9, 17, 29], 365)],
)
def test_a_clock_that_was_wrong_for_a_while_purges_nothing(days, deleted_on):
    assert kept_after_opening_on(days, deleted_on)


@pytest.mark.parametrize("count", [3, 250])
def test_with_not_one_character_to_spare_all_can_be_cleared_and_restored_after_a_reload(count):
    before = stored_contests(count)
    store = MemoryStore(before)
    store.quota = store.used()
    id = delete(storage(store), storage(store).history.ids())
    assert len(storage(store).history) == 0
    assert (restore(storage(store), id), store.values) == (f"Restored {count} contests.", before)


def test_what_has_no_room_to_come_back_is_said_so_and_stays_deleted():
    store = MemoryStore(stored_contests(150))
    tab = storage(store)
    room = store.used() * 2 // 3
    id = delete(tab, ids := tab.history.ids())
    store.quota = room
    report, back = restore(tab, id), storage(store).history.ids()
    assert back == ids[: len(back)]
    assert (75 < len(back) < 100, storage(store).deleted.get(id).size) == (True, 150 - len(back))
    assert report == (
        f"Restored {len(back)} contests. Left out, since this browser’s storage is full: {150 - len(back)} contests."
    )
    store.quota = None
    restore(storage(store), id)
    assert store.values == stored_contests(150)


def test_clearing_an_overfull_history_can_be_undone_but_for_the_few_that_never_fitted():
    store = MemoryStore(stored_contests(30))
    store.quota = store.used()
    tab = storage(store)
    for _ in range(3):
        roll(tab)
    id = delete(tab, tab.history.ids())
    restore(tab, id)
    kept = storage(store)
    assert (len(kept.history) >= 27, len(kept.history) + kept.deleted.get(id).size) == (True, 33)


def test_with_storage_blocked_deleting_and_restoring_work_for_the_page():
    tab = storage(MemoryStore(blocked=True))
    contest = roll(tab)
    id = delete(tab, [contest.id])
    assert (len(tab.history), tab.unsaved) == (0, 0)
    assert (restore(tab, id), list(tab.history.newest()), list(tab.deleted.newest())) == (
        "Restored 1 contest.",
        [contest],
        [],
    )


def test_restoring_keeps_a_note_that_was_written_since():
    tab = storage()
    id = tab.history.write_note(roll(tab).id, "old", "").id
    backup = finish(export(tab))
    deletion = delete(tab, [id])
    finish(import_backup(tab, backup))
    tab.history.write_note(id, "new", "old")
    assert (restore(tab, deletion), tab.history.get(id).note) == ("Restored 1 note.", "new\nold")


def test_a_restored_character_whose_name_is_taken_is_merged_or_kept_beside_the_other():
    tab = storage()
    tab.characters.save(AYLA)
    first = tab.characters.delete(AYLA)
    tab.characters.save(weak := Character("Ayla", (("Muscle", "9"),)))
    second = tab.characters.delete(weak)
    tab.characters.save(Character("ayla", (("Wits", "3"),)))
    assert restore(tab, first) == "Updated 1 character."
    assert "Ayla (2)" in restore(tab, second)
    assert tab.characters.all() == [
        Character("ayla", (("Wits", "3"), ("Muscle", "18"))),
        weak._replace(name="Ayla (2)"),
    ]


def test_a_torn_contest_can_be_deleted_and_restored():
    torn = {f"tussle:c:{1:016}": "v=1&rule=o", f"tussle:c:{2:016}": "\ud83d"}
    tab = storage(store := MemoryStore(torn))
    id = delete(tab, tab.history.ids())
    assert len(tab.history) == 0
    restore(tab, id)
    assert store.values == torn


@pytest.mark.parametrize("head_start", range(2, 700, 53))
def test_restoring_in_two_tabs_at_once_brings_all_back_once_and_reports_no_damage(head_start):
    store = MemoryStore(before := stored_contests(250))
    id = delete(storage(store), storage(store).history.ids())
    first, second = (restoring.restore(storage(store, seed=seed), id) for seed in (1, 2))
    for work, steps in ((second, 2), (first, head_start)):
        list(islice(work, steps))
    reports = [finish(second), finish(first)]
    assert ([report.unread for report in reports], store.values) == ([[], []], before)
    assert sum(report.added["contest"] for report in reports) == 250


def test_a_note_that_is_written_in_the_middle_of_deleting_or_restoring_is_kept():
    for steps in range(1, 14):
        tab = storage()
        id = tab.history.write_note(roll(tab).id, "old", "").id
        backup, deleting = finish(export(tab)), tab.deleted.add_contests([id])
        list(islice(deleting, min(steps, 4)))
        tab.history.write_note(id, "older", "old")
        work = restoring.restore(tab, finish(deleting))
        finish(import_backup(tab, backup))
        list(islice(work, steps))
        note = tab.history.get(id).note
        tab.history.write_note(id, f"{note}\nnew", note)
        list(work)
        assert sorted(tab.history.get(id).note.split()) == ["new", "old", "older"]


def test_a_restored_character_that_is_here_under_a_new_name_does_not_come_back_twice():
    tab = storage()
    tab.characters.save(AYLA)
    backup, deletion = finish(export(tab)), tab.characters.delete(AYLA)
    finish(import_backup(tab, backup))
    tab.characters.save(AYLA._replace(name="Queen"), was=AYLA)
    restore(tab, deletion)
    assert [one.name for one in tab.characters.all()] == ["Queen"]


@pytest.mark.parametrize(
    "unpacked",
    [
        b'{"c:0000000000000001":"' + b"x" * MAX_UNPACKED + b'"}',
        json.dumps({f"c:{number:016}": "" for number in range(101)}).encode(),
        b'{"c:0000000000000001":7}',
        b"[]",
    ],
    ids=["too long", "too many", "no text", "no object"],
)
def test_a_part_that_no_deletion_could_have_made_counts_as_damaged_and_is_left_as_it_is(unpacked):
    before = {f"tussle:deleted:{'2' * 16}.0000.1": b64encode(zlib.compress(unpacked)).decode()}
    tab = storage(store := MemoryStore(before))
    assert ("damaged" in restore(tab, "2" * 16), store.values) == (True, before)


def test_a_value_that_is_too_long_to_be_read_can_be_deleted_and_restored():
    before = {f"tussle:c:{1:016}": 'é"\\🐉x' * 100_000}
    tab = storage(store := MemoryStore(before))
    restore(tab, delete(tab, tab.history.ids()))
    assert store.values == before


def test_a_torn_deletion_says_so():
    tab = storage(MemoryStore({f"tussle:deleted:{'2' * 16}.0000.1": "eJw"}))
    assert "damaged" in restore(tab, "2" * 16)


def test_emptying_leaves_nothing_behind():
    tab = storage(store := MemoryStore(stored_contests(3)))
    delete(tab, tab.history.ids())
    finish(tab.deleted.empty())
    assert store.values == {}


def test_clearing_takes_what_fits_and_what_is_torn_but_leaves_a_later_releases_contests():
    newer = {f"tussle:c:{1:016}": "v=99&name1=Guard&won=1"}
    tab = storage(MemoryStore(stored_contests(9) | newer | {f"tussle:c:{2:016}": "v=1&ru"}))
    assert tab.deleted.get(finish(clear(tab, "guard"))).size == 3
    assert tab.deleted.get(finish(clear(tab))).size == 7
    assert tab.history.ids() == [f"{1:016}"]
