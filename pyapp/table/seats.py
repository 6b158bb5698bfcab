"""Adding, removing and reordering seats. Each move drops the settings that it leaves with no meaning."""

from collections.abc import Collection, Sequence

from pyapp.core.result import Result
from pyapp.core.setup import MAX_SEATS, Setup
from pyapp.formats.setups.seats import usual_side
from pyapp.formats.values import Fields
from pyapp.locales import ngettext
from pyapp.table.editing import edited
from pyapp.table.lasting import without_lasting
from pyapp.table.series import length_fields
from pyapp.table.value import NOTHING, Cause, Contestant, Table
from pyapp.text.refusal import Refusal


def check_room(seats: int) -> None:
    if seats > MAX_SEATS:
        raise Refusal(ngettext("The limit is {count} contestant.", "The limit is {count} contestants.", MAX_SEATS))


def allies(setup: Setup, seat: int) -> list[int]:
    """With the seat itself: all who act, or all who resist."""
    return [other for other in setup.seats if setup.acts(other) == setup.acts(seat)]


def opposing_ability(setup: Setup) -> str:
    return next((setup.at(seat).stat for seat in setup.seats if not setup.acts(seat)), "")


def with_sides(table: Table) -> list[Contestant]:
    """The contestants, each naming their side, so that none changes sides by changing seats."""
    setup = table.setup
    return [one.changed(side="a" if setup.acts(seat) else "b") for seat, one in enumerate(table.contestants, 1)]


def reseated(table: Table, cast: Sequence[Contestant], settings: Fields = NOTHING, cause: Cause | None = None) -> Table:
    """Each of the `cast` names their side, which counts only between sides."""
    check_room(len(cast))
    mode = settings.get("mode", table.setup.mode)
    acting = sum(one.get("side") == "a" for one in cast)
    in_sides = mode == "sides" and len(cast) > 2 and 0 < acting < len(cast)
    changes = dict(settings)
    if not in_sides and (mode == "sides" or len(cast) == 2):
        changes["mode"] = ""
    if not in_sides and len(cast) > 2:
        changes |= length_fields(0)
    if not in_sides or acting == 1:
        changes["need"] = ""
    seated = [
        one if in_sides and one.get("side") != usual_side(seat) else one.changed(side="")
        for seat, one in enumerate(cast, 1)
    ]
    if all(one.get("fixed") for one in seated):  # someone must roll
        seated[0] = seated[0].changed(fixed="")
    return edited(table, changes, seated, cause)


def _by_side(cast: Sequence[Contestant]) -> list[Contestant]:
    """Allies sit together, and those who act come first."""
    return sorted(cast, key=lambda one: one.get("side"))


def _turned(one: Contestant) -> Contestant:
    return one.changed(side="b" if one.get("side") == "a" else "a")


def with_another_seat(table: Table) -> Table:
    newcomer = Contestant(table.next_id).changed(stat=opposing_ability(table.setup), side="b")
    return reseated(table, [*with_sides(table), newcomer])


def with_copies(table: Table, seat: int, copies: int) -> Table:
    """They sit right after it. In a duel they are a gang, and so are not up against each other."""
    cast = with_sides(table)
    check_room(len(cast) + copies - 1)
    copy = without_lasting(cast[seat - 1])
    cast[seat:seat] = [copy._replace(id=table.next_id + more) for more in range(copies - 1)]
    is_a_gang = copies > 1 and len(table.contestants) == 2 and table.setup.mode != "sides"
    return reseated(table, cast, {"mode": "sides" if seat == 1 else "each"} if is_a_gang else {})


def without_seats(table: Table, gone: Collection[int], cause: Cause = "removed") -> Table:
    cast = [one for seat, one in enumerate(with_sides(table), 1) if seat not in gone]
    return reseated(table, _by_side(cast), cause=cause)


def last_placed(result: Result) -> list[int]:
    """Whom one tap may drop: all who share the last place, as long as two are left."""
    if result.setup.mode != "all" or len(result.setup.seats) < 3:
        return []
    places = result.places()
    last = [seat for seat in result.setup.seats if places[seat] == max(places.values())]
    return last if len(places) - len(last) >= 2 else []


def with_first(table: Table, seat: int) -> Table:
    cast = with_sides(table)
    return reseated(table, [cast.pop(seat - 1), *cast])


def swapped(table: Table) -> Table:
    """The other side acts. Without sides, everyone moves up a seat, so that each gets a turn at going first."""
    first, *others = cast = with_sides(table)
    return reseated(table, _by_side([*map(_turned, cast)]) if table.setup.mode == "sides" else [*others, first])


def can_change_side(setup: Setup, seat: int) -> bool:
    return len(allies(setup, seat)) > 1


def on_other_side(table: Table, seat: int) -> Table:
    cast = with_sides(table)
    cast[seat - 1] = _turned(cast[seat - 1])
    return reseated(table, _by_side(cast), {"mode": "sides"})
