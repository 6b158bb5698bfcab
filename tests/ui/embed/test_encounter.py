import pytest

from pyapp import games
from pyapp.formats.fields import FIELD
from pyapp.table.hiding import dice_tell_the_score
from pyapp.ui.embed.encounter import terms
from tests.shortcuts import link_for, setup_of


@pytest.mark.parametrize(
    ("rule", "tells"),
    [("oac", False), ("contest", False), ("coc", False), ("yze", True), ("v5", True), ("swade", True)],
)
def test_a_pool_or_a_trait_die_would_give_a_hidden_score_away(rule, tells):
    assert dice_tell_the_score(setup_of(link_for(rule, [6, 8])), 2) is tells


def test_every_setting_that_changes_a_result_has_words_for_the_heading():
    for key in ("mode", "need"):
        assert {FIELD[key].default, *terms()[key]} == set(FIELD[key].limit)
    assert set(terms()["tie"]) == {tie for id in games.IDS for tie in games.game(id).rule.ties}
