import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyapp import games
from pyapp.core.contest import Unfinished
from pyapp.formats.fields import FIELDS
from pyapp.formats.setups.form import read_form, rematch_fields, setup_fields
from pyapp.formats.setups.links import parse
from pyapp.text.refusal import Blank, Refusal
from tests.formats.samples import any_setup
from tests.shortcuts import link_for, loaded, played, seeded, setup_of


def problems(fields):
    return {refusal.field: str(refusal) for refusal in read_form(fields).problems.refusals}


def test_keys_left_out_take_their_defaults():
    setup = setup_of("score1=18&score2=10")
    assert (setup.rule.id, setup.tie, setup.mode, setup.first, setup.auto) == ("oac", "reroll", "all", 0, None)
    assert [(one.target, one.side) for one in setup.contestants] == [(18, "a"), (10, "b")]


@pytest.mark.parametrize(
    ("link", "seats"), [("", 2), ("score1=1", 2), ("name5=", 5), ("dice12=3", 12), ("colour7=", 2)]
)
def test_seats_run_to_the_highest_one_named(link, seats):
    assert len(read_form(parse(link)).setup.seats) == seats


def test_a_blank_score_is_told_from_a_bad_one():
    bad, blank = read_form(parse("score1=+&score2=abc")).problems.refusals
    assert (type(blank), blank.field, str(blank)) == (Blank, "score1", "Enter the score.")
    assert not isinstance(bad, Blank)


@pytest.mark.parametrize(
    ("link", "blank"),
    [
        ("auto=2", []),
        ("mode=each&auto=1&name3=C", []),
        ("mode=each&auto=2&name3=C", ["score1", "score3"]),
        ("rule=dice&roll1=2d6", ["roll2"]),
        ("rule=dice&roll1=2d6&fixed2=meet", ["score2"]),
    ],
)
def test_only_what_the_contest_needs_must_be_filled_in(link, blank):
    assert list(problems(parse(link))) == blank


@pytest.mark.parametrize(
    "keys",
    [
        *(f"score2={typed}" for typed in ("12.5", "12,5", "1e3", "abc", "18/00")),
        *("bonus1=lots", "rule=chess", "tie=coin", "mode=teams", "auto=3", "auto=0", "auto=yes", "dice1=21", "dice2=x"),
        *("rule=contest&tie=rolloff", "tie=score-rolloff", "edge1=1", "rule=5e&edge1=2", "rule=coc&edge2=3"),
        *(f"rule=house&{key}" for key in ("die=d7", "count=11", "count=0", "scoring=1*1", "best=2", "allfail=win")),
        *("rule=house&ontie=coin", "rule=house&scoring=hits&die=d6&hit=7", "roll1=2d6", "fixed1=near", "side2=c"),
        *("need=most", "first=1", "first=10", "hide=yes", "rule=swade&score2=8&score1=7"),
    ],
)
def test_a_bad_value_gets_one_message_by_its_field_that_names_it(keys):
    field, value = keys.rpartition("&")[2].split("=")
    found = problems(parse(f"score1=9&score2=9&{keys}"))
    assert list(found) == [field]
    assert value in found[field]


def test_every_bad_field_is_reported_at_once_and_the_good_ones_stay():
    fields = parse("name1=Ayla&score1=7&bonus1=x&score2=y&tie=z")
    assert problems(fields).keys() == {"bonus1", "score2", "tie"}
    assert (read_form(fields).setup.at(1).name, read_form(fields).setup.at(1).target) == ("Ayla", 7)


@pytest.mark.parametrize(
    ("field", "limit", "fields_for"),
    [
        ("score1", 999, lambda n: {"score1": str(n)}),
        ("score1", 999, lambda n: {"score1": str(-n)}),
        ("bonus2", 999, lambda n: {"bonus2": str(n)}),
        ("bonus2", 999, lambda n: {"bonus2": str(-n)}),
        ("name1", 60, lambda n: {"name1": "🐉" * n}),
        ("stat1", 60, lambda n: {"stat1": "a" * n}),
        ("house", 60, lambda n: {"rule": "house", "house": "a" * n}),
    ],
)
def test_a_limit_holds_to_the_last_and_is_named_past_it(field, limit, fields_for):
    scores = {"score1": "1", "score2": "1"}
    assert problems(scores | fields_for(limit)) == {}
    for size in (limit + 1, limit * 100):
        message = problems(scores | fields_for(size))[field]
        assert f" {limit:,}" in message
        assert len(message) < 120


@pytest.mark.parametrize("rule", ["yze", "house&count=pool"])
def test_a_pool_holds_30_dice_with_its_bonus(rule):
    assert problems(parse(link_for(rule, [35, 30], bonus1=-5))) == {}
    assert "30" in problems(parse(link_for(rule, [30, 1], bonus1=1)))["score1"]
    assert read_form(parse(link_for(rule, [999, 1], bonus1=999))).setup.at(1).target == 0


def test_a_number_of_endless_digits_gets_a_short_message():
    assert len(problems({"score1": "9" * 100_000})["score1"]) < 120


@pytest.mark.parametrize("typed", ["8", "d8", "D8", "1d8"])
def test_a_trait_die_can_be_typed_as_a_die(typed):
    assert setup_of(link_for("swade", [typed, 6])).at(1).score == 8


def test_half_a_character_in_a_name_is_mended_so_that_the_contest_can_be_stored():
    assert "\ud83d" not in read_form({"name1": "Imp \ud83d"}).setup.at(1).name


KEYS = st.sampled_from([f"{field.key}{seat}" for field in FIELDS for seat in ((1, 2, 3) if field.seat else ("",))])
VALUES = st.sampled_from(["", "0", "1", "6", "-1", "d8", "2d6!", "=9", "4/?", "sides", "each", "meet", "pool", "hits"])


@given(st.sampled_from([*games.IDS, "house"]), st.dictionaries(KEYS, VALUES | st.text(max_size=6), max_size=5))
def test_any_form_is_read_and_then_played_or_refused(rule, fields):
    form = read_form({"rule": rule, "score1": "6", "score2": "8"} | fields)
    try:
        assert form.play(seeded()).winners
    except (Refusal, Unfinished) as why:
        assert str(why)  # noqa: PT017


@pytest.mark.parametrize("seed", range(100))
def test_a_setup_reads_back_from_its_own_fields(seed):
    setup = read_form(any_setup(seed)).setup
    assert read_form(setup_fields(setup)).checked().setup == setup


@pytest.mark.parametrize("tie", ["draw", "actor"])
def test_a_rematch_keeps_all_but_the_ruling(tie):
    link = link_for("contest", [7, 5], bonus1=3, name2="Guard", tie=tie)
    assert read_form(rematch_fields(setup_of(f"{link}&auto=2"))).checked().setup == setup_of(link)


def test_tussle_rolls_for_the_seats_without_real_dice():
    result = played("score1=18&score2=10&dice2=6", loaded(10))
    assert [(face.value, face.entered) for seat in (1, 2) for face in result.faces(seat)] == [(10, False), (6, True)]


def test_a_fault_that_shows_only_in_play_is_put_into_words():
    with pytest.raises(Refusal, match="3") as refused:
        played("score1=18&score2=10&dice1=10,3&dice2=6")
    assert refused.value.field == "dice1"
