"""The faces of real dice as they are typed, and the faces of a contest as they are stored."""

from collections.abc import Collection, Sequence

from pyapp.core.contest import MAX_DICE
from pyapp.core.dice.die import Die, Face
from pyapp.core.faults import Fault
from pyapp.formats.values import plain, whole_number
from pyapp.locales import _, pgettext
from pyapp.text.faults import refusal_for
from pyapp.text.refusal import Blank, Refusal
from pyapp.text.words import quoted

EMPTY_BOX = "?"
TOTAL = "="
MAX_TOTAL = 9999

# A Fate die shows a bare sign, and a percentile pair that reads 100 shows noughts.
_AS_PRINTED = {"+": 1, "-": -1, "00": 100, "000": 100}

# One letter for each face, by (entered, carried).
_ORIGINS = {"r": (False, False), "e": (True, False), "R": (False, True), "E": (True, True)}
_LETTERS = {origin: letter for letter, origin in _ORIGINS.items()}


def split_faces(typed: str) -> list[str]:
    return plain(typed).replace(",", " ").replace(";", " ").split()


def face_value(typed: str, die: Die) -> int | None:
    """What one box says that this die shows, or None while it is empty, half filled or wrong."""
    try:
        face = _read_face(plain(typed), (die,), "")
    except Refusal:
        return None
    return None if face.total else face.value


def typed_faces(typed: str, dice: Collection[Die], key: str) -> list[Face]:
    """The faces of a seat that throws these kinds of dice. Boxes that are all empty give none."""
    boxes = split_faces(typed)
    if len(boxes) > MAX_DICE:
        raise refusal_for(Fault("too-many-faces", key, limit=MAX_DICE))
    if all(box in ("?", "?/?", "=?") for box in boxes):
        return []
    faces = {box: _read_face(box, dice, key) for box in dict.fromkeys(boxes)}  # a long run has few different ones
    return [faces[box] for box in boxes]


def _read_face(box: str, dice: Collection[Die], key: str) -> Face:
    kinds = {die.kind for die in dice}
    if "/" in box and ("d100" in kinds or not kinds):
        return Face(_tens_and_units(box, key), entered=True)
    if box.lstrip(TOTAL) in ("", EMPTY_BOX):
        raise Blank(_("Enter every die, or none."), key)
    if box.startswith(TOTAL):
        return Face(
            whole_number(box[1:], pgettext("field", "total"), key, -MAX_TOTAL, MAX_TOTAL), entered=True, total=True
        )
    # Translators: the number that a die shows.
    value = _AS_PRINTED[box] if box in _AS_PRINTED else whole_number(box, pgettext("field", "face"), key)
    if box in ("+", "-") and kinds and "dF" not in kinds:
        # Translators: {sign} is “+” or “-”, with no number.
        raise Refusal(_("Only a Fate die shows a bare {sign}.", sign=quoted(box)), key)
    if value == 0 and "d10" in kinds and "dF" not in kinds:
        value = 10
    if dice and not any(value in die.faces for die in dice):
        raise refusal_for(Fault("no-such-face", key, face=value, die=max(dice, key=lambda die: len(die.faces))))
    return Face(value, entered=True)


def _tens_and_units(box: str, key: str) -> int:
    tens_box, _slash, units_box = box.partition("/")
    if tens_box in ("", EMPTY_BOX):
        raise Blank(_("Enter the tens die too."), key)
    if units_box in ("", EMPTY_BOX):
        raise Blank(_("Enter the units die too."), key)
    tens = whole_number(tens_box, pgettext("field", "tens die"), key, 0, 100)
    if tens < 10:  # a plain d10 that stands in for the tens die
        tens *= 10
    if tens % 10:
        raise Refusal(_("A tens die shows 00, 10, 20 and so on to 90, never {face}.", face=tens), key)
    return tens % 100 + whole_number(units_box, pgettext("field", "units die"), key, 0, 10) % 10 or 100


def spell_faces(faces: Sequence[Face]) -> str:
    return ",".join([f"{TOTAL}{face.value}" if face.total else str(face.value) for face in faces])


def spell_origins(faces: Sequence[Face]) -> str:
    return "".join([_LETTERS[face.entered, face.carried] for face in faces]).rstrip("r")


def stored_faces(spelled: str, origins: str, key: str) -> list[Face]:
    """Reads back what `spell_faces` and `spell_origins` wrote. No rule has a say in it."""
    values = spelled.split(",") if spelled else []
    try:
        return [
            Face(int(value.removeprefix(TOTAL)), *_ORIGINS[letter], value.startswith(TOTAL))
            for value, letter in zip(values, origins.ljust(len(values), "r"), strict=True)
        ]
    except ValueError, KeyError:
        raise Refusal(_("The dice that were thrown, and which of them were entered, cannot be read."), key) from None
