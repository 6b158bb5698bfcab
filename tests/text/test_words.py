import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyapp import games
from pyapp.core.bonus import parse_bonus
from pyapp.core.dice.parser import parse
from pyapp.core.ties import TIE_BREAKS
from pyapp.text.bonuses import bonus_label, brought
from pyapp.text.chances import percent
from pyapp.text.names import side_name, told_apart
from pyapp.text.notation import in_words
from pyapp.text.ties import TIE_NAMES, tie_explained, tie_label
from pyapp.text.words import folded, same_name
from tests.shortcuts import link_for, setup_of


@pytest.mark.parametrize(
    ("typed", "called"),
    [
        (["", ""], ["Player 1", "Player 2"]),
        (["Ayla", "Goblin", "goblin"], ["Ayla", "Goblin 2", "goblin 3"]),
        (["Imp", "Imp", "Imp 1"], ["Imp 2", "Imp 3", "Imp 1"]),
        (["R2", "R2"], ["R2 (1)", "R2 (2)"]),
        (["שרה", "龍"], ["שרה", "龍"]),
    ],
)
def test_names_are_added_to_only_where_they_need_it(typed, called):
    assert list(told_apart(typed).values()) == called


@given(
    st.lists(st.sampled_from(["", "Imp", "imp", "Imp 1", "Imp 1 (1)", "Player 2", "Player"]), min_size=2, max_size=12)
)
def test_no_two_seats_are_called_alike(typed):
    assert len(set(map(same_name, told_apart(typed).values()))) == len(typed)


def test_a_side_is_called_after_its_first_member():
    setup = setup_of(link_for("oac", [1, 1, 1], mode="sides", side2="a", name1="Ayla", name3="Troll"))
    assert (side_name(setup, "a"), side_name(setup, "b")) == ("Ayla’s side", "Troll")


def test_one_name_typed_two_ways_is_one_person_and_is_found_without_its_accents():
    assert same_name("Éowyn") == same_name(" E\u0301OWYN\u200e") != same_name("Eowyn")
    assert (folded("Éowyn"), folded("Bjørn  O’Łak")) == ("eowyn", "bjorn o'lak")


@pytest.mark.parametrize(
    ("chance", "said"),
    [
        (0, "0%"),
        (0.0004, "<0.1%"),
        (0.004, "0.4%"),
        (297 / 370, "80%"),
        (0.996, "99.6%"),
        (0.9996, ">99.9%"),
        (1, "100%"),
    ],
)
def test_a_chance_is_as_exact_as_it_needs_to_be(chance, said):
    assert percent(chance) == said


def test_what_is_in_doubt_is_never_0_or_100_percent():
    chances = [1e-300, *(n / 20_000 for n in range(1, 20_000)), 1 - 1e-15]
    assert not set(map(percent, chances)) & {"0%", "0.0%", "100%", "100.0%"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("4d6kh3", "four d6, keep the best three"),
        ("2d20kl1+5", "two d20, keep the worst; plus 5"),
        ("2d6+d8-1", "two d6 plus one d8 minus 1"),
        ("4dF", "four Fate dice"),
        ("2d6ro<=2!", "two d6, reroll 2 or less once, each 6 rolls again and adds"),
        ("15d6!t5", "15 d6, each 6 brings one more die, count those of 5 or more"),
        ("3d6t6", "three d6, count the 6s"),
        ("2d20cs<=12", "two d20, count those of 12 or less"),
        ("5d10 t6 f1", "five d10, count those of 6 or more, take one away for each 1"),
        ("d066-{d4+1}", "one 66-sided die minus (one d4 plus 1)"),
        ("{d8,d6+1}kl", "the worse of one d8 and (one d6 plus 1)"),
        ("{d8,d6,d4}kh2", "the best two of one d8, one d6 and one d4"),
    ],
)
def test_notation_is_read_back_in_words(text, words):
    assert in_words(parse(text)) == words


@pytest.mark.parametrize(
    ("text", "label"), [("3", "Small +3"), ("24", "Full +24"), ("-3", "−3"), ("d4+3", "+1d4, Small +3"), ("", "")]
)
def test_an_advantage_goes_by_its_name(text, label):
    assert bonus_label(games.game("contest"), parse_bonus(text)) == label


@pytest.mark.parametrize(
    ("link", "said"),
    [
        (link_for("5e", [-1, 0], stat1="Ride-by", bonus1="-d4", edge1=1), "Ride-by −1 −1d4, Advantage"),
        (link_for("5e", [14, 0], fixed1="meet"), "14, to meet"),
        (link_for("swade", [8, 6], edge1=-1), "d8, Extra"),
        ("rule=dice&roll1=2d6&score1=2&roll2=d6", "2d6 +2"),
    ],
)
def test_what_a_contestant_brought_is_told_in_full(link, said):
    assert brought(setup_of(link), 1) == said


@pytest.mark.parametrize("mode", ["all", "each", "sides"])
def test_every_tie_setting_has_its_words(mode):
    setup = setup_of(link_for("oac", [1, 1, 1], mode=mode))
    assert TIE_NAMES.keys() == TIE_BREAKS.keys()
    assert all(tie_label(tie, setup) and tie_explained(tie, setup).endswith(".") for tie in TIE_BREAKS)


def test_a_tie_setting_names_who_gains_by_it():
    duel, sides = (
        setup_of(link_for("oac", [1, 1], name1="Ayla", name2="Troll", mode=mode)) for mode in ("all", "sides")
    )
    assert (tie_label("actor", duel), tie_label("defender", duel)) == ("Ayla wins ties", "Troll wins ties")
    assert "everyone rolls again" in tie_explained("rolloff", sides)
