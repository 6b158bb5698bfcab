"""Each language has every message, and nothing else."""

import ast
import json
from copy import deepcopy

import pytest

from pyapp.formats.library.characters import Character
from pyapp.locales.abilities import IN_ENGLISH
from pyapp.storage.backup import export
from tests.formats.pasting.pasted import read as pasted
from tests.locales.made_up import made_up_catalogue
from tests.shortcuts import finish, storage
from tools.catalogues import ABILITIES, FOLDER, TRANSLATED, abilities_module, faults, read
from tools.messages import CALLS, template
from tools.serve import ROOT

SOURCE = template()


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_message_is_missing_or_stale_or_has_other_blanks(language):
    assert list(faults(read(language), SOURCE)) == [], "run make catalogues"


def test_each_catalogue_is_of_a_language_that_is_offered():
    assert {path.stem for path in FOLDER.glob("*.po")} == set(TRANSLATED)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda catalogue: catalogue.delete("Player {seat}"), "missing"),
        (lambda catalogue: setattr(catalogue["Player {seat}"], "string", ""), "missing"),
        (lambda catalogue: catalogue["Player {seat}"].flags.add("fuzzy"), "missing"),
        (lambda catalogue: catalogue.add("No code says this", "Nein"), "stale"),
        (lambda catalogue: setattr(catalogue["Player {seat}"], "string", "Spieler {platz}"), "other blanks"),
        (lambda catalogue: setattr(catalogue["Player {seat}"], "string", "Spieler {seat} }"), "other blanks"),
        (lambda catalogue: setattr(catalogue["{count} open"], "string", ("offen",)), "not 2 plural forms"),
    ],
)
def test_a_spoilt_catalogue_is_found_out(spoil, fault):
    catalogue = deepcopy(made_up_catalogue())
    spoil(catalogue)
    (found,) = faults(catalogue, SOURCE)
    assert found.startswith(fault)


def calls():
    for path in (ROOT / "pyapp").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in CALLS:
                yield path.relative_to(ROOT).as_posix(), node


def test_a_message_that_is_given_blanks_is_given_just_its_own():
    for path, call in calls():
        if call.keywords and all(one.arg for one in call.keywords):
            message = call.args[0 if call.func.id == "_" else 1].value
            named = {part.partition("}")[0] for part in message.replace("{{", "").split("{")[1:]}
            assert named - {"count"} == {one.arg for one in call.keywords} - {"count"}, f"{path}:{call.lineno}"


def test_the_table_of_abilities_is_that_of_the_catalogues():
    assert ABILITIES.read_text() == abilities_module(), "run make catalogues"


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_usual_ability_matches_a_character_saved_in_any_language(language):
    local = {message.id: message.string for message in read(language) if message.context == "ability"}
    for ability in ("Muscle", "Balance", "Fitness", "Strength", "Stealth", "Perception", "Theft"):
        spellings = [
            ability,
            local[ability].upper(),
            *(word for word, one in IN_ENGLISH.items() if one == ability.lower()),
        ]
        for spelling in spellings:
            assert Character("Ayla", ((spelling, "7"),)).score(local[ability]) == "7"
    assert Character("Ayla", ((local["Strength"], "15"),)).modifier("STR") == 2


@pytest.mark.parametrize(
    "line",
    [
        "FUE 18, DES 12, CON 14, CAR 8",
        "FOR 18, DEX 12, CON 14, SAG 9",
        "STÄ 18, GES 12, KON 14",
        "Sila 18, Obratnost 12",
    ],
)
def test_a_pasted_stat_block_in_another_language_gives_its_modifiers(line):
    (character,) = pasted(f"Paco: {line}").characters
    assert [character.modifier(ability) for ability in ("Strength", "Destreza", character.scores[0][0])] == [4, 1, 4]


def test_an_english_ability_that_is_a_word_elsewhere_is_not_merged_away():
    (kim,) = pasted("Kim: Force 3, Strength 15, STA 7").characters
    assert [kim.score(ability) for ability in ("Force", "Strength", "STA")] == ["3", "15", "7"]
    assert Character("Kim", (("Strength", "15"),)).with_scores((("Force", "3"),)).score("Strength") == "15"


def test_a_backup_leaves_the_language_behind():
    tab = storage()
    tab.settings.set("lang", "de")
    assert json.loads(finish(export(tab)))["settings"] == {}
