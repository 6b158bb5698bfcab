"""Blocks as books, web pages and tools print them. The creatures are made up."""

import json
import random

import pytest
import yaml

from pyapp.formats.library.characters import character_fields, read_character
from pyapp.text.refusal import Refusal
from tests.formats.pasting.pasted import groups, left_out, read, scores

TOAD = {"STR": "15", "DEX": "8", "WIS": "11", "Stealth": "3"}
TOADS = {
    "markdown": """## Mire Toad
*Large beast, unaligned*

- **Armor Class** 12 (natural armor)
- **Speed** 20 ft., swim 40 ft. (in mud)

| STR | DEX | WIS |
|:-:|:-:|:-:|
| 15 (+2) | 8 (−1) | 11 (+0) |

**Saving Throws** Dex +1

**Skills** Stealth +3

**Challenge** 1/2 (100 XP)
### Actions
***Bite.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft., one target. *Hit:* 7 (1d10 + 2) damage.""",
    "quoted": "> ## Mire Toad\n>|STR|DEX|WIS|\n>|:-:|:-:|:-:|\n>|15 (+2)|8 (-1)|11 (+0)|\n> - **Skills** Stealth +3",
    "book": "Mire Toad\nLarge beast, unaligned\nSTR DEX WIS\n15 (+2) 8 (-1) 11 (+0)\nSaving Throws DEX +1\n"
    "Skills Stealth +3\nSenses darkvision 30 ft., passive Perception 10\nIt can cast these spells once a day:",
    "web page": "Mire Toad\nSpeed\n20 ft.\nSTR\n15 (+2)\nDEX\n8\n(-1)\nWIS\n11 (+0)\nSkills\nStealth +3",
    "with saves": "Mire Toad\nMOD SAVE MOD SAVE\nStr 15 +2 +2 Dex 8 −1 +1\nWis 11 +0 +0\nImmunities Poison\n"
    "Skills Stealth +3",
    "html": "### Mire Toad\n<table>\n<tr><th></th><th></th><th>MOD</th><th>SAVE</th></tr>\n"
    "<tr><td><b>STR</b></td>\n<td>15</td><td>+2</td><td>+2</td><td>DEX</td><td>8</td><td>-1</td><td>+1</td></tr>\n"
    "<tr><td>WIS</td><td>11</td></tr></table>\n**Skills** Stealth +3<br>",
    "own table": "# Mire Toad\n|Stat|Score|Mod|\n|-|-|-|\n|STR|15|+2|\n|DEX|8|-1|\n|WIS|11|+0|\n\nSkills: Stealth +3",
    "rated": "Mire Toad CR 1/2\nXP 200\nN Large animal\nSTATISTICS\nStr 15, Dex 8, Wis 11\nSkills Stealth +3",
    "percentile": "Mire Toad, 12, lurker\nSTR 15 DEX 8 WIS 11\nCombat\nStealth 3% (1/0), damage 1D3",
    "dashes": "Mire Toad\nSTR 15 [50]; DEX 8; WIS 11.\nSkills: Swimming-14; Stealth 3.",
    "labelled": "Name: Mire Toad\nClass: Lurker\nStrength: 15 (+2)\nDexterity: 8\nWisdom = 11\nSkills: Stealth +3",
    "notes": "Mire Toad (Jo) – pet. Strength 15, Dex 8, Wis 11, Stealth 3",
    "copies": "Mire Toad x4: STR 15, DEX 8, WIS 11, Stealth 3",
    "brackets": "Mire Toad (STR 15, DEX 8, WIS 11, Stealth 3)",
    "infobox": "{{Beast\n| name = [[Toads|Mire Toad]]\n| status = Alive\n| str = 15 (+2)\n| dex = 8\n| wis = 11\n"
    "| skills = Stealth +3\n}}",
    "api": json.dumps(
        {
            "name": "Mire Toad",
            "xp": 100,
            "strength": 15,
            "dexterity": 8,
            "wisdom": 11,
            "proficiencies": [
                {"value": 1, "proficiency": {"name": "Saving Throw: DEX"}},
                {"value": 3, "proficiency": {"name": "Skill: Stealth"}},
            ],
            "actions": [{"name": "Bite", "attack_bonus": 4}],
        },
        indent=1,
    ),
    "actor": json.dumps(
        {
            "name": "Mire Toad",
            "system": {
                "abilities": {"str": {"value": 15}, "dex": {"value": 8}, "wis": {"value": 11}},
                "skills": {"stealth": {"total": 3, "value": 1, "ability": "dex"}},
            },
        }
    ),
    "fenced": "```statblock\nname: Mire Toad\nstats: [15, 8, 9, 2, 11, 3]\nsaves:\n  - dexterity: 1\n"
    "skillsaves:\n  - stealth: 3\nactions:\n  - name: Bite\n    attack_bonus: 4\n```",
    "yaml": "- name: Mire Toad\n  stats:\n    str: 15\n    dex: 8\n    wis: 11\n  skills:\n    stealth: 3",
}
HABITS = {
    "clean": str,
    "windows": lambda text: text.replace("\n", "\r\n"),
    "capitals": str.upper,
    "small letters": str.lower,
    "empty rows": lambda text: text.replace("\n", "\n\n"),
    "hard spaces": lambda text: text.replace(" ", "\u00a0"),
    "title": lambda text: f"Session 12 notes\n\n{text}",
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("shape", TOADS)
def test_a_block_reads_the_same_in_every_shape(shape, habit):
    (toad,) = read(HABITS[habit](TOADS[shape])).characters
    assert toad.name.title() == "Mire Toad"
    assert {ability: toad.score(ability) for ability in TOAD} == TOAD


@pytest.mark.parametrize("shape", TOADS)
def test_a_second_monster_is_its_own_and_nothing_is_in_doubt(shape):
    second = TOADS[shape].replace("Mire Toad", "Fen Newt").replace("15", "6")
    cast = read(f"{TOADS[shape]}\n\n{second}")
    assert [(one.name, one.score("STR")) for one in cast.characters] == [("Mire Toad", "15"), ("Fen Newt", "6")]
    assert cast.guesses + cast.left_out == []


@pytest.mark.parametrize("shape", ["markdown", "book", "api", "fenced"])
def test_a_saving_throw_is_an_ability_of_its_own(shape):
    (toad,) = read(TOADS[shape]).characters
    assert toad.score("Dex save") or toad.score("Dexterity save") == "1"


def test_dice_keep_their_plus_and_lose_a_remark():
    assert scores("Cat\nAttributes: Smarts d6 (A), Strength d12+2\nPace: 8; Parry: 6") == {
        "Cat": {"Smarts": "1d6", "Strength": "1d12+2", "Pace": "8", "Parry": "6"}
    }


def test_a_degree_of_training_is_no_score():
    actor = {"name": "Imp", "system": {"abilities": {"str": 6}, "skills": {"ste": {"value": 1, "ability": "dex"}}}}
    assert scores(json.dumps(actor)) == {"Imp": {"STR": "6"}}


def test_a_note_is_named_by_the_heading_under_its_front_matter():
    assert scores("---\ntags: [npc]\nstrength: 14\n---\n# Odile\nShe is tall.") == {"Odile": {"Strength": "14"}}


def test_one_of_the_six_that_is_no_number_is_named():
    assert [text for _, text, _ in left_out('{"name": "Imp", "str": "high", "dex": 3}')] == ["Imp: STR high"]


@pytest.mark.parametrize("seed", range(10))
def test_whatever_is_read_from_mangled_blocks_can_be_saved(seed):
    chance = random.Random(seed)
    marks = [*"\n\t,;:|()*#-=[]{}d1 .", "\n\n", "<table>", "</tr>", "\u200b", "\ud83d", "Name", "Guard 1", ""]
    for _ in range(60):
        letters = list("\n".join(chance.sample(list(TOADS.values()), 2)))
        for _ in range(chance.randint(1, 12)):
            letters[chance.randrange(len(letters))] = chance.choice(marks)
        try:
            characters = read("".join(letters)).characters
        except Refusal:  # such as JSON with a slip
            continue
        for character in characters:
            assert read_character(character_fields(character)) == character


def test_keys_above_records_are_their_groups_and_names():
    text = '{"Party": [{"name": "Ayla", "wits": 9}], "Foes": {"Orc": {"Wits": 3}}}'
    assert groups(text) == {"Ayla": "Party", "Orc": "Foes"}


def test_a_strip_with_a_score_missing_is_named_and_not_shifted():
    text = "Toad\nHP 9\nSTR DEX WIS\n15 11"
    assert scores(text) == {"Toad": {"HP": "9"}}
    assert [line for line, _, _ in left_out(text)] == [3]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[{"name": "Ayla",\n "wits": 9', "cut short or has a slip, in line 2"),
        ("Foes\n```yaml\nname: Ayla\nstats: [1,\n  ]]\n```", "slip, in line 5"),
        ("```yaml\nname: Ayla\nwits: 9\nname: Bo\n```", "twice"),
        ("{{PC\n| name = Ayla", "no end"),
        ('{"characters": [{"name": "Ayla", "stat1": "Wits", "score1": "9"}]}', "Backup"),
        ('{"a":' + "[" * 100_000, "JSON"),
        ("```yaml\na0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "reference"),
    ],
    ids=lambda value: value[:20],
)
def test_a_document_that_cannot_be_read_is_refused_by_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


@pytest.mark.parametrize("seed", range(20))
def test_any_party_comes_back_from_blocks_json_and_yaml(seed):
    chance = random.Random(seed)
    names = chance.sample(["Ayla", "Old Tom", "Éowyn", "龍", "D'Arcy", "Mary-Sue", "Fen Hound", "No"], 4)
    abilities = chance.sample(["Muscle", "Spot Hidden", "DEX", "Défense", "Stealth", "Lore"], 3)
    party = {name: {one: chance.choice(["0", "7", "-3", "99", "2d6+1"]) for one in abilities} for name in names}
    records = [{"name": name, **theirs} for name, theirs in party.items()]
    gap, mark = chance.choice(["\n", "\n\n"]), chance.choice([" ", ": ", " = ", "\t"])
    blocks = gap.join("\n".join([name, *map(mark.join, theirs.items())]) for name, theirs in party.items())
    for text in (blocks, json.dumps(records), json.dumps(party, indent=2), yaml.dump(records, sort_keys=False)):
        assert scores(text) == party, text
