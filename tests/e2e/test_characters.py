import pytest
from playwright.sync_api import expect

from pyapp.formats.library.characters import Character
from pyapp.formats.library.gifts import gift_link
from pyapp.formats.library.saved_contests import SavedContest
from pyapp.games.house import BLANK
from tests.e2e.access import LONG_NAME, faults_in_view
from tests.e2e.party import PARTY, seated, tap, with_characters


def paste(player, text):
    player.sheet.get_by_label("Lines, or").fill(text)


def load(player, content):
    player.sheet.get_by_label("Load a file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": content}
    )


def fill(player, **values):
    for label, value in values.items():
        player.sheet.get_by_label(label.replace("_", " "), exact=True).fill(value)


def test_with_no_characters_who_leads_to_a_paste_with_a_preview(visit):
    player = visit()
    player.tap("Who", "Add characters")
    expect(player.errors).to_have_text("Paste or type some first.")
    paste(player, "Ayla: Muscle 14\nBorin 12 8\nTroll: Muscle 18, Wits 1.5")
    expect(player.sheet).to_contain_text("2 characters understood, 2 left out.")
    expect(player.sheet).to_contain_text("Line 2: Borin 12 8")
    player.sheet.get_by_label("Group for those").fill("Crew")
    assert player.stored() == {}
    player.tap("Add 2 characters", "Crew all 2", "Muscle Grab")
    assert seated(player) == ["Ayla Muscle 14", "Troll Muscle 18"]


def test_a_file_is_previewed_or_refused_by_its_cause_and_a_paste_outlasts_a_reload(visit):
    player = visit()
    player.tap("Who")
    for content, cause in [(b"", "is empty"), (bytes(range(256)), "save as CSV"), (b"a" * 2_000_001, "limit")]:
        load(player, content)
        expect(player.errors).to_contain_text(cause)
    load(player, "Cast;\r\nName;Muscle\r\nÉowyn;12\r\n".encode("cp1252"))
    expect(player.sheet.get_by_label("Éowyn, Muscle")).to_have_value("12")
    player.reload().tap("Who", "Add 1 character")
    expect(player.button("Éowyn")).to_be_visible()


def test_a_paste_changes_a_saved_score_only_when_asked_to(visit):
    player = visit(before=with_characters())
    player.tap("Menu", "Characters")
    for choice, muscle in (("keep mine", 12), ("update 1 character", 15)):
        player.tap("Paste characters")
        paste(player, "e\u0301owyn: Muscle 15, Wits 3")
        expect(player.sheet).to_contain_text("Muscle 12 → 15")
        player.tap(choice)
        expect(player.sheet).to_contain_text(f"Éowyn Muscle {muscle}, Stealth 5, Wits 3")


def test_a_character_is_made_edited_deleted_and_brought_back(visit):
    player = visit()
    player.tap("Menu", "Characters", "New character", "Save")
    expect(player.errors).to_have_text("Enter the name.")
    fill(player, Name="Ayla", Group="Party", Ability_1="Muscle", Score_1="18", Ability_3="Sword")
    player.sheet.get_by_label("Scores can be dice").check()
    fill(player, Score_3="2d6 + 1", Ability_4="Wits", Score_4="-1")
    player.tap("Save")
    expect(player.sheet).to_contain_text("Ayla Muscle 18, Sword 2d6+1, Wits −1")
    player.tap("Ayla Muscle")
    fill(player, Name="Aila")
    player.tap("Save", "Aila Muscle", "Delete")
    expect(player.sheet).to_contain_text("None yet")
    player.tap("Undo")
    expect(player.sheet).to_contain_text("Aila Muscle 18")
    player.tap("Delete Party (1 character)")
    expect(player.sheet).to_contain_text("None yet")


def test_a_character_with_a_hundred_scores_can_be_saved(visit):
    player = visit(before=with_characters("Ayla: " + ", ".join(f"Skill{n} 5" for n in range(100))))
    player.tap("Menu", "Characters", "Ayla Skill0")
    tap(player, "Raise Score 1", "Save")
    expect(player.sheet).to_contain_text("Ayla Skill0 6")


def test_an_editors_draft_outlasts_a_stray_tap_and_a_reload(visit):
    player = visit(before=with_characters())
    player.tap("Menu", "Characters", "Goblin Muscle", "Raise Score 1")
    player.page.mouse.click(195, 10)
    expect(player.sheet).to_be_hidden()
    player.reload().tap("Menu", "Characters", "Goblin Muscle 8")
    expect(player.sheet.get_by_label("Score 1", exact=True)).to_have_value("9")
    player.tap("Discard changes")
    expect(player.sheet.get_by_label("Score 1", exact=True)).to_have_value("8")


def test_an_editor_follows_another_tab_and_never_saves_over_it_unasked(visit, new_profile):
    profile = new_profile()
    one, other = (visit(profile=profile, before=with_characters()) for _ in range(2))
    one.tap("Menu", "Characters", "Goblin Muscle")
    other.tap("Menu", "Characters", "Goblin Muscle", "Raise Score 1", "Save")
    expect(one.sheet.get_by_label("Score 1", exact=True)).to_have_value("9")
    one.tap("Raise Score 2")
    other.tap("Goblin Muscle", "Raise Score 1", "Save")
    expect(one.sheet).to_contain_text("changed since you began, to: Muscle 10")
    tap(one, "Save")
    expect(one.errors).to_contain_text("changed in another tab")
    one.tap("Save mine over it")
    expect(other.sheet).to_contain_text("Goblin Muscle 9, Perception 5")


def test_a_torn_character_is_named_and_can_be_deleted(visit):
    player = visit(before='localStorage[\'tussle:character:1900000000000100\'] = \'{"v":"1","na\'')
    player.tap("Menu", "Characters", "Delete 1 damaged character")
    expect(player.sheet.locator("#sheet-body")).not_to_contain_text("damaged")


def test_a_group_is_handed_out_by_link_and_saved_only_after_a_preview(visit):
    gm = visit(before=with_characters())
    gm.tap("Menu", "Characters", "Hand out Party")
    link = gm.sheet.get_by_role("textbox").input_value()
    player = visit(link.partition("#")[2])
    expect(player.sheet).to_contain_text("Éowyn Muscle 12")
    expect(player.sheet).not_to_contain_text("Goblin")
    assert player.stored() == {}
    player.tap("Add 2 characters", "Who", "Party", "Muscle Grab")
    assert seated(player) == ["Ayla Muscle 14", "Éowyn Muscle 12"]

    player.follow(link.partition("#")[2])
    expect(player.sheet).to_contain_text("You have all of this already.")
    player.tap("Done")
    player.follow(link.partition("#")[2][:40])
    expect(player.errors).to_contain_text("cut short")


def test_a_gift_overwrites_nothing_unasked(visit):
    player = visit("title=Gate&score1=1", before=with_characters())
    player.tap("Options", "Saved contests", "Save the table", "Save")
    ayla, gate = Character("Ayla", (("Muscle", "3"),)), SavedContest("Gate", {"score1": "2"})
    player.follow(gift_link([ayla], [gate], [BLANK._replace(name="Ours")]))
    expect(player.sheet).to_contain_text("Muscle 14 → 3")
    expect(player.sheet).to_contain_text("added as “Gate (2)”")
    player.tap("keep mine")
    expect(player.notice).to_contain_text("Saved 1 saved contest and 1 house rule.")
    player.tap("Menu", "Characters")
    expect(player.sheet).to_contain_text("Ayla Muscle 14")


def test_a_gift_of_200_namesakes_saves_as_many_as_it_offers(visit):
    player = visit(gift_link([], [SavedContest("Gate", {"score1": str(number)}) for number in range(200)]))
    player.tap("Add 200 saved contests")
    expect(player.notice).to_contain_text("Saved 200 saved contests.")
    assert len(player.stored()) == 200


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_library_view_is_accessible_on_a_small_phone(visit, scheme):
    long = f"{LONG_NAME}:\n{LONG_NAME}: {LONG_NAME} 3\n<img src=x onerror=alert(1)>: Muscle 1\n"
    player = visit(f"name1={LONG_NAME}", before=with_characters(PARTY + long), width=320, color_scheme=scheme)
    for taps in (
        ["Options", "Saved contests", "Save the table"],
        ["Save", "Options", "Saved contests"],
        ["Close", "Menu", "Characters"],
        [f"{LONG_NAME} 3"],
    ):
        player.tap(*taps)
        assert faults_in_view(player) == [], taps
    player.tap("Back", "Paste characters")
    paste(player, f"Ayla: Muscle 1, Wits x\n{long}{LONG_NAME * 2}")
    expect(player.sheet).to_contain_text("3 characters understood")
    assert faults_in_view(player) == []
    player.close()
    player.follow(gift_link([Character(LONG_NAME, ((LONG_NAME, "4"),))], [SavedContest(LONG_NAME, {})]))
    expect(player.sheet).to_contain_text("Handed to you")
    assert faults_in_view(player) == []
