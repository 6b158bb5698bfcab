"""Replies on their way to the GM, in a link or in pasted chat."""

from typing import NamedTuple

from pyapp.core.work import Work
from pyapp.formats.sealed.chat import links_in
from pyapp.formats.sealed.replies import Reply, fits, problems_for, read_reply
from pyapp.formats.sealed.results import check_room, read_result, with_replies
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.links import parse
from pyapp.locales import _
from pyapp.storage.sealed import SealedRoll
from pyapp.storage.store import Storage
from pyapp.text import sealed as words
from pyapp.text.names import for_sentences, names
from pyapp.text.refusal import Refusal


class News(NamedTuple):
    """What became of a reply."""

    words: str
    is_taken: bool


def received(reply: Reply, roll: SealedRoll, storage: Storage) -> News:
    """The first for a seat is the one that counts, or the GM could pick among them."""
    if not ((secret := roll.secret) and fits(reply, roll.challenge)):
        return News(_("That reply does not fit its challenge, so it is not counted."), False)
    counted = {one.seat: one for one in read_result(roll.result).replies} if roll.result else roll.replies
    form = read_form(with_replies(roll.challenge.setup, [*({reply.seat: reply} | counted).values()]))
    name = for_sentences(names(form.setup))[reply.seat]
    if counted.get(reply.seat) == reply:
        return News(words.already_in(name, is_rolled=bool(roll.result)), False)
    if roll.result:
        return News(words.too_late(name), False)
    if reply.seat in counted:
        return News(words.second_reply(name), False)
    if problems := problems_for(reply.seat, form):
        return News(words.unplayable(name, str(problems[0])), False)
    try:
        check_room(secret, [reply, *counted.values()])
    except Refusal as refusal:
        return News(words.unplayable(name, str(refusal)), False)
    storage.sealed_rolls.add_reply(reply)
    return News(words.has_thrown(name), True)


def taken_from(chat: str, storage: Storage) -> Work[list[tuple[str, News]]]:
    """What became of each reply, with the id of its challenge if that is the GM's own."""
    storage.refresh()
    found = []
    for link in links_in(chat, "reply"):
        yield
        try:
            reply = read_reply(link)
            roll = storage.sealed_rolls.get(reply.challenge_id)
            if roll and roll.secret:
                found.append((reply.challenge_id, received(reply, roll, storage)))
            else:
                found.append(("", News(words.NOT_ASKED_HERE, False)))
        except Refusal:
            found.append(("", News(_("A reply has been changed or cut short, so it is not counted."), False)))
    return found


def is_awaited(link: str, storage: Storage) -> bool:
    """Whether it is a result that this player has thrown for, and has yet to see."""
    numbers = [value for key, value in parse(link).items() if key.startswith("random")]
    rolls = filter(None, map(storage.sealed_rolls.get, storage.sealed_rolls.open_ids() if numbers else ()))
    return any(reply.bits in numbers for roll in rolls for reply in roll.replies.values())
