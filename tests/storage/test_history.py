import pytest

from pyapp.formats.contests.amending import Amendment
from pyapp.storage.history import MAX_AMENDMENTS
from pyapp.storage.search import sift
from pyapp.text.refusal import Refusal
from tests.shortcuts import NOON, Clock, MemoryStore, finish, link_for, played, seeded, storage, stored_contests

UNREADABLE = {
    "tussle:c:0000000000000001": "garbage",
    "tussle:c:0000000000000002": "v=99&rule=oac&tie=reroll&score1=18&score2=10&dice1=10&dice2=6&won=1",
    "tussle:c:0000000000000003": "v=1&rule=oac&tie=reroll&score1=18&sco",
    "tussle:c:0000000000000004": "",
}
FOREIGN = {"another-app": "its own", "c:0000000000000005": "unprefixed", "tussle:c:not-an-id": "?"}


def contest(name="Ayla", rule="oac", **more):
    return played(link_for(rule, [18, 10], [10, 6], name1=name, **more))


def actors(history):
    return [one.names[1] for one in history.newest()]


def test_contests_come_back_newest_first_after_a_reload_even_if_the_clock_stalls_or_goes_back():
    store, clock = MemoryStore(), Clock()
    for seed, (name, step) in enumerate(zip("ABCDE", [0, 0, 5, -86_400, 1], strict=True)):
        clock.now += step
        storage(store, clock=clock, seed=seed).history.add(contest(name))
    history = storage(store).history
    assert (len(history), actors(history)) == (5, list("EDCBA"))
    assert [round(one.time) - NOON for one in history.newest()] == [-86_394, -86_395, 5, 0, 0]


def test_a_roll_writes_one_key_that_tells_its_time():
    store = MemoryStore()
    added = storage(store).history.add(contest())
    assert (list(store.values), added.time) == ([f"tussle:c:{added.id}"], NOON)


def test_starting_and_rolling_read_no_contest_and_list_the_keys_once():
    class Watched(MemoryStore):
        listings = 0

        def keys(self):
            self.listings += 1
            return super().keys()

        def get(self, key):
            assert not key.startswith("tussle:c:")

    store = Watched(stored_contests(30))
    tab = storage(store)
    assert len(tab.history) == 30
    tab.history.add(contest())
    assert (len(tab.history), tab.characters.all(), store.listings) == (31, [], 1)


def test_two_tabs_that_roll_in_the_same_millisecond_keep_every_roll():
    store = MemoryStore()
    tabs = [storage(store, seed=1), storage(store, seed=2)]
    for number in range(10):
        tabs[number % 2].history.add(contest(number))
    for tab in tabs:
        tab.refresh()
        assert sorted(actors(tab.history)) == list("0123456789")


@pytest.mark.parametrize("fault", [{"blocked": True}, {"quota": 0}])
def test_what_cannot_be_saved_lasts_for_the_page_and_is_known_to_be_unsaved(fault):
    tab = storage(MemoryStore(**fault))
    added = tab.history.add(contest())
    tab.history.write_note(added.id, "held too", "")
    tab.refresh()
    assert (actors(tab.history), tab.history.get(added.id).note, tab.unsaved) == (["Ayla"], "held too", 1)


def test_full_storage_drops_nothing_old_and_takes_the_unsaved_once_there_is_room():
    store = MemoryStore()
    tab = storage(store)
    old = [tab.history.add(contest("A")).id for _ in range(9)]
    store.quota = store.used()
    tab.history.add(contest("B"))
    assert actors(storage(store).history) == ["A"] * 9
    deletion = finish(tab.deleted.add_contests(old))
    assert (actors(storage(store).history), tab.unsaved, storage(store).deleted.get(deletion).size) == (["B"], 0, 9)


def test_unreadable_and_foreign_values_are_counted_and_never_overwritten():
    store = MemoryStore(UNREADABLE | FOREIGN)
    history = storage(store).history
    added = history.add(contest())
    assert [len(versions) for versions in history.each()] == [0, 0, 0, 0, 1]
    for id in history.ids()[1:]:
        with pytest.raises(Refusal):
            history.write_note(id, "mine now", "")
    assert store.values == UNREADABLE | FOREIGN | {f"tussle:c:{added.id}": added.value}


def test_an_original_does_not_stand_in_for_an_amendment_that_cannot_be_read():
    store = MemoryStore()
    id = storage(store).history.add(contest()).id
    store.set(f"tussle:c:{id}.{id}", "v=99")
    assert (storage(store).history.get(id), list(storage(store).history.each())) == (None, [[]])


def test_a_note_can_be_written_and_cleared_but_not_run_past_its_limit():
    history = storage().history
    id = history.add(contest()).id
    history.write_note(id, "é" * 500, "")
    with pytest.raises(Refusal, match="limit is 500"):
        history.write_note(id, "x" * 501, "é" * 500)
    assert history.get(id).note == "é" * 500
    assert history.write_note(id, " ", "é" * 500) == history.get(id)
    assert history.get(id).note == ""


@pytest.mark.parametrize(("typed", "note"), [("second", "first\nsecond"), ("", "first"), ("first", "first")])
def test_a_stale_note_never_overwrites_another_tabs(typed, note):
    store = MemoryStore()
    one, other = storage(store).history, storage(store, seed=1).history
    id = one.add(contest()).id
    assert other.get(id).note == ""
    one.amend(one.write_note(id, "first", ""), Amendment({"bonus1": "1"}))
    assert other.write_note(id, typed, was="").note == one.get(id).note == note


def test_a_note_that_is_rubbed_out_is_gone_from_every_version():
    store = MemoryStore()
    history = storage(store).history
    amended = history.amend(history.write_note(history.add(contest()).id, "secret", ""), Amendment({"bonus1": "1"}))
    history.write_note(amended.contest_id, "", "secret")
    assert "secret" not in str(store.values)


def test_a_note_does_not_bring_back_a_contest_that_another_tab_deleted():
    store = MemoryStore()
    history = storage(store).history
    id = history.add(contest()).id
    finish(storage(store).deleted.add_contests([id]))
    with pytest.raises(Refusal, match="no longer"):
        history.write_note(id, "too late", "")
    assert len(storage(store).history) == 0


def test_a_note_with_no_room_is_refused_and_leaves_the_stored_contest_whole():
    store = MemoryStore()
    history = storage(store).history
    added = history.add(contest())
    store.quota = store.used()
    with pytest.raises(Refusal, match="full"):
        history.write_note(added.id, "no room", "")
    assert history.get(added.id) == storage(store).history.get(added.id) == added


@pytest.mark.parametrize(
    ("words", "rule", "fitting"),
    [
        ("", "", ["Player 1", "Goblin 1", "Old Tom", "Éowyn", "Ayla"]),
        ("ÉOW", "", ["Éowyn"]),
        ("eowyn", "", ["Éowyn"]),
        ("E\u0301owyn", "", ["Éowyn"]),
        ("tom old", "", ["Old Tom"]),
        ("muscle", "", ["Ayla"]),
        ("idol", "", ["Éowyn"]),
        ("Player 1", "", ["Player 1"]),
        ("goblin 2", "", ["Goblin 1"]),
        ("", "house", ["Old Tom"]),
        ("", "d20", []),
        ("ayla", "house", []),
        ("score", "", []),
    ],
)
def test_searching_matches_names_abilities_notes_and_the_rule(words, rule, fitting):
    tab = storage()
    history = tab.history
    history.add(contest(stat2="Muscle"))
    history.write_note(history.add(contest("Éowyn")).id, "For the idol", "")
    for result in (contest("Old Tom", "house&die=d20"), contest("Goblin", name2="Goblin"), contest("")):
        history.add(result)
    assert [history.get(id).names[1] for id, fits in sift(tab, words, rule) if fits] == fitting


@pytest.mark.parametrize("rule", ["dragonbane", "dragonbane-open"])
def test_a_filter_for_a_rule_does_not_take_one_whose_id_starts_the_same(rule):
    tab = storage()
    for played_under in ("dragonbane", "dragonbane-open"):
        tab.history.add(played(link_for(played_under, [12, 10]), seeded()))
    assert [tab.history.get(id).rule for id, fits in sift(tab, rule=rule) if fits] == [rule]


def test_a_contest_can_be_amended_up_to_a_limit_that_is_named():
    history = storage().history
    latest = history.add(contest())
    for bonus in range(1, MAX_AMENDMENTS + 1):
        latest = history.amend(latest, Amendment({"bonus1": str(bonus)}))
    with pytest.raises(Refusal, match="up to 30 times"):
        history.amend(latest, Amendment({"bonus1": "-1"}))
    assert (history.get(latest.contest_id), len(history.versions(latest.contest_id))) == (latest, 31)


def test_a_contest_with_the_longest_names_and_note_is_short_enough_to_be_read():
    longest = {f"{key}{seat}": "🐉" * 60 for key in ("name", "stat") for seat in range(1, 13)}
    tab = storage()
    added = tab.history.add(played(link_for("shadowrun", [30] * 12, **longest), seeded()))
    tab.history.write_note(added.id, "🐉" * 500, "")
    assert tab.history.get(added.id).note == "🐉" * 500


def test_searching_reaches_the_end_of_a_long_history():
    assert sum(fits for _, fits in sift(storage(MemoryStore(stored_contests(300))), "eowyn")) == 100
