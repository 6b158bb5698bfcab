"""Whose scores are kept off the table, under `hide=1`."""

from pyapp.core.real_dice import opening
from pyapp.core.setup import Setup
from pyapp.formats.fields import FIELD
from pyapp.table.value import Table
from pyapp.text.refusal import Refusal


def hides_opponents(table: Table) -> bool:
    try:
        return bool(FIELD["hide"].read(table.settings))
    except Refusal:
        return True


def hidden_seats(table: Table) -> frozenset[int]:
    """Those who resist, unless the GM has said whom to show."""
    if not hides_opponents(table):
        return frozenset()
    setup = table.setup
    others = frozenset(seat for seat, id in enumerate(table.cast, 1) if id not in table.shown)
    return others if 0 < len(others) < len(table.cast) else resisting(setup)


def resisting(setup: Setup) -> frozenset[int]:
    return frozenset(seat for seat in setup.seats if not setup.acts(seat))


def showing(table: Table, *, those_who_act: bool) -> Table:
    shown = (id for seat, id in enumerate(table.cast, 1) if table.setup.acts(seat) == those_who_act)
    return table._replace(shown=frozenset(shown))


def carried(before: Table, after: Table) -> Table:
    """Whoever is hidden stays so through a swap, and a stand-in is as the one whose seat they take."""
    if not (hides_opponents(before) and hides_opponents(after)):
        return after._replace(shown=frozenset())
    hidden = hidden_seats(before)
    shown = {id for seat, id in enumerate(before.cast, 1) if seat not in hidden}
    if len(before.cast) == len(after.cast) and len(set(after.cast) - set(before.cast)) == 1:
        shown |= {
            new for old, new in zip(before.cast, after.cast, strict=True) if old in shown and new not in before.cast
        }
    return after._replace(shown=frozenset(shown.intersection(after.cast)))


def is_secret(table: Table, seat: int) -> bool:
    """A score that is still to be entered cannot be hidden."""
    is_set = bool(table.at(seat).get("score") or table.at(seat).get("roll")) and table.typing != f"score{seat}"
    return is_set and seat in hidden_seats(table)


def dice_tell_the_score(setup: Setup, seat: int) -> bool:
    """As the size of a pool does, or a trait die."""

    def dice_for(score: int) -> list[str]:
        contestants = list(setup.contestants)
        contestants[seat - 1] = setup.at(seat)._replace(score=score)
        wanted = opening(setup._replace(contestants=tuple(contestants)), seat)
        return [place.die.kind for place in wanted.places(lambda _: None)] if wanted else []

    return dice_for(4) != dice_for(12)
