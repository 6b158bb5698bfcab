"""A box for each real die of one throw. What they hold is kept by slot, one face each, as `diceN` would spell it."""

from collections.abc import Sequence
from typing import NamedTuple

from pyapp.core.dice.roller import Place
from pyapp.core.real_dice import Wanted
from pyapp.formats.setups.faces import EMPTY_BOX, TOTAL, face_value
from pyapp.formats.values import Fields
from pyapp.locales import _

LATER = "later"  # the slot of the one box for all the faces that come after this throw's
MOST_KEYS = 20
MOST_FROM_A_LINK = 100  # faces of one throw that get a box each


class Box(NamedTuple):
    slot: str
    label: str
    kind: str  # shown while it is empty
    text: str
    highest: int = 0  # the largest number that belongs in it, where that is known


def _places(wanted: Wanted, faces: Fields) -> list[Place]:
    return wanted.places(lambda place: face_value(faces.get(place.slot, ""), place.die))


def by_slot(wanted: Wanted, texts: Sequence[str]) -> tuple[dict[str, str], tuple[str, ...]]:
    """Faces in the order thrown: those that are for this throw, and the rest."""
    rest, faces = list(texts), {}
    if wanted.takes_total and rest and rest[0].startswith(TOTAL):
        faces[TOTAL] = rest.pop(0).removeprefix(TOTAL)

    def face_at(place: Place) -> int | None:
        if rest and len(faces) < MOST_FROM_A_LINK and (place.bonus or TOTAL not in faces):
            text = rest.pop(0)
            faces[place.slot] = "" if text == EMPTY_BOX else text
        return face_value(faces.get(place.slot, ""), place.die)

    wanted.places(face_at)
    return faces, tuple(rest)


def in_order(wanted: Wanted, faces: Fields) -> list[str]:
    """The way back from `by_slot`. A box that was passed over is marked, and one that came since is left to ask for."""
    places = _places(wanted, faces)
    total = [TOTAL + faces[TOTAL]] if faces.get(TOTAL) and wanted.takes_total else []
    slots = [place.slot for place in places if place.bonus or not total]
    while slots and slots[-1] not in faces:
        slots.pop()
    if not (total or any(map(faces.get, slots))):
        return []
    return total + [faces.get(slot) or EMPTY_BOX for slot in slots]


def _tens_and_units(text: str) -> tuple[str, str]:
    """A whole reading, as a link gives it, is shown as its two dice."""
    if text.isdecimal() and len(text) <= 3 and 1 <= int(text) <= 100:
        return f"{int(text) // 10 % 10}0", str(int(text) % 10)
    tens, _slash, units = text.replace(EMPTY_BOX, "").partition("/")
    return tens, units


def _units_slot(wanted: Wanted, place: Place) -> str:
    return "units" if wanted.shares_units else f"{place.slot}/units"


def _known_units(wanted: Wanted, place: Place) -> str:
    return "" if wanted.units is None or place.bonus else str(wanted.units)


def _label(place: Place, number: int) -> str:
    if place.bonus:
        return _("Bonus die {number}", number=number)
    if place.extra:
        # Translators: one more to throw, after an explosion or for a reroll.
        return _("Extra die {number}", number=number)
    return _("Die {number}", number=number)


def boxes_for(wanted: Wanted, faces: Fields) -> list[Box]:
    boxes: dict[str, Box] = {}
    for number, place in enumerate(_places(wanted, faces), 1):
        kind, text = place.die.kind, faces.get(place.slot, "")
        if kind != "d100":
            boxes[place.slot] = Box(place.slot, _label(place, number), kind, text, place.die.faces[-1])
            continue
        tens, units = _tens_and_units(text)
        # Translators: of the two dice of a d100, the one that shows 00 to 90.
        boxes[place.slot] = Box(place.slot, _("Tens die {number}", number=number), "00", tens, 90)
        if not _known_units(wanted, place):
            slot = _units_slot(wanted, place)
            label = _("Units die {number}", number=number)
            boxes[slot] = boxes.pop(slot, Box(slot, label, "0", units, 9))  # a shared one goes last
    if wanted.takes_total:
        boxes[TOTAL] = Box(TOTAL, _("Or the total"), "sum", faces.get(TOTAL, ""))
    return list(boxes.values())


def with_box(wanted: Wanted, faces: Fields, slot: str, text: str) -> dict[str, str]:
    """After typing in one box. A total and the faces that it sums each replace the other."""
    texts = {box.slot: box.text for box in boxes_for(wanted, faces)} | {slot: "".join(text.split())}
    typed: dict[Place, str] = {}

    def face_at(place: Place) -> int | None:
        typed[place] = texts.get(place.slot, "")
        if place.die.kind == "d100":
            typed[place] = _reading(
                typed[place], texts.get(_units_slot(wanted, place), ""), _known_units(wanted, place)
            )
        return face_value(typed[place], place.die)

    wanted.places(face_at)
    if texts.get(TOTAL) and (slot == TOTAL or not any(face for place, face in typed.items() if not place.bonus)):
        return {TOTAL: texts[TOTAL]} | {place.slot: face for place, face in typed.items() if place.bonus}
    return {place.slot: face for place, face in typed.items()}


def _reading(tens: str, units: str, known_units: str) -> str:
    is_whole_reading = len(tens) > 1 and not units and (tens == "100" or not tens.endswith("0"))
    if is_whole_reading or not (tens or units):
        return tens
    return f"{tens or EMPTY_BOX}/{units or known_units or EMPTY_BOX}"


def faces_for(box: Box) -> list[str]:
    """As they are printed, where they are few enough for a key each."""
    if box.kind in ("00", "0"):
        return [f"{digit}{box.kind[1:]}" for digit in range(10)]
    return [str(face) for face in range(1, box.highest + 1)] if box.kind != "dF" and box.highest <= MOST_KEYS else []


def is_complete(box: Box) -> bool:
    """Whether no more digits could follow, so that the next box can take the focus."""
    if not (box.text.isdecimal() and box.highest) or len(box.text) > 3 or int(box.text) > box.highest:
        return False
    if box.kind == "00":
        return len(box.text) > 1
    return int(box.text) * 10 > box.highest or (box.text == "0" and box.highest in (9, 10))
