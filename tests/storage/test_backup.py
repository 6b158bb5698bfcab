import json

import pytest

from pyapp.formats.backup.file import check_size
from pyapp.formats.contests.amending import Amendment
from pyapp.formats.lengths import MAX_VALUE
from pyapp.formats.library.characters import Character
from pyapp.formats.library.saved_contests import saved_contest
from pyapp.formats.setups.house import read_recipe
from pyapp.formats.setups.links import parse
from pyapp.storage.backup import export, import_backup
from pyapp.text.refusal import Refusal
from tests.shortcuts import MemoryStore, finish, played, seeded, storage, stored_contests
from tests.storage.looking import everything

CONTEST = "v=4&rule=oac&tie=reroll&score1=18&score2=10&dice1=10&dice2=6&won=1"
AMENDED = CONTEST.replace("&score2", "&bonus1=%2B1&score2")
KEY, LATER_KEY = f"c:{1:016}", f"c:{2:016}"
AMENDMENT = f"{KEY}.{3:016}"
AYLA = Character("Ayla", (("Muscle", "18"), ("Wits", "9")))
BRAWL = read_recipe(parse("house=Brawl&count=3&die=d8"))


def noted(note, value=CONTEST):
    return value.replace("&won", f"&note={note}&won")


@pytest.fixture
def evening():
    tab = storage()
    tab.history.amend(
        tab.history.add(played("name1=Žofie&score1=18&name2=🐉&score2=10", seeded())), Amendment({"bonus1": "2"})
    )
    tab.history.write_note(tab.history.add(played("rule=contest&score1=7&score2=5", seeded())).id, "For the idol", "")
    tab.characters.save(AYLA)
    tab.house_rules.save(BRAWL)
    tab.saved_contests.save(saved_contest("The gate", parse("rule=contest&score2=5")))
    tab.settings.set("theme", "dark")
    return tab


def exported(tab):
    return finish(export(tab)).encode()


def imported(tab, file):
    return str(finish(import_backup(tab, file)))


def file_with(**parts):
    return json.dumps({"app": "tussle", "version": 1, **parts}).encode()


def holding(values, **more):
    return storage(MemoryStore({f"tussle:{key}": value for key, value in values.items()}, **more))


def test_export_wipe_import_gives_everything_back_and_says_what(evening):
    wiped = storage()
    report = imported(wiped, exported(evening))
    assert wiped.values.local_storage.values == evening.values.local_storage.values
    assert report == "Added 1 character, 1 house rule, 1 saved contest, 2 contests, 1 amendment and 1 setting."


def test_importing_again_adds_nothing(evening):
    before = everything(evening)
    assert (imported(evening, exported(evening)), everything(evening)) == ("Nothing new to add.", before)


def test_a_backup_is_of_the_current_version_whatever_it_holds():
    older = {KEY: CONTEST.replace("v=4", "v=1")}
    backup = json.loads(exported(holding(older)))
    assert (backup["version"], backup["contests"]) == (4, older)


def test_unreadable_values_travel_too_but_other_apps_values_do_not():
    tab, wiped = holding({KEY: "v=99&from=the+future", LATER_KEY: "v=1&ru", f"rule:{1:016}": "{"}), storage()
    tab.values.local_storage.set("another-app", "private")
    imported(wiped, exported(tab))
    assert everything(wiped) == everything(tab)
    assert b"private" not in exported(tab)


def test_with_storage_blocked_an_import_lasts_for_the_page_and_says_so(evening):
    blocked = storage(MemoryStore(blocked=True))
    assert "only while the page is open" in imported(blocked, exported(evening))
    assert exported(blocked) == exported(evening)


@pytest.mark.parametrize(
    ("ours", "theirs", "kept", "report"),
    [
        (CONTEST, noted("idol"), noted("idol"), "Added 1 note."),
        (noted("idol"), CONTEST, noted("idol"), "Nothing new to add."),
        (noted("idol"), noted("gem"), noted("idol%0Agem"), "Added 1 note."),
        (CONTEST, CONTEST.replace("18", "19"), CONTEST, "Kept your own version of 1 contest."),
        ("v=99", CONTEST, "v=99", "Kept your own version of 1 contest."),
        (CONTEST[:30], noted("idol"), noted("idol"), "Mended 1 contest."),
    ],
)
def test_an_import_overwrites_only_what_is_torn_and_keeps_every_note(ours, theirs, kept, report):
    tab = holding({KEY: ours, "theme": "light"})
    assert imported(tab, file_with(contests={KEY: theirs}, settings={"theme": "dark"})) == report
    assert everything(tab) == {KEY: kept, "theme": "light"}


@pytest.mark.parametrize(
    ("ours", "theirs", "note"),
    [
        ({KEY: noted("here")}, {KEY: CONTEST, AMENDMENT: AMENDED}, "here"),
        ({KEY: noted("here")}, {KEY: CONTEST, AMENDMENT: noted("there", AMENDED)}, "here\nthere"),
        ({KEY: CONTEST, AMENDMENT: AMENDED}, {KEY: noted("there")}, "there"),
        ({KEY: CONTEST}, {KEY: noted("rubbed out"), AMENDMENT: AMENDED}, ""),
    ],
)
def test_a_note_belongs_to_the_contest_and_not_to_a_version(ours, theirs, note):
    tab = holding(ours)
    imported(tab, file_with(contests=theirs))
    assert [(one.amended, one.note) for one in tab.history.newest()] == [(True, note)]


def test_an_unreadable_value_never_replaces_a_readable_contest():
    tab = holding({KEY: CONTEST})
    imported(tab, file_with(unreadable={KEY: CONTEST[:-1]}))
    assert everything(tab) == {KEY: CONTEST}


def test_a_torn_character_is_mended(evening):
    backup, store = exported(evening), evening.values.local_storage
    store.values[f"tussle:{evening.characters.key_of('Ayla')}"] = '{"v":"1","na'
    assert (imported(evening, backup), evening.characters.all()) == ("Mended 1 character.", [AYLA])


def elsewhere(*, characters=(), house_rules=()):
    tab = storage(seed=9)
    tab.characters.save_all(characters)
    tab.house_rules.save_all(house_rules)
    return exported(tab)


def test_one_character_has_one_name_and_gains_the_abilities_that_only_the_backup_has(evening):
    assert imported(evening, elsewhere(characters=[AYLA])) == "Nothing new to add."
    theirs = Character("AYLA", (("wits", "9"), ("Luck", "3")), "Party")
    assert imported(evening, elsewhere(characters=[theirs])) == "Updated 1 character."
    assert evening.characters.all() == [Character("Ayla", (*AYLA.scores, ("Luck", "3")), "Party")]


def test_two_of_one_name_in_a_backup_from_an_earlier_release_lose_nothing():
    tab = storage()
    file = file_with(
        characters={f"character:{n:016}": f'{{"v":"1","name":"Ayla","stat1":"Lore {n}","score1":"1"}}' for n in (1, 2)},
        rules={f"rule:{n:016}": f'{{"v":"1","house":"Brawl","count":"{n}"}}' for n in (1, 2)},
    )
    imported(tab, file)
    assert [len(one.scores) for one in tab.characters.all()] == [2]
    assert [(one.name, one.dice) for one in tab.house_rules.all()] == [("Brawl", 1), ("Brawl (2)", 2)]


BAD_FILES = {
    "empty": (b"", "empty"),
    "blank text": (" \n", "empty"),
    "cut short": (file_with(contests={KEY: CONTEST})[:-9], "not whole JSON"),
    "a picture": (b"\x89PNG\r\n\x1a\n", "not whole JSON"),
    "nested without end": (b'{"app":' + b"[" * 100_000, "not whole JSON"),
    "a list": (b"[]", "not a Tussle backup"),
    "two in one": (file_with() + b"\n" + file_with(), "line 2"),
    "another app's": (file_with(app="other"), "not a Tussle backup"),
    "newer": (file_with(version=99, contests={KEY: CONTEST}), "newer version"),
    "no version": (file_with(version=None), "which version"),
}


@pytest.mark.parametrize(("file", "message"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_file_that_is_no_backup_is_refused_with_the_cause_and_changes_nothing(file, message):
    tab = storage()
    with pytest.raises(Refusal, match=message):
        imported(tab, file)
    assert everything(tab) == {}


@pytest.mark.parametrize(
    ("parts", "named"),
    [
        ({"contests": {KEY: CONTEST, LATER_KEY: "v=1"}}, LATER_KEY),
        ({"contests": {KEY: CONTEST, LATER_KEY: 7}}, LATER_KEY),
        ({"characters": [CONTEST]}, "characters"),
        ({"maps": {"map:1": "x"}}, "map:1"),
        ({"settings": {"theme": "pink"}}, "theme"),
        ({"unreadable": {"form": "x"}}, "form"),
    ],
)
def test_one_bad_value_is_named_and_does_not_refuse_the_rest(parts, named):
    tab = storage()
    report = imported(tab, file_with(**{"contests": {KEY: CONTEST}} | parts))
    assert (report.startswith("Added 1 contest. Left out 1 value"), named in report) == (True, True)
    assert everything(tab) == {KEY: CONTEST}


def test_a_file_may_have_20_mb_and_no_more():
    assert imported(storage(), file_with().ljust(20_000_000)) == "Nothing new to add."
    with pytest.raises(Refusal, match="20 MB"):
        imported(storage(), file_with().ljust(20_000_001))
    with pytest.raises(Refusal, match="20 MB"):
        check_size(2_000_000_000)


def test_a_backup_of_an_overfull_history_brings_the_newest_that_fit_and_counts_the_rest():
    store = MemoryStore(stored_contests(40))
    full = storage(store)
    full.characters.save(AYLA)
    store.quota = store.used()
    for seed in range(10):
        full.history.add(played("name1=A+long+name+takes+more+room&score1=9&score2=9", seeded(seed)))
    empty = storage(MemoryStore(quota=store.quota))
    report = imported(empty, exported(full))
    kept = empty.history.ids()
    assert (kept, empty.characters.all(), empty.unsaved) == (full.history.ids()[: len(kept)], [AYLA], 0)
    assert 38 <= len(kept) <= 40
    assert f"{len(kept)} contests. Left out, since this browser’s storage is full: {50 - len(kept)} contests." in report


def test_an_older_contest_never_gets_the_room_that_a_newer_one_could_not_use():
    newest, long, oldest = (f"c:{number:016}" for number in (3, 2, 1))
    file = file_with(contests={oldest: CONTEST, newest: CONTEST, long: noted("x" * 400)})
    tab = storage(MemoryStore(quota=2 * len(f"tussle:{KEY}{CONTEST}")))
    assert imported(tab, file) == "Added 1 contest. Left out, since this browser’s storage is full: 2 contests."
    assert everything(tab) == {newest: CONTEST}


@pytest.mark.parametrize("length", [MAX_VALUE, 3_000_000])
def test_one_huge_value_costs_only_itself_and_the_limit_is_named(length):
    tab = storage()
    report = imported(tab, file_with(contests={LATER_KEY: noted('"' * length), KEY: CONTEST}))
    assert (everything(tab), "over the limit of 50,000 letters" in report) == ({KEY: CONTEST}, True)


def test_a_tie_of_30_000_dice_from_an_earlier_release_comes_in_whole():
    long = CONTEST.replace("dice1=", "dice1=" + "14," * 15_000).replace("dice2=", "dice2=" + "6," * 15_000)
    imported(tab := storage(), file_with(contests={KEY: long}))
    assert [(one.winners, len(one.faces(1))) for one in tab.history.newest()] == [(("1",), 15_001)]


def test_two_notes_that_would_make_a_contest_too_long_to_read_leave_ours_as_it_is():
    tab = holding({KEY: noted("a" * 30_000)})
    assert imported(tab, file_with(contests={KEY: noted("b" * 30_000)})) == "Kept your own version of 1 contest."
    assert everything(tab) == {KEY: noted("a" * 30_000)}


def test_a_contest_comes_with_all_its_versions_or_not_at_all():
    tab = storage(MemoryStore(quota=150))
    assert "Left out" in imported(tab, file_with(contests={KEY: CONTEST, AMENDMENT: AMENDED}))
    assert (everything(tab), len(tab.history)) == ({}, 0)


def test_two_imports_at_once_each_report_what_they_did():
    tab, file = storage(), exported(storage(MemoryStore(stored_contests(9))))
    running, added = [import_backup(tab, file), import_backup(tab, file)], []
    while running:
        try:
            next(work := running.pop(0))
            running.append(work)
        except StopIteration as stop:
            added.append(stop.value.added["contest"])
    assert sum(added) == len(tab.history) == 9


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", None])
def test_a_backup_saved_again_by_a_text_editor_or_pasted_still_imports(evening, encoding):
    text = json.dumps(json.loads(exported(evening)), ensure_ascii=False, indent="\t").replace("\n", "\r\n")
    imported(
        tab := storage(),
        text.encode(encoding) if encoding else f"My backup:\n```json\n{text}\n```".replace("\t", "\u00a0"),
    )
    assert everything(tab) == everything(evening)


def test_a_backup_that_was_saved_from_a_chat_as_a_file_still_imports():
    file = b"// Tussle\n```json\n" + file_with(version=1.0, contests={KEY: CONTEST}) + b"\n```"
    assert imported(storage(), file) == "Added 1 contest."
