import csv
import io
import random

import pytest

from pyapp.formats.library.characters import MAX_SCORES, Character, character_fields, read_character
from pyapp.formats.pasting import MAX_TEXT
from pyapp.formats.pasting.namesakes import MAX_CHARACTERS
from pyapp.formats.pasting.reading import MAX_LINE, MAX_LINES
from pyapp.text.refusal import Refusal
from tests.formats.pasting.pasted import groups, left_out, read, understood

AYLA = Character("Ayla", (("Muscle", "14"), ("Wits", "9")))
TROLL = Character("Cave Troll", (("Muscle", "18"), ("Wits", "-1")))

LINES = [
    "Ayla: Muscle 14, Wits 9\nCave Troll: Muscle 18, Wits -1",
    "\ufeff  Ayla : Muscle  14 ,Wits 9.\r\n\r\n\tCave Troll:Muscle +18; Wits −1\r\n",
    "Ayla: Muscle 14 Wits 9\rCave Troll: Muscle 18 Wits -1",
    "Ayla: Muscle: 14, Wits: 9\nCave Troll: Muscle=18; Wits = -1",
    "Ayla - Muscle 14, Wits 9\nCave Troll — Muscle 18 / Wits -1",
    "Ayla, Muscle 14, Wits 9\nCave Troll\tMuscle 18\tWits -1",
    "Ayla Muscle 14, Wits 9\nCave Troll Muscle 18 Wits -1",
    "Ayla: Muscle+14. Wits+9.\nCave Troll - Muscle: 18, Wits: -1",
    "Ayla,Muscle,14,Wits,9\nCave Troll,Muscle,18,Wits,-1",
    "Ayla: 14 Muscle, 9 Wits\nCave Troll: Muscle (18) and Wits (-1)",
    "Ayla：Muscle １４，Wits \u200e09\nCave\u00a0Troll: Muscle - 18, Wits -1",
    "- **Ayla**: Muscle 14, Wits 9\n* **Cave Troll:** Muscle 18 | Wits -1",
    "1. [[Ayla]]: Muscle 14%, Wits 9\n2) '''[[Trolls|Cave Troll]]''': Muscle 18 · Wits -1",
    '"Ayla: Muscle 14, Wits 9"\n"Cave Troll: Muscle 18, Wits -1"',
    "Ayla\nMuscle 14\nWits 9\n\nCave Troll\nMuscle: 18, Wits: -1",
    "## Ayla\n\n- Muscle: 14\n- Wits: 9\n\nCave Troll:\n  Muscle 18, Wits -1",
    "Name: Ayla\nMuscle: 14\nWits: 9\nName: Cave Troll\nMuscle: 18\nWits: -1",
]
TABLES = [
    "Name\tMuscle\tWits\nAyla\t14\t9\nCave Troll\t18\t-1\n",
    "\tMuscle\tWits\nAyla\t14\t9\nCave Troll\t18\t-1",
    "Muscle\tWits\nAyla\t14\t9\nCave Troll\t18\t-1",
    "Name,Muscle,Wits\n,,\nAyla,14,9\n\nCave Troll,18,-1\n,,\n",
    'sep=;\n"Name";"Muscle";"Wits"\n"Ayla";"14,0";"9,0"\n"Cave Troll";"18,0";"-1,0"',
    ",,,,\n,Hero, Muscle , Wits,\n,Ayla, 14.0, 9,\n,Cave Troll, 18, '-1,",
    "#,Muscle,Name,Wits\n1,14,Ayla,9\n2,18,Cave Troll,-1",
    ",Hero,Muscle,Wits\n0,Ayla,14,9\n1,Cave Troll,18,-1",
    "Name,Muscle,Wits\nAyla,14,9\nName,Muscle,Wits\nCave Troll,18,-1",
    "Name,Muscle\nAyla,14\nCave Troll,18\n\nWho,Wits\nAyla,9\ncave troll,-1",
    "Name,Ability,Score\nAyla,Muscle,14\n,Wits,9\nCave Troll,Muscle,18\nCave Troll,Wits,-1",
    "Ability,Ayla,Cave Troll\nMuscle,14,18\nWits,9,-1",
    "Name        Muscle  Wits\n----------  ------  ----\nAyla        14      9\nCave Troll  18      -1",
    "| Name | Muscle | Wits |\n|:--|--:|:-:|\n| **Ayla** | 14 | 9 |\n| [Cave Troll](troll.md) | 18 | -1 |",
    "Name | Muscle | Wits\n--- | --- | ---\nAyla | 14 | 9\nCave Troll | 18 | -1",
    "^ ^ Muscle ^ Wits ^\n^ [[pcs:ayla|Ayla]] | 14 | 9 |\n^ //Cave Troll// |  18  |  -1 |",
    '{| class="wikitable"\n! Name!!Muscle!!Wits\n|-\n| [[Ayla]] || 14 || 9\n|-\n| Cave Troll || 18 || &minus;1\n|}',
    '{|\n|-\n! scope="col"|Name\n! Muscle\n! Wits\n|-\n! Ayla\n| 14\n|\n9\n|-\n|Cave<br>Troll\n|18\n|align=left|-1',
    "Name,Muscle,Wits\nAyla,14,9\nCave\tTroll,18,-1",
    'Name\tMuscle\tWits\nAyla\t14\t9\n"Cave\nTroll"\t18\t-1',
    "Name,Muscle,Wits\nAyla,14,9\nCave Troll: Muscle 18, Wits -1",
    "Ayla: Muscle 14, Wits 9\nName;Muscle;Wits\nCave Troll;18;-1",
]


@pytest.mark.parametrize("text", LINES + TABLES)
def test_a_list_reads_the_same_however_it_is_kept(text):
    assert understood(text) == ([AYLA, TROLL], [])


@pytest.mark.parametrize("title", ["Our campaign", "Our campaign,,\n,,", "Cast, 2026\n", "# Cast", "Cast\nSeason 2\n"])
@pytest.mark.parametrize("corner", ["Name", ""])
def test_a_title_above_the_header_is_named_and_changes_nothing(title, corner):
    found = read(f"{title}\n{corner},Muscle,Wits\nAyla,14,9\nCave Troll,18,-1")
    assert found.characters == [AYLA, TROLL]
    assert [*found.passed_over, *found.left_out][0].line.number == 1


@pytest.mark.parametrize(
    "text",
    [
        "Party\nAyla: Wits 9\nBorin: Wits 8\n\nGate 2:\nGuard: Wits 7",
        "Our campaign\n\n## Party\nAyla: Wits 9\nBorin: Wits 8\n=== Gate 2 ===\nGuard: Wits 7",
        "[Party]\nAyla: Wits 9\nBorin: Wits 8\nGroup: Gate 2\nGuard: Wits 7",
        "# Party\n## Ayla\nElf ranger\nWits 9\n## Borin\nWits 8\n# Gate 2\n## Guard\nWits 7",
        "Name: Ayla\nGroup: Party\nWits: 9\nName: Borin\nWits: 8\nGroup: Party\n\nGroup: Gate 2\nName: Guard\nWits: 7",
        "Cast\nName,Group,Wits\nAyla,Party,9\nBorin,Party,8\nGuard,Gate 2,7",
        "Team\tName\tWits\nParty\tAyla\t9\n\tBorin\t8\nGate 2\tGuard\t7",
        "Name,Wits\nParty,\nAyla,9\nBorin,8\nGate 2,\nGuard,7",
        "Party\nName,Wits\nAyla,9\nBorin,8\n\nGate 2\nName,Wits\nGuard,7",
        "^ Group ^ Name ^ Wits ^\n| Party | Ayla | 9 |\n| ::: | Borin | 8 |\n| Gate 2 | Guard | 7 |",
        "{|\n!Name!!Wits!!Group\n|-\n|Ayla||9||rowspan=2|Party\n|-\n|Borin||8\n|-\n|Guard||7||Gate 2\n|}",
        "{|\n|+ Party\n!Name!!Wits\n|-\n|Ayla||9\n|-\n|Borin||8\n|}\n"
        '{|\n!Name!!Wits\n|-\n!colspan="2"|Gate 2\n|-\n|Guard||7',
    ],
)
def test_groups_come_from_a_column_or_from_headings(text):
    assert groups(text) == {"Ayla": "Party", "Borin": "Party", "Guard": "Gate 2"}


def test_one_heading_is_a_group_unless_it_stands_as_a_title_does():
    assert groups("Party\nAyla: Wits 9") == groups("## Party\n\n|Name|Wits|\n|Ayla|9|") == {"Ayla": "Party"}
    assert groups("Our campaign\n\nAyla: Wits 9") == {"Ayla": ""}


def test_an_empty_group_cell_is_no_group():
    assert groups("Name,Group,Wits\nAyla,Party,9\nTroll,,3") == {"Ayla": "Party", "Troll": ""}


def test_abilities_of_several_words_are_not_taken_for_names():
    found = read("Ayla\nSpot Hidden 5, Dodge 3\nLong Sword 2\nShort Sword 1\nBo\nSpot Hidden 4, Dodge 2").characters
    assert [(one.name, len(one.scores)) for one in found] == [("Ayla", 4), ("Bo", 2)]


def test_a_score_can_be_notation():
    (ayla,) = read("Ayla: Fighting d8, Long Sword 2D6 + 1, Luck {d8!,d6!}kh1, Pool 6d6cs>=5, 2nd Sight 3").characters
    assert ayla.scores == (
        ("Fighting", "1d8"),
        ("Long Sword", "2d6+1"),
        ("Luck", "{1d8!,1d6!}kh1"),
        ("Pool", "6d6cs>=5"),
        ("2nd Sight", "3"),
    )


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=alert(1)>", "=1+1", "Žofie", "龍", "🐉", "עדי", "Goblin 2", "R2-D2", "Jo - the Bold"]
)
def test_a_name_stays_as_typed(name):
    for text in (f"{name}: Wits 9", f"Name\tWits\n{name}\t9"):
        assert understood(text) == ([Character(name, (("Wits", "9"),))], [])


def test_quotes_hold_commas_and_line_breaks_or_belong_to_the_name():
    text = 'Name,"Spot\nHidden"\n"Smith, Jo",50\n"Big" Tom,40\n"Open,30\nLast,x'
    assert [(one.name, one.scores) for one in read(text).characters] == [
        ("Smith, Jo", (("Spot Hidden", "50"),)),
        ('"Big" Tom', (("Spot Hidden", "40"),)),
        ('"Open', (("Spot Hidden", "30"),)),
    ]
    assert left_out(text) == [(6, "Last,x", "It has no score.")]


@pytest.mark.parametrize("score", ["12.5", "12,5", "18/00", "1000", "2d6*2", "1e3", "high", "1d1"])
def test_a_score_that_cannot_be_read_is_named_and_the_others_are_kept(score):
    for text in (f"\nAyla: Muscle 14, Luck {score}, Wits 9", f"Name;Muscle;Luck;Wits\nAyla;14;{score};9\nBo;1;1;1"):
        found = read(text)
        assert found.characters[0] == AYLA
        assert [(left.line.number, left.text) for left in found.left_out] == [(2, f"Ayla: Luck {score}")]


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        ("Ayla: Muscle 14, Wits 9\nThe ogre is said to have a Muscle of 12.", 2, "sentence"),
        ("Ayla: Muscle 14, Wits 9\nBorin", 2, "no score"),
        ("Ayla: Muscle 14\nRemember the rope\nAyla: Wits 9", 2, "a name or a group"),
        ("Ayla: Muscle 14, Wits 9\nBorin 12 8", 2, "side by side"),
        ("Ayla: Muscle 14, Wits 9, wits 12", 1, "The first, 9, is kept"),
        ("Ayla: Muscle 14, Wits 9\nBorin,12,8", 2, "no header"),
        ("Ayla: Muscle 14, Wits 9\n" + "B" * 61 + ": Wits 1", 2, "the limit is 60"),
        ("Name,Muscle,Wits\nAyla,14,9\nSmith, Jo,12,8", 3, "more cells"),
        ("Name,Muscle,Wits\nAyla,14,9\nBorin,(2),", 3, "whole number"),
        ("Name,Muscle,Wits\nAyla,14,9\n,12,8", 3, "Whose scores"),
        ("Name,Muscle,Wits\nAyla,14,9\nTotal,14,9", 3, "sums"),
        ("Name,Muscle,Wits\nCook,strong,dim\nAyla,14,9", 2, "no score"),
        ("Name  Muscle  Wits\nAyla  14      9\nBorin         8", 3, "fewer cells"),
        ("Name,Class,Muscle,Wits,Luck\nAyla,Ranger,14,9,–", 1, "column holds no scores"),
    ],
)
def test_what_is_not_understood_is_named_by_its_line(text, line, why):
    found = read(text)
    assert found.characters == [AYLA]
    assert [left.line.number for left in found.left_out] == [line]
    assert why in found.left_out[0].why


def test_a_lone_name_amid_a_table_is_not_guessed_to_be_a_group():
    text = "Name,Wits\nAyla,9\nCook,\nDog,3"
    assert groups(text) == {"Ayla": "", "Dog": ""}
    assert [line for line, _, _ in left_out(text)] == [3]


def test_a_character_has_up_to_a_hundred_scores():
    abilities = [first + second for first in "ABCEFGHIJKL" for second in "MNOPQRSTUV"][: MAX_SCORES + 1]
    found = read("Ayla: " + ", ".join(f"{ability} 5" for ability in abilities))
    assert len(found.characters[0].scores) == MAX_SCORES
    assert [left.text for left in found.left_out] == [f"Ayla: {abilities[-1]} 5"]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("\n" * (MAX_TEXT + 1), MAX_TEXT),
        ("\n" * MAX_LINES, MAX_LINES),
        ("a" * (MAX_LINE + 1), MAX_LINE),
        ("".join(f"Orc {n}: Wits 1\n" for n in range(MAX_CHARACTERS + 1)), MAX_CHARACTERS),
    ],
    ids=["text", "lines", "line", "characters"],
)
def test_past_a_limit_the_limit_is_named(text, limit):
    with pytest.raises(Refusal, match=f"the limit is {limit:,}"):
        read(text)


def some_characters(chance):
    names = chance.sample(["Ayla", "Old Tom", "Éowyn", "Goblin 2", "龍", "D'Arcy", "Dog", "Mary-Sue", "Orc (big)"], 5)
    abilities = chance.sample(["Muscle", "Spot Hidden", "DEX", "Défense", "Drive (Auto)", "d-Sense"], 3)
    scores = ["0", "7", "-3", "999", "1d8", "2d6+1", "4d6kh3"]
    teams = sorted(chance.choices(["Party", "Night Watch"], k=3))
    return [
        Character(name, tuple((ability, chance.choice(scores)) for ability in abilities), group)
        for name, group in zip(names, ["Crew", "Crew", *teams], strict=True)
    ]


def written(characters, chance):
    rows = [["Name", "Group", *(ability for ability, _ in characters[0].scores)]]
    rows += [[one.name, one.group, *(score for _, score in one.scores)] for one in characters]
    for border in "\t,;":
        file = io.StringIO()
        csv.writer(file, delimiter=border, quoting=chance.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])).writerows(rows)
        yield file.getvalue()
    yield "\n".join(f"| {' | '.join(row)} |" for row in rows)
    yield "{|\n" + "\n|-\n".join("| " + chance.choice([" || ", "\n| "]).join(row) for row in rows) + "\n|}"
    yield "\n".join(f"{one.group}\n{one.name}: {', '.join(map(' '.join, one.scores))}" for one in characters)


@pytest.mark.parametrize("seed", range(30))
def test_any_characters_come_back_from_every_way_of_writing_them(seed):
    chance = random.Random(seed)
    characters = some_characters(chance)
    for text in written(characters, chance):
        assert understood(text) == (characters, []), text


@pytest.mark.parametrize("seed", range(10))
def test_whatever_is_read_from_a_mangled_list_can_be_saved(seed):
    chance = random.Random(seed)
    marks = [*"\n\t,;:|^\"'*#-=[]{}d1 ", "{|", "|}", "|-", "\u200b", "\ud83d", "Name", ""]
    for _ in range(150):
        letters = list(chance.choice(LINES + TABLES))
        for _ in range(chance.randint(1, 8)):
            letters[chance.randrange(len(letters))] = chance.choice(marks)
        try:
            characters = read("".join(letters)).characters
        except Refusal:  # such as JSON that is cut short
            continue
        for character in characters:
            assert read_character(character_fields(character)) == character


@pytest.mark.parametrize("layout", ["Orc: Pool {}, Wits 9", "Orc\nPool: {}\nWits: 9"])
@pytest.mark.parametrize(
    ("typed", "read_as"), [("5d10 t6 f1", "5d10cs>=6f1"), ("4d6 k3", "4d6kh3"), ("2W6 + 1", "2d6+1")]
)
def test_dice_with_spaces_in_them_are_read_whole(layout, typed, read_as):
    assert list(read(layout.format(typed)).characters) == [Character("Orc", (("Pool", read_as), ("Wits", "9")))]
