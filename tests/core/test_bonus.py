import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyapp.core.bonus import Modifier, parse_bonus, spell_bonus, spell_modifiers
from pyapp.formats.contests.result_links import result_link, shared_result
from pyapp.formats.contests.spreadsheet import history_csv
from pyapp.formats.setups.links import fragment, parse
from pyapp.formats.values import bonus
from pyapp.text.bonuses import brought
from pyapp.text.refusal import Refusal
from tests.shortcuts import finish, loaded, played, setup_of, storage

WOUNDED = "rule=contest&score1=5&bonus1=-2[Wounded]+3[Helped]+1d4&score2=5"
LABELS = st.text(st.characters(categories=["L", "N", "P", "S"], exclude_characters="[]［］"), max_size=30)
AMOUNTS = st.sampled_from(["+3", "-2", "+12", "+1d4", "-1d6", "+2d6kh1"])


def test_modifiers_add_up_also_where_a_link_has_made_each_plus_a_space():
    found = setup_of(WOUNDED).at(1).bonus
    assert found.modifiers == (("-2", "Wounded"), ("+3", "Helped"), ("+1d4", ""))
    assert (found.number, found.dice.span()) == (1, (1, 4))


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        ("−2 [ Badly   hurt ] + d4", "-2[Badly hurt]+1d4"),
        ("[Bless] 1d4", "+1d4[Bless]"),
        ("3+3+0", "+3+3"),
        ("2[]", "+2"),
        ("1[d20 – or 5, 6]", "+1[d20 – or 5, 6]"),
        ("{1d4[a],1d6}kh1[b]", "+{1d4,1d6}kh1[a b]"),
    ],
)
def test_a_label_goes_with_its_term_however_it_is_typed(typed, spelled):
    assert spell_bonus(bonus(typed, "bonus", "bonus1")) == spelled


@given(st.lists(st.builds(Modifier, AMOUNTS, LABELS), min_size=1, max_size=8))
def test_any_modifiers_come_back_from_a_link_as_they_were(modifiers):
    typed = parse(fragment({"bonus1": spell_modifiers(modifiers)}))["bonus1"]
    assert bonus(typed, "bonus", "bonus1").modifiers == tuple(modifiers)


@pytest.mark.parametrize(
    ("typed", "limit"), [(f"1[{'x' * 31}]", "30"), ("+1" * 51, "100"), (f"+1[{'x' * 30}]" * 15, "500")]
)
def test_each_limit_is_named(typed, limit):
    with pytest.raises(Refusal, match=limit):
        bonus(typed, "bonus", "bonus1")


def test_labels_do_not_count_towards_the_limit_on_notation_but_such_a_link_needs_version_3():
    typed = f"+1[{'x' * 30}]" * 6
    assert parse_bonus(typed).number == 6
    assert [parse(fragment({"bonus1": one}))["v"] for one in (typed, "+1[x]")] == ["3", "2"]


def test_labels_stay_with_the_contest_in_the_history_the_csv_and_a_result_link():
    history = storage().history
    contest = history.add(played(WOUNDED, loaded(1, 2, 3, 4, 5)))
    assert brought(contest.setup(), 1) == "5 −2 (Wounded) +3 (Helped) +1d4"
    assert shared_result(parse(result_link(contest))).setup == contest.setup()
    sheet = finish(history_csv(history.each()))
    assert ',5,1,0,"[1 2 3]"' in sheet
    assert "'-2[Wounded]+3[Helped]+1d4" in sheet
