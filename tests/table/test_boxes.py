import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyapp.core.real_dice import opening
from pyapp.formats.setups.faces import spell_faces, split_faces
from pyapp.table.boxes import Box, boxes_for, by_slot, in_order, is_complete, with_box
from tests.shortcuts import played, seeded, setup_of

THROWS = (
    "rule=contest&bonus1=1d4",
    "rule=coc&edge1=-2",
    "rule=swade",
    "rule=red",
    "rule=fate",
    "rule=dice&roll2=d4&roll1=3d4!!kh2%2B2d6ro<=2",
    "rule=dice&roll2=d4&roll1=2d%25",
)


def wanted(link):
    return opening(setup_of(f"{link}&score1=8&score2=8"), 1)


def faces_in(link, typed):
    return by_slot(wanted(link), split_faces(typed))[0]


def after_typing(link, typed, label, text):
    faces = faces_in(link, typed)
    slot = next(box.slot for box in boxes_for(wanted(link), faces) if box.label == label)
    return ",".join(in_order(wanted(link), with_box(wanted(link), faces, slot, text)))


@given(st.sampled_from(THROWS), st.integers(0, 10_000))
def test_any_throw_put_in_boxes_reads_back_as_the_same_faces(link, seed):
    link += "&tie=draw"
    faces = played(f"{link}&score1=8&score2=8", seeded(seed)).faces(1)
    boxes = boxes_for(wanted(link), faces_in(link, spell_faces(faces)))
    assert all(box.text for box in boxes if box.kind != "sum")
    typed = after_typing(link, spell_faces(faces), boxes[0].label, boxes[0].text)
    again = played(f"{link}&score1=8&score2=8&dice1={typed}", seeded(seed)).faces(1)
    assert [face.value for face in again] == [face.value for face in faces]


def test_an_explosion_opens_a_box_after_its_die_and_takes_it_away_again():
    link = "rule=dice&roll1=2d6!&roll2=d4"
    assert after_typing(link, "3,2", "Die 1", "6") == "6,?,2"
    assert after_typing(link, "6,5,2", "Die 1", "3") == "3,2"


def test_a_total_and_its_faces_replace_each_other_and_bonus_dice_stay():
    link = "rule=contest&bonus1=1d4"
    assert after_typing(link, "3,2,4", "Or the total", "9") == "=9,4"
    assert after_typing(link, "=9,4", "Die 2", "5") == "?,5,4"


def test_tens_dice_share_one_units_box():
    link = "rule=coc&edge1=1"
    assert [(box.kind, box.text) for box in boxes_for(wanted(link), faces_in(link, "7,47"))] == [
        ("00", "00"),
        ("00", "40"),
        ("0", "7"),
    ]
    assert after_typing(link, "7,47", "Units die 1", "3") == "00/3,40/3"


def test_a_whole_reading_typed_in_the_tens_box_is_taken_but_a_tens_face_is_not():
    assert after_typing("rule=coc", "", "Tens die 1", "47") == "47"
    assert after_typing("rule=coc", "", "Tens die 1", "40") == "40/?"


def test_dice_for_later_throws_are_handed_on():
    assert by_slot(wanted("rule=oac"), ["12", "5", "6"]) == ({"d20-1": "12"}, ("5", "6"))


@pytest.mark.parametrize(
    ("highest", "waits", "moves_on"),
    [(6, ["", "7"], ["1", "6"]), (10, ["1"], ["0", "2", "10"]), (20, ["2"], ["3", "20"])],
)
def test_the_focus_moves_on_only_when_no_digit_could_follow(highest, waits, moves_on):
    assert [text for text in waits + moves_on if is_complete(Box("", "", "", text, highest))] == moves_on
