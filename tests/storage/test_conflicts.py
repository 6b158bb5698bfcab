"""What is different here and in a backup, and the three ways to settle it."""

import pytest

from pyapp.formats.library.characters import Character
from pyapp.formats.library.saved_contests import SavedContest
from pyapp.formats.setups.house import read_recipe
from pyapp.formats.setups.links import parse
from pyapp.storage.backup import export, import_backup
from pyapp.storage.conflicts import keep_both, keep_ours, look_up, take_back, take_theirs, waiting
from pyapp.storage.restoring import restore
from pyapp.text.refusal import Refusal
from tests.shortcuts import MemoryStore, finish, storage

OURS = Character("Bones", (("Muscle", "18"), ("Wits", "9")))
THEIRS = Character("Bones", (("Muscle", "12"), ("Luck", "3")))
PAIRS = {
    "characters": (OURS, THEIRS),
    "house_rules": (read_recipe(parse("house=Bones&count=3")), read_recipe(parse("house=Bones&count=2"))),
    "saved_contests": (SavedContest("Bones", {"score2": "5"}), SavedContest("Bones", {"score2": "7"})),
}
each_kind = pytest.mark.parametrize("kind", PAIRS)


def backup_with(kind, item, seed=9):
    elsewhere = storage(seed=seed)
    getattr(elsewhere, kind).save(item)
    return finish(export(elsewhere))


def in_conflict(kind):
    """A tab that has been reloaded since the import."""
    ours, theirs = PAIRS[kind]
    tab = storage()
    getattr(tab, kind).save(ours)
    assert "Different here and in the backup: Bones." in str(finish(import_backup(tab, backup_with(kind, theirs))))
    return storage(tab.values.local_storage, seed=1)


def choices(tab):
    return [(one.ours, one.theirs) for key in waiting(tab) if (one := finish(look_up(tab, key)))]


@each_kind
def test_a_conflict_changes_nothing_outlasts_a_reload_and_is_asked_once(kind):
    tab = in_conflict(kind)
    finish(import_backup(tab, backup_with(kind, PAIRS[kind][1])))
    assert (getattr(tab, kind).all(), choices(tab)) == ([PAIRS[kind][0]], [PAIRS[kind]])


@each_kind
def test_keeping_both_keeps_each_just_as_it_was(kind):
    (ours, theirs), tab = PAIRS[kind], in_conflict(kind)
    finish(keep_both(tab, waiting(tab)))
    assert (getattr(tab, kind).all(), waiting(tab)) == ([ours, theirs._replace(name="Bones (2)")], [])
    assert str(finish(import_backup(tab, backup_with(kind, theirs)))) == "Nothing new to add."


@pytest.mark.parametrize(("choose", "muscle"), [(keep_ours, "18"), (take_theirs, "12")])
def test_choosing_one_character_keeps_the_abilities_that_only_the_other_has(choose, muscle):
    tab = in_conflict("characters")
    finish(choose(tab, waiting(tab)))
    assert tab.characters.all() == [Character("Bones", (("Muscle", muscle), ("Wits", "9"), ("Luck", "3")))]
    assert waiting(tab) == []


@each_kind
def test_using_the_backups_can_be_undone_to_the_letter(kind):
    tab = in_conflict(kind)
    before = dict(tab.values.local_storage.values)
    replaced = finish(take_theirs(tab, waiting(tab)))
    assert PAIRS[kind][0] not in getattr(tab, kind).all()
    finish(take_back(tab, replaced))
    assert tab.values.local_storage.values == before


@each_kind
def test_after_a_reload_ours_is_still_in_recently_deleted(kind):
    tab = in_conflict(kind)
    finish(take_theirs(tab, waiting(tab)))
    tab = storage(tab.values.local_storage, seed=2)
    finish(restore(tab, next(tab.deleted.newest()).id))
    assert getattr(tab, kind).all()[1:] == [PAIRS[kind][0]._replace(name="Bones (2)")]


def test_undoing_keeps_an_edit_that_was_made_since():
    tab = in_conflict("characters")
    replaced = finish(take_theirs(tab, waiting(tab)))
    tab.characters.save(edited := THEIRS.with_scores((("Muscle", "1"),)), was=tab.characters.named("Bones"))
    finish(take_back(tab, replaced))
    assert tab.characters.all() == [edited, OURS._replace(name="Bones (2)")]


def test_with_no_room_to_keep_ours_it_is_not_replaced():
    tab = in_conflict("house_rules")
    store = tab.values.local_storage
    before, store.quota = dict(store.values), store.used()
    with pytest.raises(Refusal, match="Nothing was changed"):
        finish(take_theirs(tab, waiting(tab)))
    assert store.values == before


def test_taking_all_from_two_backups_drops_neither_version():
    tab = in_conflict("saved_contests")
    finish(import_backup(tab, backup_with("saved_contests", SavedContest("Bones", {"score2": "8"}), seed=8)))
    finish(take_theirs(tab, waiting(tab)))
    assert [sorted(one.fields["score2"] for one in pair) for pair in choices(tab)] == [["7", "8"]]


def test_the_backups_version_can_still_be_had_after_ours_is_deleted():
    tab = in_conflict("characters")
    tab.characters.delete(OURS)
    assert choices(tab) == [(None, THEIRS)]
    finish(take_theirs(tab, waiting(tab)))
    assert tab.characters.all() == [THEIRS]


@each_kind
@pytest.mark.parametrize(
    ("choose", "names"), [(keep_ours, ["Queen"]), (take_theirs, ["Bones"]), (keep_both, ["Bones", "Queen"])]
)
def test_one_that_has_been_renamed_comes_back_twice_only_if_the_player_says_so(kind, choose, names):
    tab, item = storage(), PAIRS[kind][0]
    named = getattr(tab, kind)
    named.save(item)
    backup = finish(export(tab))
    named.save(renamed := item._replace(name="Queen"), was=item)
    finish(import_backup(tab, backup))
    assert (named.all(), choices(tab)) == ([renamed], [(renamed, item)])
    finish(choose(tab, waiting(tab)))
    assert [one.name for one in named.all()] == names


@each_kind
def test_the_name_that_the_backups_replaced_can_be_restored(kind):
    tab, item = storage(), PAIRS[kind][0]
    named = getattr(tab, kind)
    named.save(item)
    backup = finish(export(tab))
    named.save(item._replace(name="Queen"), was=item)
    finish(import_backup(tab, backup))
    (deletion,) = finish(take_theirs(tab, waiting(tab))).deletions
    finish(restore(tab, deletion))
    assert [one.name for one in named.all()] == ["Bones", "Queen"]


def test_with_storage_blocked_a_conflict_can_be_settled_and_undone_for_the_page():
    tab = storage(MemoryStore(blocked=True))
    tab.characters.save(OURS)
    finish(import_backup(tab, backup_with("characters", THEIRS)))
    replaced = finish(take_theirs(tab, waiting(tab)))
    assert tab.characters.named("Bones").score("Muscle") == "12"
    finish(take_back(tab, replaced))
    assert (tab.characters.all(), choices(tab)) == ([OURS], [(OURS, THEIRS)])
