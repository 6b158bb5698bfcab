import random
import subprocess
import sys

import pytest
from hypothesis import given

from pyapp.core.bonus import NO_BONUS, parse_bonus, spell_bonus
from pyapp.core.dice.notation import spell
from pyapp.core.dice.parser import parse
from pyapp.core.faults import Fault
from pyapp.text.faults import refusal_for
from pyapp.text.notation import in_words
from tests.core.strategies import notations, text_of


@pytest.mark.parametrize(
    ("standard", "spellings"),
    [
        (
            "2d6+1d8-1",
            ["2D6 + D8 − 1", "/r 2d6+1d8-1", "/roll 2d6 [axe] d8[fire] +-1", "２ｄ６＋ｄ８－１", "2d6 1d8-1"],
        ),
        ("1d20+3", ["d20+1+2", "3+d20", "\u200ed20\u00a0+ 3", "d20 3", "/rd20+3"]),
        ("1d100", ["d%", "D100"]),
        ("4dF", ["4df"]),
        ("3d6+2", ["3D+2", "3d 2", "3d6kh3+2"]),
        ("4d6kh3", ["4d6k3", "4d6dl1", "4d6dl", "4d6pl1", "4d6 KH3", "4ddl"]),
        ("2d20kl1", ["2d20kl", "2d20dh", "2d20ph1"]),
        ("2d20kh1+3", ["2d20kh 3"]),
        ("2d6!", ["2d6x", "2d6!!", "2d6 !"]),
        ("2d6!+2", ["2d6x 2"]),
        ("5d10!!kh3", ["5d10k3!!"]),
        ("2d6ro<=1", ["2d6ro1", "2d6 ro ≤ 1"]),
        ("6d6cs>=5", ["6d6>=5", "6d6t5", "6d6 cs >= 5", "6d6≥5"]),
        ("6d6!cs>=5", ["6d6xt5"]),
        ("{1d8!,1d6!}kh1", ["{d8!, d6!}kh", "{ d8x , d6x } k1", "{d8!,d6!}dl1"]),
        ("{1d20,10}kh1", ["{d20,10}k"]),
        ("-1d4", ["−d4"]),
        ("2d6+1", ["2W6+1", "2w6 + 1", "2W+1", "2k6+1", "2K6+1", "/r 2k6 1"]),
        ("1d20", ["1W20", "W20", "1k20", "k20"]),
        ("4d6kh3", ["4k6k3", "4W6kh3"]),
        ("8d6kh6", ["8d6k6", "8d6 k6"]),
        ("2d20cs<=12", ["2d20<=12", "2d20 cs ≤ 12", "2d20 tl12"]),
        ("5d10cs>=6f1", ["5d10 t6 f1", "5d10 f1 t6", "5d10>=6f1"]),
        ("4d6+6", ["6 4d6", "/roll 6+4d6"]),
        ("4d6+1d4", ["4d6 d4", "4d6 1d4"]),
        ("{1d20+5}", ["{d20+5}kh1"]),
        ("1d066", ["d066"]),
    ],
)
def test_each_way_to_type_the_same_dice_reads_the_same(standard, spellings):
    assert [spell(parse(text)) for text in (standard, *spellings)] == [standard] * (1 + len(spellings))


@pytest.mark.parametrize(
    ("text", "part", "says", "fixes"),
    [
        ("6d6>4", ">4", "disagree", ["6d6cs>=4", "6d6cs>=5"]),
        ("6d6!>5", "!>5", "explode on all those", ["6d6!cs>=5", "6d6!cs>=6"]),
        ("1d10x>=9", "x>=9", "explode on all those", ["1d10xcs>=9"]),
        ("3d6!>=5", "!>=5", "and count", ["3d6!cs>=5"]),
        ("3d6!! >= 6+1", "!! >= 6", "and add", ["3d6!!cs>=6+1", "3d6!!+1"]),
        ("3d6!<=2", "!<=2", "explode on all those", ["3d6!cs<=2"]),
        ("{2d20}kh1", "{2d20}kh1", "single die", ["2d20", "2d20kh1"]),
        ("{4d6+3d8}kh1+2", "{4d6+3d8}kh1", "sum of all", ["4d6+3d8+2", "{4d6kh1,3d8kh1}kh1+2"]),
        ("d20-{2d4+1}kl", "{2d4+1}kl", "sum of all", ["d20-{2d4+1}", "d20-{2d4kl1+1}"]),
        ("{2d6+d8}kh2", "{2d6+d8}kh2", "single dice", ["{1d6,1d6,1d8}kh2"]),
        ("4d6 d2", "d2", "add a die or drop", ["4d6+d2", "4d6 dl2"]),
        ("4d6[str]d2+1", "d2", "add a die or drop", ["4d6[str]+d2+1", "4d6[str]dl2+1"]),
        ("4d6 d1", "d1", "drop", ["4d6 dl1"]),
        ("/roll 6 4d6", "6", "sets", ["/roll 6+4d6"]),
        ("d66", "d66", "two d6 read as digits", ["d066"]),
        ("W66+2d66", "W66", "66 sides", ["d066+2d066"]),
        ("1d20cs>19+5", "cs>19", "marks criticals", ["1d20+5 [cs>19]", "1d20cs>=20+5"]),
        ("1d20cs>19cf<2+5", "cs>19", "marks criticals", ["1d20+5 [cs>19cf<2]"]),
        ("6k3", "6k3", "Czech", ["6d3", "6d10!!kh3"]),
        ("6k6+1", "6k6", "Czech", ["6d6+1", "6d10!!kh6+1"]),
        ("2k7", "2k7", "Czech", ["2d7"]),
        ("3d6cs>=", "cs>=", "what to count", []),
        ("5d10f1", "f1", "needs higher faces", []),
        ("5d10cs<=3f1", "f1", "needs higher faces", []),
        ("5d10cs>=1f1", "f1", "needs higher faces", []),
        ("5d10t6f2", "f2", "Only 1s", []),
        ("3d6e5", "e5", "explode", []),
        ("2d6ro<3", "ro<3", "disagree", ["2d6ro<=3", "2d6ro<=2"]),
        ("6d6<3", "<3", "disagree", ["6d6cs<=3", "6d6cs<=2"]),
        ("6d6cs5", "cs5", "what to count", ["6d6 [cs5]", "6d6cs>=5"]),
        ("2d6r1+2", "r1", "rerolls", ["2d6ro<=1+2"]),
        ("2d6ro2", "ro2", "rerolls", ["2d6ro<=2"]),
        ("3d6e6", "e6", "explode", ["3d6!"]),
        ("5d10!kh3", "!", "with keeping", ["5d10!!kh3"]),
        ("d1!", "d1", "2 to 100 sides", []),
        ("2d101", "2d101", "2 to 100 sides", []),
        ("2d6kh3", "kh3", "more than the 2 rolled", []),
        ("4d6dl4", "dl4", "leaves nothing", []),
        ("4d6d1", "d1", "drop", ["4d6dl1"]),
        ("2d6*2", "*2", "multiply", []),
        ("2d6x2", "x2", "multiply", []),
        ("2d6+", "+", "not finished", []),
        ("2d6+1.5", ".5", "whole number", []),
        ("d20+str", "str", "cannot read “str”", []),
        ("d6²", "²", "cannot read", []),
        ("0d6", "0d6", "no dice", []),
        ("20d6+11d4", "11d4", "more than 30 dice", []),
        ("d6+1000", "1000", "999", []),
        ("4dF!", "!", "do not explode", []),
        ("d6ro<=6", "ro<=6", "not all", []),
        ("3d6cs>=7", "cs>=7", "does not have", []),
        ("3d6k2k1", "k1", "again", []),
        ("{d8,d6}", "}", "which of the group", ["{d8,d6}kh1", "{d8,d6}kl1"]),
        ("{d8,d6", "", "never closed", ["{d8,d6}kh1"]),
        ("{d8,{d6,d4}k}k", "{", "inside another", []),
        ("{d100,d100,d100}kh2", "kh2", "250 sides", []),
        ("d6" + "+1" * 50, "+1", "the limit is 100", []),
        (" ", "", "Enter some dice", []),
    ],
)
def test_a_mistake_is_pointed_at_with_its_likely_fixes(text, part, says, fixes):
    with pytest.raises(Fault) as refused:
        parse(text)
    facts, message = refused.value.facts, str(refusal_for(refused.value, "roll1"))
    assert (facts["text"][facts["start"] : facts["stop"]], list(facts["fixes"])) == (part, fixes)
    assert says in message
    assert all(fix in message for fix in fixes)


@pytest.mark.parametrize(
    ("text", "spelled"),
    [
        ("", ""),
        ("0", ""),
        (" 3", "+3"),
        ("+2+1", "+2+1"),
        (" 2 1", "+2+1"),
        ("−２", "-2"),
        ("d4", "+1d4"),
        ("2-1d4", "+2-1d4"),
    ],
)
def test_a_bonus_is_a_sum_of_numbers_and_dice(text, spelled):
    bonus = parse_bonus(text)
    assert (spell_bonus(bonus), bool(bonus), parse_bonus(spelled)) == (spelled, bool(spelled), bonus)
    assert bool(bonus) or bonus == NO_BONUS


@pytest.mark.parametrize("text", ["12.5", "12,5", "1e3", "abc", "18/00", "--2", "1 000", "999+1", "-"])
def test_a_bonus_that_is_no_whole_number_is_refused(text):
    with pytest.raises(Fault):
        parse_bonus(text)


@given(notations)
def test_the_standard_spelling_reads_back_the_same(notation):
    read = parse(text_of(notation))
    assert parse(spell(read)) == read


def test_short_forms_that_fill_the_limit_can_still_be_stored():
    text = "+".join(["d%"] * 30)
    assert parse(spell(parse(text))) == parse(text)
    assert parse_bonus(spell_bonus(parse_bonus(f"{text}+2"))) == parse_bonus(f"{text}+2")


PIECES = (
    *("d", "D", "%", "F", "!", "!!", "x", "k", "kh", "kl", "dl", "ph", "ro", "r", "e", "t", "cs", "<=", ">=", "<", ">"),
    *("0", "1", "2", "6", "20", "100", "999", "9" * 40, "+", "-", " ", "{", "}", ",", "[", "]", "/r", "*", ".", "{0}"),
    *("w", "66", "f1", " d2", "tl", "}k", "/roll 6 ", "cs>"),
    *("2d6", "d20", "4dF", "+d8", "３", "−", "\u200e", "²", "İ", "🎲", "\ud83d", "\n", "\0"),
)


def check_refusal(fault):
    assert str(refusal_for(fault)).endswith(".")
    assert all(parse(fix) for fix in fault.facts["fixes"])


def fuzz(rounds):
    chooser, read = random.Random(7), 0
    for _ in range(rounds):
        text = chooser.choice(["", "3d6", "{d6,d8", "{2d6"]) + "".join(chooser.choices(PIECES, k=chooser.randrange(7)))
        try:
            notation = parse(text)
        except Fault as fault:
            check_refusal(fault)
        else:
            assert parse(spell(notation)) == notation, text
            assert in_words(notation)
            read += 1
    assert read > rounds / 20
    for text in ("9" * 5_000_000, "{" * 100, "[" * 100, " " * 98 + "d", "9" * 48 + "d" + "9" * 48, "d2!+" * 25):
        with pytest.raises(Fault):
            parse(text)


def test_any_text_is_read_or_refused_under_a_cap_on_time_and_memory():
    caps = (
        "import resource as r; r.setrlimit(r.RLIMIT_CPU, (30, 30)); r.setrlimit(r.RLIMIT_DATA, (400 << 20, 400 << 20))"
    )
    subprocess.run(
        [sys.executable, "-c", f"{caps}; import tests.core.dice.test_notation as t; t.fuzz(15_000)"], check=True
    )
