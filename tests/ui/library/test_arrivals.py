from pyapp.core.recipe import Recipe
from pyapp.formats.library.characters import MAX_SCORES, Character
from pyapp.formats.library.descriptions import contest_in_words
from pyapp.formats.library.gifts import Gift
from pyapp.formats.library.saved_contests import SavedContest
from pyapp.formats.setups.links import parse
from pyapp.ui.library import previews
from pyapp.ui.library.arrivals import accept, arrivals, to_save, under_free_names, unwrap
from pyapp.ui.shell.markup import joined
from tests.shortcuts import finish, storage
from tests.storage.looking import calls_by_step

MINE = Character("Ayla", (("Muscle", "14"), ("Wits", "9")), "Party")
THEIRS = Character("AYLA", (("muscle", "15"), ("Stealth", "7")), "Heroes")


def coming(*characters, saved=MINE, group=""):
    named = storage().characters
    named.save(saved)
    return arrivals(characters, named.named, group)


def test_whatever_would_be_replaced_is_named():
    assert coming(THEIRS)[0].differences == ("muscle 14 → 15", "Group Party → Heroes")


def test_new_abilities_join_and_saved_scores_change_only_if_asked():
    assert to_save(coming(THEIRS), replace=False) == [MINE._replace(scores=(*MINE.scores, ("Stealth", "7")))]
    updated = Character("Ayla", (("muscle", "15"), ("Wits", "9"), ("Stealth", "7")), "Heroes")
    assert to_save(coming(THEIRS), replace=True) == [updated]


def test_the_same_again_changes_nothing():
    assert to_save(coming(MINE, MINE._replace(scores=MINE.scores[:1], group="")), replace=True) == []


def test_a_typed_group_is_only_for_those_who_have_none():
    found = coming(MINE._replace(group=""), Character("Bo", ()), Character("Cy", (), "Town"), group="Foes")
    assert [one.merged(replace=True).group for one in found] == ["Party", "Foes", "Town"]


def test_scores_that_do_not_fit_together_are_one_choice():
    full = Character("Ayla", tuple((f"Skill {n}", "1") for n in range(MAX_SCORES)))
    found = coming(Character("Ayla", MINE.scores), saved=full)
    assert "over 100" in found[0].differences[0]
    assert to_save(found, replace=False) == []
    assert to_save(found, replace=True) == [Character("Ayla", MINE.scores)]


def test_a_saved_contest_never_takes_anothers_place_and_comes_in_only_once():
    named = storage().saved_contests
    mine, theirs, other = (
        SavedContest(name, {"score1": n}) for name, n in [("Gate", "1"), ("Gate", "2"), ("Gate (2)", "3")]
    )
    named.save(mine)
    new = finish(under_free_names([theirs, other], named.named))
    assert [one.name for one in new] == ["Gate (2)", "Gate (2) (2)"]
    named.save_all(new)
    assert finish(under_free_names([mine, theirs, other], named.named)) == [None] * 3


def namesakes(count):
    return Gift(
        tuple(Character("Bo", (("Wits", str(number)),)) for number in range(count)),
        tuple(SavedContest("Gate", {"score1": str(number)}) for number in range(count)),
        tuple(Recipe("Bones", number % 10 + 1, "d6", "add") for number in range(count)),
    )


def test_a_gift_of_namesakes_saves_all_that_it_offers_and_nothing_the_second_time():
    tab, gift = storage(), namesakes(200)
    offered = finish(unwrap(gift, tab)).news
    assert finish(accept(gift, tab, replace=False)) == offered
    saved = [named.all() for named in (tab.characters, tab.saved_contests, tab.house_rules)]
    assert list(map(len, saved)) == list(map(len, offered)) == [200, 200, 10]
    assert finish(unwrap(gift, tab)).news == Gift()


def test_namesakes_take_short_steps_and_twice_as_many_take_twice_the_work():
    few, many = (calls_by_step(accept(namesakes(count), storage(), replace=True))[0] for count in (150, 300))
    assert (max(many) < 1000, sum(many) < 2.2 * sum(few)) == (True, True)


def test_a_saved_contest_is_told_by_rule_sides_and_scores():
    fields = parse("rule=contest&mode=sides&name1=A&stat1=Muscle&score1=3&name2=B&name3=C&side3=a")
    assert contest_in_words(fields) == "Contest Roll: A (Muscle 3) and C against B"


def test_a_preview_keeps_text_as_text_and_stays_short():
    many = [Character(f"<b>{n}", (("<i>", "1"),), "<u>") for n in range(500)]
    shown = joined(previews.characters(coming(*many)))
    assert "<b>0" not in shown
    assert not any(tag in shown for tag in ("<i>", "<u>"))
    assert shown.count("and 460 more") == 1
