import pytest

from pyapp.core.dice.die import DICE, Face
from pyapp.formats.setups.faces import face_value, spell_faces, spell_origins, stored_faces, typed_faces
from pyapp.text.refusal import Blank, Refusal


def read(typed, *kinds):
    return [face.value for face in typed_faces(typed, [DICE[kind] for kind in kinds], "dice1")]


@pytest.mark.parametrize(
    ("die", "typed", "values"),
    [
        ("d6", "2,3", [2, 3]),
        ("d6", " 2, 3 4；５,", [2, 3, 4, 5]),
        ("d6", " ", []),
        ("d6", "?,?", []),
        ("dF", "+,−,0,-1,+1", [1, -1, 0, -1, 1]),
        ("d10", "0,10,7", [10, 10, 7]),
        ("d100", "00,07,100", [100, 7, 100]),
        ("d100", "40/7,00/0,00/7,40/0,4/7,40/10", [47, 100, 7, 40, 47, 40]),
    ],
)
def test_faces_are_read_as_the_dice_show_them(die, typed, values):
    assert read(typed, die) == values


@pytest.mark.parametrize(
    ("die", "face"),
    [("d20", "21"), ("d20", "0"), ("d6", "7"), ("d6", "−1"), ("dF", "2"), ("d100", "101"), ("d100", "0")],
)
def test_a_face_that_the_die_lacks_is_refused_by_name(die, face):
    with pytest.raises(Refusal, match=f"has no {face}"):
        read(f"1,{face}", die)


@pytest.mark.parametrize(("die", "typed"), [("d100", "45/7"), ("d100", "40/11"), ("d6", "+"), ("d20", "4/7")])
def test_what_no_die_shows_is_refused(die, typed):
    with pytest.raises(Refusal) as refused:
        read(typed, die)
    assert not isinstance(refused.value, Blank)


@pytest.mark.parametrize(("typed", "message"), [("40/?", "units"), ("?/7", "tens"), ("40/7,?", "every die")])
def test_a_tens_die_alone_is_never_taken_for_a_reading(typed, message):
    with pytest.raises(Blank, match=message):
        read(typed, "d100")


def test_a_called_out_total_is_no_face():
    assert typed_faces("=9", [DICE["d6"]], "dice1") == [Face(9, entered=True, total=True)]


@pytest.mark.parametrize(("typed", "value"), [("0", 10), ("7", 7), ("11", None), ("?", None), ("", None), ("=7", None)])
def test_one_box_has_a_value_only_when_it_is_a_face(typed, value):
    assert face_value(typed, DICE["d10"]) == value


def test_stored_faces_remember_where_each_came_from():
    faces = [Face(1), Face(-1, entered=True), Face(3, carried=True), Face(9, True, True, total=True), Face(5)]
    assert (spell_faces(faces), spell_origins(faces)) == ("1,-1,3,=9,5", "reRE")
    assert stored_faces("1,-1,3,=9,5", "reRE", "dice1") == faces
