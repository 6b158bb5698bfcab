"""Typing in a card's fields."""

from pyapp.formats.fields import SEAT_OF
from pyapp.formats.values import plain
from pyapp.table.editing import edited, with_values
from pyapp.table.problems import problems
from pyapp.table.value import Contestant, FindCharacter, Table
from pyapp.text.words import same_name


def typed(table: Table, key: str, text: str) -> Table:
    """A key press in a seat's field, such as `score2`."""
    seat = SEAT_OF[key]
    if seat > len(table.contestants):
        return table
    contestants = list(table.contestants)
    one = table.at(seat)
    is_for_someone_new = key == f"score{seat}" and not one.get("name")
    contestants[seat - 1] = one.changed(**{key.removesuffix(str(seat)): text})._replace(
        known_as="" if is_for_someone_new else one.known_as
    )
    after = edited(table, {}, contestants)
    # Filling in a set-up that came whole is no sign that the table before it has been missed yet.
    still_offered = table.offers_undo and table.earlier[0].cause in ("link", "set-up", "cast")
    # A message that is showing stays until its field is mended.
    was_at_fault = table.typing != key and bool(plain(table.fields.get(key, ""))) and key in problems(table)
    return after._replace(typing="" if was_at_fault else key, offers_undo=after.offers_undo or still_offered)


def done_typing(table: Table, find: FindCharacter, *, with_copies: bool = False) -> Table:
    """The player has moved on from a field. Only Roll makes copies: an offer that is tapped makes its own."""
    if table.typing.startswith("score"):
        table = _for_namesakes_too(table, SEAT_OF[table.typing])
    if table.typing:
        table = table._replace(typing="")
    if all(one.get("name") in ("", one.known_as) for one in table.contestants):
        return table
    from pyapp.table.names import finished

    return finished(table, find, with_copies=with_copies)


def _for_namesakes_too(table: Table, seat: int) -> Table:
    """Four kobolds need their score once."""

    def kind(one: Contestant) -> tuple[str, str]:
        return same_name(one.get("name")), same_name(one.get("stat"))

    if seat > len(table.contestants) or not table.at(seat).get("name") or table.setup.at(seat).score is None:
        return table
    blank = [
        at for at, one in enumerate(table.contestants, 1) if not one.get("score") and kind(one) == kind(table.at(seat))
    ]
    return with_values(table, {at: {"score": table.at(seat).get("score")} for at in blank}) if blank else table


def before_a_roll(table: Table, find: FindCharacter) -> tuple[Table, bool]:
    """With every name finished, and whether to go on. Copies that end a series stop the roll, so that it is seen."""
    ready = done_typing(table, find, with_copies=True)
    return ready, bool(ready.series or not table.series)
