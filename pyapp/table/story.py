"""What the table tells of its contests. It is read from the history each time, so it follows whatever happens there."""

from typing import NamedTuple

from pyapp.core.result import Result
from pyapp.core.setup import Setup
from pyapp.formats.contests.stored import Contest
from pyapp.formats.fields import FIELD
from pyapp.formats.values import plain
from pyapp.locales import _
from pyapp.table import hiding, reader, series
from pyapp.table.parties import party_names, party_of
from pyapp.table.value import FindContest, Table, Visit
from pyapp.text.names import names


class Told(NamedTuple):
    result: Result  # as the page may show it: see hiding.as_seen
    contest: Contest | None  # None for a result that came in a link


def last_roll(table: Table, find: FindContest) -> Told | None:
    contest = find(table.last.contest_id) if table.last else None
    result = contest.replay() if contest else None
    return Told(hiding.as_seen(table, result), contest) if result else None


def on_the_cards(table: Table, find: FindContest) -> Told | None:
    if isinstance(table.phase, Visit):
        result = table.phase.result
        return Told(hiding.as_seen(table, result), None) if result and not table.link_fault else None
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
    name, lost = party_names(table.setup)[standing.winner], sum(standing.wins.values()) - won
    return _("The series goes to {name}, {won}–{lost}.", name=name, won=won, lost=lost)


def ending(table: Table, result: Result, find: FindContest) -> reader.Ending | None:
    """How it went for the reader of a wiki's card. A series has no ending until it is over."""
    seat = min(reader.seats(table), default=0)
    if not (table.in_wiki and seat):
        return None
    if not table.setup.has_series:
        return reader.ending_of(result, seat)
    if winner := series.standing(table, find).winner:
        return "win" if winner == party_of(table.setup, seat) else "lose"
    return None


def authors_text(table: Table, result: Result, find: FindContest) -> str:
    key = _text_key(table, result, find)
    return str(FIELD[key].read(table.settings)) if key else ""


def _text_key(table: Table, result: Result, find: FindContest) -> str | None:
    key = ending(table, result, find)
    return "lose" if key == "draw" and not plain(table.settings.get("draw", "")) else key


def card_fields(table: Table, find: FindContest) -> dict[str, str]:
    """What a result that is shared from a wiki's card takes along. Of the texts, only the one that was read."""
    told = last_roll(table, find) if table.in_wiki else None
    keys = ("title", "you", _text_key(table, told.result, find)) if told else ()
    return {key: value for key, value in table.settings.items() if key in keys}
