"""What a release stored and exported must read the same for good. Add fixtures; never make these anew."""

import csv
import io
import json
import time
from pathlib import Path

import pytest

from pyapp.core.dice.die import Face
from pyapp.core.dice.parser import parse as notation
from pyapp.core.recipe import POOL, Recipe
from pyapp.formats.contests.changed_dice import change_in_words, changes_in
from pyapp.formats.contests.result_links import shared_result
from pyapp.formats.contests.spreadsheet import history_csv
from pyapp.formats.library.characters import Character
from pyapp.formats.library.gifts import read_gift
from pyapp.formats.sealed.results import read_result, revealed
from pyapp.formats.setups.links import parse
from pyapp.storage.backup import export, import_backup
from pyapp.storage.restoring import restore
from tests.shortcuts import NOON, MemoryStore, faces_of, finish, storage

FIXTURES = Path(__file__).parents[1] / "fixtures"


def opened(name):
    file = (FIXTURES / name).read_bytes()
    if "storage" in name:
        return storage(MemoryStore(json.loads(file)))
    tab = storage()
    assert "Left out" not in str(finish(import_backup(tab, file)))
    return tab


@pytest.fixture(params=["storage-v1.json", "backup-v1.json"])
def first(request):
    return opened(request.param)


@pytest.fixture(params=["storage-v2.json", "backup-v2.json"])
def second(request):
    return opened(request.param)


def judged(tab):
    results = [versions[-1].replay() for versions in tab.history.each()]
    return [(one.setup.rule.id, one.setup.tie, faces_of(one), ",".join(one.winners)) for one in results]


def test_version_1_contests_keep_their_rule_dice_and_winners(first):
    assert judged(first) == [
        ("oac", "reroll", [[12, 5], [4, 9]], "1"),
        ("contest", "draw", [[2, 3], [6, 2]], "1"),
        ("5e", "draw", [[7, 15], [13]], "none"),
        ("d20", "score", [[10], [13]], "1"),
        ("fate", "draw", [[1, 1, 0, 0], [-1, 0, 1, -1]], "1"),
        ("gurps", "draw", [[4, 4, 4], [5, 5, 5]], "1"),
        ("pendragon", "draw", [[12], [10]], "2"),
        ("coc", "score-rolloff", [[100, 50, 81], [40, 17]], "2"),
        ("yze", "defender", [[6, 2, 1], [6, 5]], "2"),
        ("house", "rolloff", [[8, 10], [9, 9, 1]], "1"),
        ("oac", "rolloff", [[6, 13], [4, 2], [9], []], "2,1,4"),
    ]


def test_version_1_keeps_times_names_notes_and_where_each_die_came_from(first):
    (noted,), amended, *_ = first.history.each()
    assert (noted.names, noted.time, noted.note) == (
        {1: "Žofie", 2: "龍 🐉"},
        NOON + 60,
        "For the idol & 50% of the gold",
    )
    assert [(one.winners, one.faces(1)[0], one.faces(2)[0]) for one in amended] == [
        (("2",), Face(2, entered=True), Face(6)),
        (("1",), Face(2, entered=True, carried=True), Face(6, carried=True)),
    ]


def test_version_1_keeps_characters_house_rules_and_settings(first):
    brawl = Recipe("Žofie’s brawl", POOL, "d10", "hits", 8, True, True, "nobody", "rolloff")
    assert [list(first.history.each())[9][0].setup().rule.house] == first.house_rules.all() == [brawl]
    assert first.characters.all() == [Character("Žofie", (("Muscle", "18"), ("Stealth", "-1")))]
    assert first.settings.chosen() == {"theme": "dark", "awake": "on"}


@pytest.fixture
def in_utc(monkeypatch):
    monkeypatch.setenv("TZ", "UTC")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize("name", ["e266218-storage.json", "e266218-backup.json"])
def test_what_release_e266218_stored_gives_the_backup_and_the_csv_that_it_gave(name, in_utc):
    tab = opened(name)
    assert json.loads(finish(export(tab))) == json.loads((FIXTURES / "e266218-backup.json").read_text()) | {
        "version": 4,
        "saved": {},
        "sealed": {},
    }
    then = list(csv.DictReader(io.StringIO((FIXTURES / "e266218-history.csv").read_text("utf-8-sig"))))
    now = list(csv.DictReader(io.StringIO(finish(history_csv(tab.history.each()))[1:])))
    assert list(now[0])[: len(then[0])] == list(then[0])
    for old, new in zip(then, now, strict=True):
        name = old["Name"].removeprefix("'") or "Player"
        assert new["Name"] in (name, f"{name} {old['Seat']}", f"{name} ({old['Seat']})")  # told from a namesake
        old |= {"Name": new["Name"], "Working": new["Working"]}
        assert {column: new[column] for column in old} == old


def test_a_contest_from_before_a_rule_was_corrected_keeps_its_winner():
    newest = next(opened("e266218-storage.json").history.newest())
    assert (newest.headline(), newest.judged_today().winners) == ("Mira wins", ("2",))


def test_version_2_contests_keep_their_rule_dice_and_winners(second):
    assert judged(second) == [
        ("dice", "draw", [[6, 2, 3, 1, 5], [7, 4]], "1"),
        ("swade", "defender", [[3, 6, 4], [5]], "1"),
        ("5e", "draw", [[7, 2], []], "1"),
        ("contest", "draw", [[9], [3, 3], [2, 6]], "none"),
        ("house", "draw", [[4, 5], [2, 6]], "2"),
        ("oac", "reroll", [[], []], "2"),
        ("yze", "defender", [[], [3]], "2"),
        ("oac", "reroll", [[2], [3]], "1"),
    ]
    set_back, noted, *_ = second.history.newest()
    assert (set_back.time, noted.note) == (NOON + 420 - 3600, "Two\nlines")


def test_version_2_keeps_what_is_saved_by_name_in_storage_and_in_a_gift(second):
    saved = tuple(tuple(named.all()) for named in (second.characters, second.saved_contests, second.house_rules))
    assert saved == (
        (Character("Mira", (("Fighting", "1d8"), ("Wits", "9")), "Party"),),
        (("The gate", parse("rule=contest&name2=Guard&score2=5&title=Halt")),),
        (Recipe("Low", 1, "d20", "under-high", all_fail="lowest", throw=notation("2d10")),),
    )
    assert finish(read_gift(parse((FIXTURES / "gift-v2.txt").read_text())["give"])) == saved


def test_version_2_keeps_what_was_recently_deleted():
    tab = opened("storage-v2.json")
    (deletion,) = list(tab.deleted.newest())
    finish(restore(tab, deletion.id))
    assert ("wfrp", "score", [[39], [40]], "1") in judged(tab)


def test_what_release_115a187_stored_and_shared_tells_what_it_told():
    then = json.loads((FIXTURES / "115a187.json").read_text())
    tab = storage(MemoryStore(then["storage"]))
    contests = [versions[-1] for versions in tab.history.each()]
    assert [(faces_of(one.replay()), ",".join(one.winners)) for one in contests] == [
        (faces, won) for _, faces, won in then["results"]
    ]
    for link, faces, won in then["results"]:
        result = shared_result(parse(link))
        assert (faces_of(result), ",".join(result.winners)) == (faces, won)


@pytest.mark.parametrize("name", ["storage-v3.json", "backup-v3.json"])
def test_version_3_keeps_labels_a_lead_and_the_dice_that_were_changed(name):
    tab = opened(name)
    assert judged(tab) == [("contest", "draw", [[5, 3, 1], [4, 6]], "1")]
    (versions,) = tab.history.each()
    setup = versions[-1].setup()
    assert (setup.lead, setup.at(1).bonus.modifiers) == (2, (("-2", "Wounded"), ("+3", "Pomoc ž"), ("+1d4", "")))
    assert [[*map(change_in_words, changes_in(one))] for one in versions] == [[], ["2 rolled again: 5"], ["4 set to 6"]]
    assert tab.characters.all() == [Character("Ayla", (("Muscle", "14"),), "Party")]


@pytest.mark.parametrize("name", ["storage-v4.json", "backup-v4.json"])
def test_version_4_keeps_sealed_rolls_at_each_step_and_what_came_in_a_link(name):
    tab = opened(name)
    kept, sealed = tab.history.newest()
    assert (kept.is_unchecked, kept.amended, sealed.is_unchecked) == (True, True, False)
    assert faces_of(read_result(sealed.sealed).result) == faces_of(sealed.replay()) == [[2, 1], [2, 4]]
    rolls = {(bool(roll.secret), bool(roll.result)): roll for roll in map(tab.sealed_rolls.get, tab.sealed_rolls.ids())}
    asked, thrown, finished = rolls[True, False], rolls[False, False], rolls[True, True]
    assert (finished.challenge.fingerprint, finished.result) == ("B179-E5FD-6001-A0D6", sealed.sealed)
    assert (faces_of(revealed(asked.secret, [asked.replies[1]]).result), asked.series.first) == ([[7], [9]], 2)
    assert (thrown.challenge.setup["name1"], list(thrown.replies)) == ("Bo", [1])
