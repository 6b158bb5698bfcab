"""Whose scores are kept off the table under `hide=1`, and what else would give them away."""

from pyapp.core.dice.supply import Turn
from pyapp.core.real_dice import opening
from pyapp.core.result import Result, Throw
from pyapp.core.setup import Setup
from pyapp.formats.fields import FIELD
from pyapp.formats.values import plain
from pyapp.games import game_for
from pyapp.table import reader
from pyapp.table.value import Table
from pyapp.text.refusal import Refusal


def hides_opponents(table: Table) -> bool:
    try:
        return bool(FIELD["hide"].read(table.settings))
    except Refusal:
        return True


def hidden_seats(table: Table) -> frozenset[int]:
    """The reader's opponents, unless the GM has said whom to show. The first edit settles it: see `carried`."""
    if not hides_opponents(table):
        return frozenset()
    everyone = frozenset(table.setup.seats)
    shown = frozenset(seat for seat, id in enumerate(table.cast, 1) if id in table.shown)
    if table.in_wiki:
        return everyone - (shown or _shown_by_a_link(table))
    return everyone - (shown if shown and shown != everyone else reader.seats(table))


def _shown_by_a_link(table: Table) -> frozenset[int]:
    """A blank is never hidden. One among the opponents shows that the reader sits there, unless `you` says where.

    An untouched card has to know this too: static/js/card_seats.js.
    """
    own, blank = reader.seats(table), reader.blank_seats(table)
    return own | blank if blank <= own or plain(table.settings.get("you", "")) else blank


def link_fields(table: Table) -> dict[str, str]:
    """What has a link to this set-up hide the same seats."""
    shown = frozenset(table.setup.seats) - hidden_seats(table)
    if not (hides_opponents(table) and shown):
        return {}
    return {"hide": "1"} if any(map(table.setup.acts, shown)) else {"hide": "1", "you": str(min(shown))}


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
    if seat not in hidden_seats(table):
        return False
    return bool(table.at(seat).get("score") or table.at(seat).get("roll")) and table.typing != f"score{seat}"


def dice_tell_the_score(setup: Setup, seat: int) -> bool:
    """As the size of a pool does, a trait die, or dice that are themselves what the seat brings."""

    def dice_for(score: int) -> list[str]:
        contestants = list(setup.contestants)
        contestants[seat - 1] = setup.at(seat)._replace(score=score)
        wanted = opening(setup._replace(contestants=tuple(contestants)), seat)
        return [place.die.kind for place in wanted.places(lambda _: None)] if wanted else []

    one = setup.at(seat)
    return bool(one.roll or one.bonus.dice) or dice_for(4) != dice_for(12)


def as_seen(table: Table, result: Result) -> Result:
    """The result for the page to draw: who wins, and nothing else that follows from a hidden score."""
    hidden = hidden_seats(table)
    if not (hidden and result.rounds):
        return result
    if table.in_wiki:
        result = result._replace(rounds=({seat: _last_throw(result, seat, hidden) for seat in result.rounds[0]},))
    if game_for(result.setup.rule).scores_interact:
        rounds = ({seat: _unjudged(throw) for seat, throw in round.items()} for round in result.rounds)
        result = result._replace(rounds=tuple(rounds))
    return result


def _last_throw(result: Result, seat: int, hidden: frozenset[int]) -> Throw:
    """As if it were the only one: a tie, with the dice in view, would tell the score exactly."""
    throw = result.deciding_throw(seat)
    if not throw or throw.turn.rolloff:
        throw = result.rounds[0][seat]
    is_covered = seat in hidden and dice_tell_the_score(result.setup, seat)
    return throw._replace(turn=Turn(seat), dice=() if is_covered else throw.dice)


def _unjudged(throw: Throw) -> Throw:
    return throw._replace(outcome=throw.outcome._replace(kind="unjudged"))
