from pyapp.formats.library.characters import Character
from pyapp.formats.library.saved_contests import SavedContest
from pyapp.formats.setups.house import read_recipe
from pyapp.formats.setups.links import parse
from pyapp.ui.backup.comparing import differences, in_words


def test_two_house_rules_that_differ_only_in_their_ties_read_differently():
    ours, theirs = (read_recipe(parse(f"house=Bones&count=3&die=d6&ontie={tie}")) for tie in ("draw", "reroll"))
    assert in_words(ours) == "Each rolls 3d6 and adds the score. The highest total wins. Ties: a draw."
    assert in_words(theirs).endswith("Ties: roll again.")


def test_what_a_saved_contests_summary_leaves_out_is_among_its_differences():
    ours, theirs = SavedContest("Bones", parse("score1=5&tie=draw")), SavedContest("Gate", parse("score1=5&bonus2=3"))
    assert differences(ours, theirs) == [
        "Name: Bones here, Gate in the backup",
        "The tie setting of this rule: “draw” here, none in the backup",
        "Seat 2’s bonus: none here, “3” in the backup",
    ]


def test_a_long_list_of_differences_counts_the_rest():
    ours, theirs = (Character("Bo", tuple((f"Lore {n}", score) for n in range(40))) for score in "12")
    assert differences(ours, theirs)[4:] == ["Lore 4: 1 here, 2 in the backup", "and 35 more"]
