"""The GM's two moves: asking the players to roll, and revealing."""

from collections.abc import Collection

from pyapp.core.dice.die import RandomBelow
from pyapp.formats.fields import SEAT_OF, without
from pyapp.formats.sealed.challenges import Secret, setup_in, terms_of
from pyapp.formats.sealed.hashing import random_bits
from pyapp.formats.sealed.results import check_room, revealed
from pyapp.formats.setups.links import shared_fields
from pyapp.formats.values import Fields
from pyapp.locales import _
from pyapp.storage import linked_results
from pyapp.storage.sealed import Series
from pyapp.storage.store import Storage
from pyapp.table import links, series
from pyapp.table.hiding import hides_opponents
from pyapp.table.sealed.visit import moving, visit_of
from pyapp.table.sealed.who import must_throw
from pyapp.table.undo import own
from pyapp.table.value import Counted, Table
from pyapp.text.refusal import Blank, Refusal


def _setup_to_seal(table: Table) -> dict[str, str]:
    """Each contest of a series is sealed by itself."""
    return without(shared_fields(table.fields), lambda field: field.key in ("first", "lead"))


def asked(table: Table, seats: Collection[int], storage: Storage, random_below: RandomBelow) -> Table:
    """For the set-up on this table. With the opponents hidden, all who are not asked are."""
    seats = {*seats, *must_throw(table)}
    for refusal in table.form.problems.refusals:
        if not (isinstance(refusal, Blank) and SEAT_OF.get(refusal.field) in seats):
            raise Refusal(_("Mend the set-up before you ask. {reason}", reason=refusal))
    if table.setup.auto:
        raise Refusal(_("An automatic win needs no dice. Take it off before you ask."))
    if not seats:
        raise Refusal(_("Pick at least one who throws."))
    withheld = [seat for seat in table.setup.seats if seat not in seats] if hides_opponents(table) else []
    return _challenged(table, terms_of(_setup_to_seal(table), seats, withheld), storage, random_below)


def asked_again(table: Table, storage: Storage, random_below: RandomBelow) -> Table:
    """The same players and set-up as the result on the table, and the next contest if it is of a series."""
    _unused, state = visit_of(table)
    return _challenged(table, state.revealed.secret.terms, storage, random_below) if state.revealed else table


def _challenged(table: Table, terms: Fields, storage: Storage, random_below: RandomBelow) -> Table:
    secret = Secret(terms, random_bits(random_below))
    check_room(secret, ())
    link = secret.challenge.link
    storage.sealed_rolls.add_secret(secret, Series(table.setup.first, table.setup.lead, table.series))
    return links.followed(table, link, storage.characters.named)


def rolled(table: Table, storage: Storage) -> Table:
    """The result is stored before anything is shown, and from then on it is the only one."""
    visit, state = visit_of(table)
    storage.refresh()
    roll = storage.sealed_rolls.get(state.challenge.id) if state.challenge else None
    if not (roll and roll.secret) or roll.result:  # another tab has deleted or revealed it
        return moving(table, False)
    if not roll.replies:
        raise Refusal(_("Nobody has thrown yet. Open a reply, or paste the chat that holds it."))
    found = revealed(roll.secret, [*roll.replies.values()])
    storage.sealed_rolls.add_result(roll.challenge.id, found.link)
    in_series = found.result.setup._replace(first=roll.series.first, lead=roll.series.lead)
    contest = linked_results.keep_sealed(
        storage.history, found._replace(result=found.result._replace(setup=in_series)), {}
    )
    counted = series.with_contest(table, contest.contest_id, storage.history.cached)
    mine = _with_series(own(table), table, counted, setup_in(roll.secret.terms))
    return moving(table._replace(phase=visit._replace(own=mine)), True)


def _with_series(mine: Table, asked: Table, counted: tuple[Counted, ...], setup: Fields) -> Table:
    """If the GM's own table is still at that series, the contest counts there too."""
    if mine.setup.has_series and mine.series == asked.series and (mine.series or _setup_to_seal(mine) == setup):
        return mine._replace(series=counted)
    return mine._replace(series=series.joined(mine, asked._replace(series=counted)))
