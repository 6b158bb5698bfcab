import csv
import io
from datetime import datetime

import pytest

from pyapp.formats.contests.amending import Amendment
from pyapp.formats.contests.spreadsheet import history_csv
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.links import parse
from tests.formats.samples import any_setup
from tests.shortcuts import NOON, MemoryStore, finish, link_for, loaded, played, seeded, storage

KEY = f"tussle:c:{1:016}"


def rows_of(history):
    text = finish(history_csv(history.each()))
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:], newline=""), strict=True))


def rows_for(link):
    history = storage().history
    history.add(played(link))
    return rows_of(history)


def cells_for(words):
    history = storage().history
    fields = parse("rule=house&score1=1&score2=1") | dict.fromkeys(["name1", "stat1", "house"], words)
    history.write_note(history.add(read_form(fields).play(seeded())).id, words, "")
    return {rows_of(history)[0][column] for column in ("Name", "Ability", "Rule", "Note")}


def test_each_contestant_of_the_latest_readable_version_has_a_row():
    history = storage(MemoryStore({KEY: "garbage"})).history
    contest = history.add(played("rule=contest&name1=Ayla&stat1=Stealth&score1=17&dice1=2,3&score2=5", loaded(6, 2)))
    history.amend(contest, Amendment({"bonus1": "-10"}))
    ayla, other = rows_of(history)
    assert list(ayla.items()) == [
        *{"Contest": "1", "Time": str(datetime.fromtimestamp(NOON)), "Rule": "Contest Roll", "Mode": "all"}.items(),
        *{"Tie": "draw", "Seat": "1", "Name": "Ayla", "Ability": "Stealth", "Score": "17", "Bonus": "-10"}.items(),
        *{"Edge": "0", "Dice": "[2 3]", "Working": "[5 + 7 = 12]", "Result": "lost", "Entered": "yes"}.items(),
        *{"Amended": "yes", "Note": "", "Roll": "", "Bonus dice": "", "Fixed": "", "Side": "", "Need": ""}.items(),
        *{"First to": "", "Lead": "", "Modifiers": "", "Changed dice": "", "Source": ""}.items(),
    ]
    assert (other["Name"], other["Dice"], other["Result"], other["Entered"]) == ("Player 2", "[6 2]", "won", "no")


@pytest.mark.parametrize(
    ("link", "results"),
    [
        (link_for("oac", [9, 9, 9], [2, 2, 3], tie="draw"), ["draw", "draw", "lost"]),
        (link_for("oac", [9, 9, 9], [3, 2, 4], mode="each"), ["lost won", "won", "lost"]),
        (link_for("oac", [9, 9, 9], [3, 4, 5], mode="sides", side3="a"), ["won", "lost", "won"]),
        (link_for("coc", [9, 9], [50, 60]), ["draw", "draw"]),
        (link_for("oac", [9, 9], auto=2), ["lost", "won"]),
    ],
)
def test_each_row_says_how_its_contestant_fared(link, results):
    assert [row["Result"] for row in rows_for(link)] == results


def test_the_later_columns_hold_dice_fixed_numbers_sides_and_series():
    rows = rows_for("rule=dice&roll1=2d6&bonus1=-1d4%2B2&dice1==9,3&score2=7&fixed2=meet&mode=sides&first=3")
    columns = ("Score", "Bonus", "Dice", "Roll", "Bonus dice", "Fixed", "Side", "Need", "First to")
    assert [[row[column] for column in columns] for row in rows] == [
        ["", "2", "[total 9 3]", "2d6", "'-1d4", "", "a", "one", "3"],
        ["7", "0", "", "", "", "meet", "b", "one", "3"],
    ]


def test_every_kind_of_contest_has_its_rows():
    history = storage().history
    seats = [len(history.add(read_form(any_setup(seed)).play(seeded(seed))).seats) for seed in range(80)]
    assert len([row for row in rows_of(history) if row["Result"] and row["Working"]]) == sum(seats)


@pytest.mark.parametrize(
    ("keys", "dice"),
    [
        ("rule=contest&tie=reroll&dice1=6,6,1,1&dice2=1,1,2,2", ["[6 6][1 1]", "[1 1][2 2]"]),
        ("rule=house&count=2&tie=rolloff&dice1=6,6,3&dice2=1,1,2", ["[6 6][3]", "[1 1][2]"]),
        ("rule=contest&tie=draw&dice1=6,6&dice2=1,1", ["[6 6]", "[1 1]"]),
        ("rule=retired&tie=draw&dice1=6,6&dice2=1", ["[6 6]", "[1]"]),
    ],
)
def test_a_contest_that_todays_rule_judges_otherwise_has_its_stored_dice_and_winner(keys, dice):
    rows = rows_of(storage(MemoryStore({KEY: f"v=1&{keys}&score1=5&score2=5&won=2"})).history)
    assert [(row["Dice"], row["Result"], row["Working"]) for row in rows] == [
        (dice[0], "lost", ""),
        (dice[1], "won", ""),
    ]


@pytest.mark.parametrize(
    "words",
    [
        *("=1+1", "+1", "-1", "@A1", "＝1+1", "\t=1+1", "007", "1/2", "TRUE", "March 3", "3 Sept", "dec-1", "1e3"),
        *("#N/A", "(5)", "$5", "50%", "5 pm", "'Tis", "１２"),
    ],
)
def test_what_a_spreadsheet_would_work_out_is_marked_as_text(words):
    assert cells_for(words) == {f"'{words.strip()}"}


@pytest.mark.parametrize(
    "words",
    [
        *("Žofie", "龍", "🐉", "שרה", 'Tom "Two, Toes"; =1', "two\nlines", "May", "Truesight"),
        *("Marauder 2", "Decoy 1", "Octopus 8", "7th Guard", "<b>", "T 800"),
    ],
)
def test_other_words_are_left_as_typed_in_one_cell(words):
    assert cells_for(words) == {words}
