import pytest

from pyapp.core.bonus import Modifier
from pyapp.formats.library.characters import Character
from pyapp.formats.setups.form import rematch_fields
from pyapp.games import game
from pyapp.table import amending, bonuses, casting, lasting, links, seats, undo, what_if
from pyapp.table.editing import cleared, ignoring, with_rule
from pyapp.table.picks import Abilities, Picks
from pyapp.text.refusal import Refusal
from tests.table.gm import Gm

WOUND = Modifier("-2", "Wounded")
SMALL, MEDIUM = game("contest").ladder[:2]
DUEL = "rule=contest&name1={}&stat1=Muscle&score1=5&name2=Guard&stat2=Muscle"


def wounded(name="Ayla"):
    return Gm(DUEL.format(name)).do(bonuses.added, [1], [WOUND], lasts=True)


def cast(gm, *names):
    return gm.do(casting.with_cast, Picks(names), Abilities("Muscle", "Muscle"), gm.find)


def bonuses_of(gm):
    return [one.get("bonus") for one in gm.table.contestants]


def test_a_new_modifier_replaces_none_but_an_advantage_replaces_an_advantage():
    gm = wounded().do(bonuses.with_step, 1, SMALL).do(bonuses.added, [1], [Modifier("+1d4"), Modifier("+3", "Helped")])
    assert bonuses_of(gm.do(bonuses.with_step, 1, MEDIUM))[0] == "-2[Wounded]+1d4+3[Helped]+6"
    invoke = game("fate").ladder[-2]
    assert bonuses_of(Gm("rule=fate").do(bonuses.with_step, 1, invoke).do(bonuses.with_step, 1, invoke))[0] == "+2+2"


def test_each_comes_off_by_itself_and_undo_brings_it_back_as_lasting_as_it_was():
    gm = wounded().do(bonuses.with_step, 1, SMALL).do(bonuses.taken_off, 1, 0)
    assert (bonuses_of(gm)[0], lasting.by_name(gm.table)) == ("+3", {})
    assert bonuses_of(cast(cast(gm.reload().do(undo.undone), "Dog", "Rat"), "Dog", "Ayla")) == ["", "-2[Wounded]"]


WAYS_TO_LEAVE = {
    "a new cast": lambda gm: cast(gm, "Dog", "Rat"),
    "a stand-in": lambda gm: gm.do(casting.with_character, 1, "Dog", gm.find),
    "a saved name typed over": lambda gm: gm.type(name1="Dog"),
    "a link": lambda gm: gm.follow("name1=Other&score1=3"),
    "a cleared table": lambda gm: gm.do(cleared),
    "being removed": lambda gm: gm.do(seats.with_another_seat).do(seats.without_seats, [1]),
    "a rematch of a shared result": lambda gm: gm.follow("score1=18&score2=10&dice1=10&dice2=6&won=1").roll(),
}
WAYS_BACK = {
    "a new cast": lambda gm, name: cast(gm, "Guard", name),
    "a stand-in": lambda gm, name: gm.do(casting.with_character, 2, name, gm.find),
    "a typed name": lambda gm, name: gm.type(name2=name.upper()),
    "a link": lambda gm, name: gm.follow(f"name2={name}"),
}


@pytest.mark.parametrize("name", ["Ayla", "Stranger"])
@pytest.mark.parametrize("leave", WAYS_TO_LEAVE)
@pytest.mark.parametrize("come_back", WAYS_BACK)
def test_a_lasting_modifier_goes_with_its_contestant_and_others_go_with_the_cast(name, leave, come_back):
    gm = wounded(name).do(bonuses.with_step, 1, SMALL).do(with_rule, {"rule": "oac"})
    WAYS_TO_LEAVE[leave](gm)
    assert bonuses_of(gm) == ["", ""]
    WAYS_BACK[come_back](gm.reload(), name)
    assert (bonuses_of(gm), gm.table.away) == (["", "-2[Wounded]"], ())


def test_it_is_never_doubled_by_the_same_cast_by_undo_or_by_a_link_that_has_it():
    gm = cast(wounded(), "Guard", "Ayla")
    assert bonuses_of(gm) == ["", "-2[Wounded]"]
    assert bonuses_of(cast(gm, "Dog", "Rat").do(undo.undone)) == ["", "-2[Wounded]"]
    assert bonuses_of(gm.follow("name1=Ayla&bonus1=-2[Wounded]")) == ["-2[Wounded]", ""]
    assert bonuses_of(cast(gm, "Ayla", "Dog")) == ["-2[Wounded]", ""]


def test_an_earlier_table_does_not_heal_a_later_wound():
    gm = cast(Gm(DUEL.format("Ayla")), "Ayla", "Dog").do(bonuses.added, [1], [WOUND], lasts=True)
    assert bonuses_of(gm.do(undo.undone)) == ["-2[Wounded]", ""]


def test_one_wounded_goblin_wounds_no_other():
    gm = wounded("Goblin").do(seats.with_copies, 1, 3)
    assert bonuses_of(gm) == ["-2[Wounded]", "", "", ""]
    assert bonuses_of(gm.do(seats.without_seats, [1]).type(score1=4)) == ["", "", ""]
    assert bonuses_of(cast(gm, "Dog", "Goblin", "Goblin")) == ["", "-2[Wounded]", ""]


def test_it_follows_a_rename_but_stays_with_a_saved_character_whose_seat_a_stranger_takes():
    assert bonuses_of(cast(wounded("Fighter").type(name1="Brann"), "Dog", "Brann")) == ["", "-2[Wounded]"]
    gm = wounded().type(name1="Innkeeper")
    assert bonuses_of(gm) == ["", ""]
    gm.do(casting.following, gm.find("Ayla"), Character("Queen Ayla", ()))
    assert bonuses_of(cast(gm, "Queen Ayla", "Dog")) == ["-2[Wounded]", ""]


def test_a_modifier_can_be_made_to_last_and_not_to():
    gm = wounded().do(bonuses.with_step, 1, SMALL).do(bonuses.with_lasting_toggled, 1, 1)
    assert bonuses_of(cast(gm.do(bonuses.with_lasting_toggled, 1, 0), "Ayla", "Dog")) == ["+3", ""]


def test_keeping_an_amendment_leaves_a_wound_that_came_after_the_roll():
    gm = Gm(DUEL.format("Ayla"))
    id = gm.roll()
    before = gm.history.get(id).setup()
    gm.do(bonuses.added, [1], [WOUND], lasts=True).amend(id, bonus1="+3")
    assert bonuses_of(gm.do(amending.with_changes_kept, before, gm.history.get(id).setup()))[0] == "-2[Wounded]+3"


def test_the_limit_on_those_who_are_away_is_named():
    gm = wounded()
    for number in range(bonuses.MOST_AWAY - 1):
        cast(gm, f"Orc {number}", "Dog").do(bonuses.added, [1], [WOUND], lasts=True)
    with pytest.raises(Refusal, match="100 others"):
        cast(gm, "Rat", "Dog").do(bonuses.added, [1], [WOUND], lasts=True)


def test_a_plot_marks_each_advantage_at_the_score_that_is_worth_the_same():
    points = what_if.points(Gm("rule=contest&score1=5&bonus1=3&score2=5").table, 1)
    assert {one.step.name: one.score for one in points if one.step} == {
        "Small": "5",
        "Medium": "8",
        "Medium to large": "14",
    }
    assert [one.score for one in points if one.is_now] == ["5"]


def test_ignoring_dice_that_a_rule_cannot_take_leaves_the_wound_and_can_be_undone():
    gm = wounded().do(bonuses.added, [1], [Modifier("+1d4")]).do(with_rule, {"rule": "yze"}).do(ignoring, "bonus1")
    assert (bonuses_of(gm)[0], list(lasting.by_name(gm.table))) == ("-2[Wounded]", ["ayla"])
    assert bonuses_of(gm.do(undo.undone))[0] == "-2[Wounded]+1d4"


@pytest.mark.parametrize(("since", "now"), [([], "+3"), ([Modifier("-3", "Wounded")], "+3-3[Wounded]")])
def test_a_set_up_that_is_played_again_or_was_saved_has_todays_wounds(since, now):
    gm = wounded().do(bonuses.with_step, 1, SMALL)
    id, saved = gm.roll(), lasting.fields_to_keep(gm.table)
    gm.amend(id, bonus2="1")
    gm.do(bonuses.taken_off, 1, 0).do(bonuses.added, [1], since, lasts=True)
    contest = gm.history.get(id)
    for fields in (saved, lasting.without_recorded(rematch_fields(contest.setup()), contest.fields)):
        assert bonuses_of(gm.do(links.set_up, fields, gm.find))[0] == now


def test_an_older_wound_in_a_link_gives_way_to_todays():
    assert bonuses_of(wounded().follow("name1=Ayla&bonus1=-1[Wounded]+3"))[0] == "+3-2[Wounded]"
