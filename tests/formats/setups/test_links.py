import pytest

from pyapp.formats.fields import FIELDS
from pyapp.formats.setups.links import check_link, fragment, parse, shared_fields, spell
from pyapp.formats.setups.seats import seat_count
from pyapp.text.refusal import Refusal
from tests.shortcuts import HOSTILE_NAMES, setup_of


def setup_link(fields):
    return fragment(shared_fields(fields))


@pytest.mark.parametrize("bonus", ["3", "+3", "%2B3", "+2+1"])
def test_a_link_can_be_written_by_hand(bonus):
    setup = setup_of(f"rule=contest&name1=Old Ayla&stat1=Stealth&score1=7&bonus1={bonus}&name2=Žofie&score2=5")
    assert [(one.name, one.stat, one.target) for one in setup.contestants] == [
        ("Old Ayla", "Stealth", 10),
        ("Žofie", "", 5),
    ]


def test_keys_and_ids_ignore_letter_case_but_names_keep_it():
    setup = setup_of("RULE=CoC&Tie=ACTOR&MODE=Each&Name1=McCoy&SCORE1=1&Score2=2")
    assert (setup.rule.id, setup.tie, setup.mode, setup.at(1).name) == ("coc", "actor", "each", "McCoy")
    assert setup_of("rule=HOUSE&die=DF&count=POOL&score1=1&score2=1").rule.die.kind == "dF"


@pytest.mark.parametrize("key", ["utm_source", "fbclid", "flag", "x", "w", "colour7", "from", "ref", "id", "lang", ""])
def test_an_unknown_key_is_ignored(key):
    check_link(f"score1=1&&{key}=2")
    assert setup_of(f"score1=1&score2=2&{key}=3") == setup_of("score1=1&score2=2")


def test_every_key_of_the_table_is_known():
    check_link("&".join(f"{field.key}{'12' * field.seat}=1" for field in FIELDS))
    with pytest.raises(Refusal, match="12 contestants"):
        check_link("fixed13=meet")


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        *[("bonus", "bonus1"), ("Score", "score1"), ("score0", "score1"), ("score02", "score2"), ("roll", "roll1")],
        *[("ties", "tie"), ("rul", "rule"), ("rlue", "rule"), ("mood", None), ("node", "mode"), ("rule1", "rule")],
        *[("scor2", "score2"), ("socre11", "score11"), ("bonus_2", "bonus2"), ("name 3", "name3"), ("embd", "embed")],
        *[("bonsu", "bonus1"), ("score2x", "score2"), ("scorel", "score1")],
    ],
)
def test_a_likely_slip_is_named_with_the_key_that_was_meant(key, meant):
    if meant is None:  # two edits away
        check_link(f"{key}=3")
        return
    with pytest.raises(Refusal, match=f"“{key.lower()}”.*“{meant}”") as refused:
        check_link(f"score1=1&{key}=3")
    assert refused.value.field == "link"


@pytest.mark.parametrize("name", HOSTILE_NAMES)
def test_any_name_travels_whole_in_a_link(name):
    fields = {"name1": name, "score1": "1", "score2": "2"}
    assert parse(setup_link(fields)) == fields
    assert setup_link(fields).isascii()


def test_faces_keep_their_commas():
    assert spell({"dice1": "-1,0"}) == "dice1=-1,0"


def test_a_shared_link_leaves_out_blanks_and_what_belongs_to_this_table():
    fields = parse("rule=contest&tie=&name1=&score1=+7&dice1=2,3&score2=&link=old&thrown2=3&series1=x&side2=a&v=2")
    assert setup_link(fields) == "rule=contest&score1=7"


def test_a_shared_link_keeps_blank_seats():
    assert seat_count(parse(setup_link(parse("score1=7&score2=&score3=&score4=")))) == 4


@pytest.mark.parametrize(
    "keys",
    [
        *(
            "rule=swade",
            "rule=dice",
            "mode=sides",
            "first=2",
            "fixed2=meet",
            "bonus1=1d4",
            "bonus1=2%2B1",
            "title=Gate",
        ),
        *("hide=1", "win=In", "rule=house&throw=2d6", "rule=house&allfail=lowest"),
    ],
)
def test_a_link_says_that_it_is_of_version_2_only_when_it_is(keys):
    assert "v" not in parse(setup_link(parse("rule=CoC&mode=each&bonus1=-2&edge1=1&auto=2&tie=actor")))
    assert parse(setup_link(parse(keys)))["v"] == "2"


def test_a_link_too_long_to_open_is_not_shared():
    with pytest.raises(Refusal, match="8,000"):
        setup_link({f"name{seat}": "🐉" * 60 for seat in range(1, 13)})


@pytest.mark.parametrize(
    ("good", "bad", "named"),
    [
        ("a" * 8000, "a" * 8001, "8,000"),
        ("score12=1", "score13=1", "12"),
        ("v=4", "v=5", "newer"),
        ("v=1", "v=two", "two"),
    ],
    ids=["length", "seats", "version", "no version"],
)
def test_a_links_limit_holds_to_the_last_and_is_named_past_it(good, bad, named):
    check_link(good)
    with pytest.raises(Refusal, match=named):
        check_link(bad)
