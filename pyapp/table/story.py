"""What the table tells of its contests. It is read from the history each time, so it follows whatever happens there."""

from typing import NamedTuple

from pyapp.core.result import Result
from pyapp.core.setup import Setup
from pyapp.formats.contests import Contest
from pyapp.formats.fields import FIELD, only
from pyapp.table import series
from pyapp.table.parties import party_names
from pyapp.table.value import FindContest, Table, Visit
from pyapp.text.names import names

_READERS = ("1", "a")  # the seat and the side that an author's texts speak to


class Told(NamedTuple):
    result: Result
    contest: Contest | None  # None for a result that came in a link


def last_roll(table: Table, find: FindContest) -> Told | None:
    contest = find(table.last.contest_id) if table.last else None
    result = contest.replay() if contest else None
    return Told(result, contest) if result else None


def on_the_cards(table: Table, find: FindContest) -> Told | None:
    if isinstance(table.phase, Visit):
        return Told(table.phase.result, None) if table.phase.result and not table.link_fault else None
    return last_roll(table, find) if table.phase in ("tumbling", "showing") else None


def seats_now(table: Table) -> dict[int, int]:
    """Where those of the last roll sit now, by the seats that they had."""
    cast = table.last.cast if table.last else ()
    return {seat: table.cast.index(id) + 1 for seat, id in enumerate(cast, 1) if id in table.cast}


def names_now(table: Table, then: Setup) -> dict[int, str]:
    """Those of the last roll whom the cards call something else by now, by the seats that they had."""
    old, new = names(then), names(table.setup)
    return {seat: new[now] for seat, now in seats_now(table).items() if new[now] != old.get(seat)}


def series_news(table: Table, find: FindContest) -> str:
    """Nothing while it goes on."""
    if not series.is_a_series(table.setup) or not (standing := series.standing(table, find)).winner:
        return ""
    won = standing.wins[standing.winner]
    return f"The series goes to {party_names(table.setup)[standing.winner]}, {won}–{sum(standing.wins.values()) - won}."


def authors_text(table: Table, result: Result, find: FindContest) -> str:
    """For this result, in a wiki's card. A series has none until it ends, and against several only beating all wins."""
    winners = (series.standing(table, find).winner,) if table.setup.has_series else result.winners
    if not (table.in_wiki and all(winners)):
        return ""
    return str(FIELD["win" if all(winner in _READERS for winner in winners) else "lose"].read(table.settings))


def card_fields(table: Table, find: FindContest) -> dict[str, str]:
    """What a result that is shared from a wiki's card takes along. One roll of a series tells no ending."""
    texts = only(table.settings, "encounter") if table.in_wiki else {}
    if table.setup.has_series and not series.standing(table, find).winner:
        return {key: value for key, value in texts.items() if key not in ("win", "lose")}
    return texts
