"""From a sealed roll's link, and what this browser has stored of it, to what the cards show."""

from pyapp.formats.fields import only
from pyapp.formats.sealed.challenges import Challenge, read_challenge
from pyapp.formats.sealed.replies import read_reply
from pyapp.formats.sealed.results import SealedResult, can_go_on, read_result, setup_with, with_replies
from pyapp.formats.setups.form import rematch_fields
from pyapp.formats.setups.links import parse
from pyapp.formats.values import Fields
from pyapp.locales import _
from pyapp.storage import linked_results
from pyapp.storage.sealed import SealedRoll
from pyapp.storage.store import Storage
from pyapp.table import series
from pyapp.table.sealed import throwing
from pyapp.table.sealed.replying import News, received
from pyapp.table.sealed_state import SealedState
from pyapp.table.value import NOTHING, Counted, Table, Visit, table_of
from pyapp.text import sealed as words
from pyapp.text.names import for_sentences, names
from pyapp.text.refusal import Refusal


def arrived(table: Table, storage: Storage) -> tuple[Table, News | None]:
    """A link has just been followed. This alone stores what it brings: a reply for the GM, or a result."""
    visit, news = table.sealed, None
    if not visit or table.in_wiki:
        return opened(table, storage), None
    keys = parse(visit.link)
    try:
        if "reply" in keys:
            reply = read_reply(visit.link)
            roll = storage.sealed_rolls.get(reply.challenge_id)
            if roll and (roll.secret or reply in roll.replies.values()):
                news = received(reply, roll, storage) if roll.secret else None
                table = table._replace(phase=visit._replace(link=roll.challenge.link, seat=reply.seat))
        elif "secret" in keys:
            found = read_result(visit.link)
            roll = storage.sealed_rolls.get(found.secret.challenge.id)
            if objection := _objection(found, roll, storage):
                return _broken(table, visit, Refusal(objection), is_disputed=True), None
            if roll and not roll.result:
                storage.sealed_rolls.add_result(roll.challenge.id, found.link)
    except Refusal as refusal:
        return _broken(table, visit, refusal), None
    return opened(table, storage), news


def opened(table: Table, storage: Storage) -> Table:
    """Called after every move and every change to storage. Of an edit, only what a player may fill in is left."""
    visit = table.sealed
    if not visit or (visit.state and visit.state.stage == "broken"):
        return table
    try:
        after = _as_it_stands(table, visit, storage)
    except Refusal as refusal:
        after = _broken(table, visit, refusal)
    return table if after == table else after


def _as_it_stands(table: Table, visit: Visit, storage: Storage) -> Table:
    keys = parse(visit.link)
    if table.in_wiki:
        raise Refusal(_("A sealed roll cannot be opened in a wiki’s card. Open its link by itself."))
    if "reply" in keys:
        return _showing(table, visit, {}, SealedState("elsewhere"))
    if "secret" in keys:
        found = read_result(visit.link)
        roll = None if visit.state and visit.state.is_disputed else storage.sealed_rolls.get(found.secret.challenge.id)
        return _showing_result(table, visit, found, roll, storage, is_own_view=False)
    challenge = read_challenge(visit.link)
    if storage.sealed_rolls.has_a_twin_of(challenge):
        raise Refusal(words.TWIN)
    roll = storage.sealed_rolls.get(challenge.id)
    if not (roll and roll.secret):
        return _for_a_player(table, visit, challenge, roll, storage)
    if roll.result:
        return _showing_result(table, visit, read_result(roll.result), roll, storage, is_own_view=True)
    replies = tuple(roll.replies.values())
    state = SealedState("waiting", challenge, replies, is_gm=True, can_go_on=can_go_on(roll.secret, replies))
    return _in_its_series(_showing(table, visit, with_replies(challenge.setup, replies), state), roll)


def _showing(table: Table, visit: Visit, fields: Fields, state: SealedState, faults: Fields = NOTHING) -> Table:
    """Nothing that a move has put on the table stays, but for what Roll has objected to."""
    is_moving = state.is_moving or bool(visit.state and visit.state.is_moving)
    phase = visit._replace(result=None, faults=faults, state=state._replace(is_moving=is_moving))
    return table_of(fields, visit.own.next_id)._replace(
        phase=phase, rolls=table.rolls, in_wiki=table.in_wiki, refused=table.refused
    )


def _broken(table: Table, visit: Visit, refusal: Refusal, *, is_disputed: bool = False) -> Table:
    fields = only(parse(visit.link), "setup", "house")
    return _showing(
        table,
        visit._replace(state=None),
        fields,
        SealedState("broken", is_disputed=is_disputed),
        {"link": str(refusal)},
    )


def _for_a_player(table: Table, visit: Visit, challenge: Challenge, roll: SealedRoll | None, storage: Storage) -> Table:
    replies = tuple(roll.replies.values()) if roll else ()
    fields = with_replies(challenge.setup, replies)
    seat = visit.seat if visit.seat in challenge.asked else 0
    if replies and (not seat or any(reply.seat == seat for reply in replies)):
        state = SealedState("thrown", challenge, replies)
        return _showing(table, visit._replace(seat=seat or replies[0].seat), fields, state)
    blank = _showing(table, visit._replace(seat=seat), fields, SealedState("to throw", challenge, replies))
    return throwing.filled_in(blank, table, storage)


def _in_its_series(table: Table, roll: SealedRoll) -> Table:
    length = {"first": roll.series.first, "lead": roll.series.lead}
    return table._replace(
        settings={**table.settings, **{key: str(value) for key, value in length.items() if value}},
        series=tuple(Counted(*one) for one in roll.series.so_far),
    )


def _showing_result(
    table: Table, visit: Visit, found: SealedResult, roll: SealedRoll | None, storage: Storage, *, is_own_view: bool
) -> Table:
    """The GM's own view follows an amendment, as the history does. A result's link shows what was sealed."""
    contest = linked_results.kept_sealed(storage.history, found)
    amended = contest.replay() if is_own_view and contest and not contest.sealed else None
    result = amended or found.result
    state = SealedState(
        "revealed",
        found.secret.challenge,
        tuple(roll.replies.values()) if roll else (),
        is_gm=bool(roll and roll.secret),
        revealed=found,
        contest_id=contest.contest_id if contest else "",
        amended=contest.id if contest and amended else "",
        is_moving=not (visit.state or is_own_view),
        is_disputed=bool(visit.state and visit.state.is_disputed),
    )
    after = _showing(table, visit, rematch_fields(result.setup._replace(first=0, lead=0)), state)._replace(refused={})
    if roll:
        after = _in_its_series(after, roll)
    if not (after.sealed and after.sealed.state) or after.sealed.state.is_moving:
        return after
    if contest:
        after = after._replace(series=series.with_contest(after, contest.contest_id, storage.history.cached))
    is_seen = visit.result and visit.state and visit.state.amended == state.amended
    phase = visit._replace(result=visit.result if is_seen else result, faults={}, state=state)
    return after._replace(phase=phase, rolls=table.rolls if is_seen else table.rolls + 1)


def _objection(found: SealedResult, roll: SealedRoll | None, storage: Storage) -> str:
    """Anyone who knows the secret can make up a result that holds. Only those who took part can tell."""
    rolls, challenge = storage.sealed_rolls, found.secret.challenge
    if rolls.has_a_twin_of(challenge) or (roll and roll.challenge != challenge):
        return words.TWIN
    if not roll:
        return words.OTHER_CONTEST if any(rolls.has_thrown(reply.bits) for reply in found.replies) else ""
    if roll.result == found.link:
        return ""
    if roll.secret and roll.result:
        return words.NOT_AS_REVEALED
    called = for_sentences(names(setup_with(challenge.terms, roll.replies.values())))
    for seat, reply in roll.replies.items():
        if reply not in found.replies:
            return words.left_out(called[seat]) if seat in found.silent else words.replaced(called[seat])
    return words.TWO_RESULTS if roll.result else ""
