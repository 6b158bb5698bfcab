"""The way back from every move that takes something away."""

from pyapp.table import lasting, series
from pyapp.table.value import Cause, Earlier, RealDice, Table, Visit

MOST_EARLIER = 6


def own(table: Table) -> Table:
    """The player's own table, which during a visit is not the one on the page."""
    return table.phase.own._replace(rolls=table.rolls) if isinstance(table.phase, Visit) else table


def is_blank(table: Table) -> bool:
    """A game alone is nothing to lose."""
    typed = table.settings.keys() - {"rule"} or any(contestant.typed for contestant in table.contestants)
    return not (typed or any(_at_stake(table)))


def _at_stake(table: Table) -> tuple[object, RealDice | None]:
    """Besides the set-up."""
    return table.series, table.phase if isinstance(table.phase, RealDice) and table.phase.has_faces else None


def _is_same(one: Table, other: Table) -> bool:
    return (one.fields, _at_stake(one)) == (other.fields, _at_stake(other))


def with_way_back(before: Table, after: Table, cause: Cause) -> Table:
    """`after` in the place of `before`, which Undo then brings back."""
    before = own(before)
    after = lasting.carried(before, after)
    after = after._replace(earlier=before.earlier, offers_undo=False, rolls=before.rolls, in_wiki=before.in_wiki)
    # A wiki's card has its own way back, to what the author set.
    if before.in_wiki or is_blank(before) or _is_same(before, after):
        return after
    kept = Earlier(cause, _to_keep(before))
    # Of the bonuses that are cleared in the course of play, only the last is worth a place.
    others = [one for one in before.earlier if one.cause != "bonus" and not _is_same(one.table, before)]
    return after._replace(earlier=_fitting([kept, *others]), offers_undo=True)


def _to_keep(table: Table) -> Table:
    phase = "showing" if table.phase == "tumbling" else table.phase
    return table._replace(phase=phase, refused={}, typing="", gift="", away=(), earlier=(), offers_undo=False)


def _fitting(earlier: list[Earlier]) -> tuple[Earlier, ...]:
    """The oldest go, but those with a series or waiting dice go last, and never the one that Undo offers."""
    while len(earlier) > MOST_EARLIER:
        plain = [at for at, one in enumerate(earlier) if at and not any(_at_stake(one.table))]
        del earlier[plain[-1] if plain else -1]
    return tuple(earlier)


def brought_back(table: Table, wanted: Table) -> Table:
    """The table that it replaces can be had again in its turn. Its series has all that was played in it since."""
    if isinstance(wanted.phase, Visit):
        phase = wanted.phase._replace(own=own(table))
        return wanted._replace(phase=phase, earlier=(), offers_undo=False, rolls=table.rolls)
    table = own(table)
    for other in (table, *(one.table for one in table.earlier)):
        wanted = wanted._replace(series=series.joined(wanted, other))
    if wanted.series and _is_same(wanted, table):
        return table._replace(offers_undo=False)
    back = with_way_back(table, wanted, "back")
    return back._replace(
        earlier=tuple(one for one in back.earlier if not _is_part_of(one.table, back)), offers_undo=False
    )


def _is_part_of(one: Table, other: Table) -> bool:
    """The same table, or the same earlier in its series."""
    return _is_same(one._replace(series=series.joined(one, other)), other)


def beside_another_tab(table: Table, theirs: Table) -> Table:
    """Only one table is remembered for the next visit, so each tab keeps the other's among its earlier ones."""
    if isinstance(table.phase, Visit):
        return table._replace(phase=table.phase._replace(own=beside_another_tab(table.phase.own, theirs)))
    is_a_copy = (table.fields, table.cast) == (theirs.fields, theirs.cast) and not table.series  # from before any roll
    table = table._replace(series=theirs.series if is_a_copy else series.joined(table, theirs))
    offered = table.earlier[:1] if table.offers_undo else ()
    if is_blank(theirs) or any(_is_part_of(theirs, one) for one in (table, *(one.table for one in offered))):
        return table

    def is_outdated(one: Earlier) -> bool:
        goes_on = {at.contest_id for at in one.table.series} & {at.contest_id for at in theirs.series}
        return _is_same(one.table, theirs) or (one.cause == "tab" and bool(goes_on or not one.table.series))

    others = [one for one in table.earlier[len(offered) :] if not is_outdated(one)]
    return table._replace(earlier=_fitting([*offered, Earlier("tab", _to_keep(theirs)), *others]))


def undone(table: Table, steps: int = 0) -> Table:
    """The latest of the earlier tables, or the one so many `steps` before it."""
    return brought_back(table, own(table).earlier[steps].table)
