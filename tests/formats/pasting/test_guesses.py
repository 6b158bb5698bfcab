"""What only the lines around can tell, how it is marked, and how the player puts it right."""

import pytest

from pyapp.formats.library.characters import Character
from pyapp.formats.pasting.corrections import Corrections, Layout, read_corrections
from tests.formats.pasting.pasted import groups, left_out, read, scores


def guessed(text):
    return [note.line.number for note in read(text).guesses]


@pytest.mark.parametrize(
    "text",
    [
        "Guard 1\nMuscle 11\nWits 10\n\nGuard 2\nMuscle 12\nWits 8",
        "Friday game\nGuard 1\nMuscle 11\nWits 10\nGuard 2\nMuscle 12\nWits 8",
        "Guards\nGuard 1, Muscle 11, Wits 10\nGuard 2; Muscle 12; Wits 8",
    ],
)
def test_a_name_may_end_in_a_number(text):
    assert scores(text) == {"Guard 1": {"Muscle": "11", "Wits": "10"}, "Guard 2": {"Muscle": "12", "Wits": "8"}}


def test_a_heading_with_no_words_is_passed_over():
    assert scores("#  #\nayla\nMuscle 14") == {"ayla": {"Muscle": "14"}}


def test_scores_that_happen_to_count_up_are_no_names():
    assert scores("Ayla\nFate 1\nLore 3\nBo\nFate 2\nLore 4") == {
        "Ayla": {"Fate": "1", "Lore": "3"},
        "Bo": {"Fate": "2", "Lore": "4"},
    }


@pytest.mark.parametrize(
    "text",
    [
        "Guards (2)\nSentry: Wits 1\n\nRoom 3\nGoblin x4: Wits 2",
        "Guards (2)\nSentry\nWits 1\n\nRoom 3\nGoblin (x4)\nWits 2",
        "Name,Wits\nGuards (2),\nSentry,1\nRoom 3,\n4x Goblin,2",
    ],
)
def test_a_heading_may_hold_a_number_and_copies_are_one_character(text):
    assert groups(text) == {"Sentry": "Guards (2)", "Goblin": "Room 3"}


@pytest.mark.parametrize("header", ["Name;Gruppe;Kraft", "Jméno;Družina;Síla", "Nom;Équipe;Force", "Nimi;Ryhmä;Voima"])
def test_a_group_column_is_found_in_any_language(header):
    assert groups(f"{header}\nAino;Crew;4\nEero;Crew;5") == {"Aino": "Crew", "Eero": "Crew"}


def test_a_group_column_that_is_guessed_is_marked_and_can_be_chosen_or_refused():
    text = "Name,Ryhmä,Kotoisin,Wits\nAino,Crew,Oulu,4\nEero,Crew,Turku,5"
    assert guessed(text) == [1]
    assert groups(text, Corrections(layout=Layout(group_title="Kotoisin"))) == {"Aino": "Oulu", "Eero": "Turku"}
    assert groups(text, Corrections(layout=Layout(group_title=""))) == {"Aino": "", "Eero": ""}


@pytest.mark.parametrize("town", ["Oulu", "Turku"], ids=["guessed", "left out"])
def test_a_column_with_no_title_is_chosen_for_the_groups_by_what_the_preview_calls_it(town):
    text = f"Name,,Wits\nAino,Oulu,4\nEero,{town},5"
    (note,) = [*read(text).guesses, *read(text).left_out]
    chosen = Corrections(layout=Layout(group_title=note.line.text))
    assert (note.text, groups(text, chosen)) == ("Column 2", {"Aino": "Oulu", "Eero": town})


def test_names_across_the_top_are_a_guess_that_can_be_swapped():
    text = "Name\tAyla\tBo\nMuscle\t14\t16\nWits\t9\t7"
    assert scores(text)["Bo"] == {"Muscle": "16", "Wits": "7"}
    assert guessed(text) == [1]
    assert scores(text, Corrections(layout=Layout(swapped=True)))["Wits"] == {"Ayla": "9", "Bo": "7"}


def test_namesakes_are_two_characters_if_their_groups_or_scores_differ():
    assert groups("Guards\nCaptain: Wits 1\n\nBandits\nCaptain: Lore 2") == {
        "Captain": "Guards",
        "Captain (Bandits)": "Bandits",
    }
    assert scores("Orc: Wits 1\nOrc: Wits 2\nOrc: Lore 3") == {
        "Orc": {"Wits": "1", "Lore": "3"},
        "Orc (2)": {"Wits": "2"},
    }
    assert guessed("Orc: Wits 1\nOrc: Wits 2") == [2]


def test_a_saved_namesake_in_another_group_is_another_character_unless_it_has_only_moved():
    saved = [Character("Captain", (("Wits", "1"),), "Guards")]
    assert read("Bandits\nCaptain: Wits 2", saved=saved).characters[0].name == "Captain (Bandits)"
    assert read("Bandits\nCaptain: Wits 1", saved=saved).characters[0].name == "Captain"


def test_scores_whose_name_was_missed_go_to_nobody_until_they_are_named():
    text = "Ayla\nMuscle 14\n\nthe big fellow who stands by the door.\nMuscle 18, Luck 2"
    assert scores(text) == {"Ayla": {"Muscle": "14"}}
    assert [line for line, _, _ in left_out(text)] == [5]
    named = Corrections(lines={"1:Muscle 18, Luck 2": ("name", "Doorman", "")})
    assert scores(text, named)["Doorman"] == {"Muscle": "18", "Luck": "2"}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Ayla\nHuman thief\nMuscle 14", 1),
        ("Ayla\nMuscle 14\nMagic\nFire 3", 3),
        ("Ayla: Muscle 14\nLuck 3", 2),
        ("Ayla: Muscle 14\nBorin Muscle 12", 2),
        ("Ayla\nMuscle 14\n\nThe one by the door is asleep.\nLuck 3", 5),
    ],
)
def test_a_guess_at_whose_a_score_is_is_marked(text, line):
    assert guessed(text) == [line]


def test_a_line_can_be_made_a_name_a_group_more_of_the_last_or_nothing():
    text = "Ayla\nHuman thief\nMuscle 14\nMagic\nFire 3"
    lines = {"1:Ayla": ("group", "Crew", ""), "1:Human thief": ("name", "Thief", ""), "1:Magic": ("scores", "", "")}
    assert read(text, Corrections(lines)).characters == [Character("Thief", (("Muscle", "14"), ("Fire", "3")), "Crew")]
    assert scores(text, Corrections({"1:Magic": ("nothing", "", "")})) == {"Ayla": {"Muscle": "14"}}


def test_corrections_are_kept_as_text_and_follow_their_line_when_it_moves():
    line = "Ayla: AC 12, Per 1.5, Wits 3"
    made = Corrections(
        scores={f"1:{line}": {"perception": "2", "wits": ""}}, dropped=("ac",), merged={"per": "Perception"}
    )
    corrections = read_corrections(made.as_text())
    assert scores(f"Bo: Wits 1\n{line}", corrections) == {"Bo": {"Wits": "1"}, "Ayla": {"Perception": "2"}}
    assert read(line, corrections).left_out == []


@pytest.mark.parametrize("words", ["Default", "other skills", "Everything else"])
def test_a_default_can_be_pasted(words):
    assert read(f"Orc: Muscle 4, {words} 2").characters[0].default_for("Swim") == "2"


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_name_before_an_ability_that_the_line_above_has_is_guessed_to_be_a_name(gap):
    text = f"Captain\nMuscle 13, Wits 9{gap}Dog Muscle 6, Nose 15"
    assert scores(text) == {"Captain": {"Muscle": "13", "Wits": "9"}, "Dog": {"Muscle": "6", "Nose": "15"}}
    assert guessed(text) == [2 + len(gap)]
