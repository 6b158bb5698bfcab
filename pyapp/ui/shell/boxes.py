"""The boxes for real dice, on a card or in a sheet."""

from collections.abc import Callable, Sequence

from pyapp.browser import page
from pyapp.formats.setups.faces import TOTAL
from pyapp.locales import _
from pyapp.table.boxes import LATER, Box, faces_for, is_complete
from pyapp.ui.shell.app import App
from pyapp.ui.shell.markup import Html, html, on_typing, options

FATE_FACES = {"": "·", "-1": "−", "0": "0", "1": "+"}  # picked from a list, since a number pad has no minus key


def _id(place: str, seat: int, slot: str) -> str:
    return f"{place}-box{seat}:{slot}"


def focused(place: str) -> tuple[int, str] | None:
    """The seat and the slot of the box that has the focus."""
    _before, is_a_box, rest = page.focused().id.partition(f"{place}-box")
    seat, _colon, slot = rest.partition(":")
    return (int(seat), slot) if is_a_box else None


def markup(
    boxes: Sequence[Box],
    place: str,
    seat: int,
    name: str,
    typed: Callable[[App, str, int, str], object],
    *,
    has_pad: bool = False,
) -> Html:
    """`place` is the id of what holds them. `typed` gets a box's text, its seat and its slot.

    With `has_pad`, a phone's keyboard stays down for the boxes whose faces fit the pad.
    """

    def one(box: Box) -> Html:
        template = 'id="{}" data-field="dice{}" aria-label="{}" {}'
        # Translators: {box} is such as “Die 2” or “Or the total”. You may write “{name}: {box}”.
        label = _("{box} of {name}", box=box.label, name=name)
        common = html(template, _id(place, seat, box.slot), seat, label, on_typing(typed, seat, box.slot))
        sign = {"+": "1", "+1": "1", "-": "-1"}.get(box.text, box.text)
        if box.kind == "dF" and sign in FATE_FACES:
            return html("<select {}>{}</select>", common, options(FATE_FACES.items(), sign))
        template = '<input {} value="{}" placeholder="{}" inputmode="{}" enterkeyhint="go" class="{}">'
        keyboard = "none" if has_pad and faces_for(box) else "numeric"
        # Translators: in the empty box for the total of the dice. At most 4 letters.
        placeholder = _("sum") if box.slot == TOTAL else box.kind
        return html(
            template, common, box.text, placeholder, keyboard, {TOTAL: "total", LATER: "later"}.get(box.slot, "")
        )

    return html('<div class="boxes">{}</div>', map(one, boxes))


def move_focus(
    place: str, boxes: dict[int, list[Box]], after: tuple[int, str] | None = None, *, is_full: bool = False
) -> None:
    """To the first empty box, or the first `after` the one at that seat and slot, once that one is full."""
    in_order = [(seat, box) for seat, theirs in boxes.items() for box in theirs]
    if after:
        at = next((at for at, (seat, box) in enumerate(in_order) if (seat, box.slot) == after), None)
        if at is None or in_order[at][1].kind == "dF" or not (is_full or is_complete(in_order[at][1])):
            return
        in_order = in_order[at + 1 :]
    for seat, box in in_order:
        if not box.text and box.slot not in (TOTAL, LATER):
            page.focus(page.by_id(_id(place, seat, box.slot)))
            return
