"""A sealed roll once its secret is out: the contest that it gives, and the link from which anyone can check that."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pyapp.core.contest import play
from pyapp.core.faults import Fault
from pyapp.core.result import Result
from pyapp.core.setup import Setup
from pyapp.formats.fields import MAX_LINK, SEAT_OF
from pyapp.formats.sealed.challenges import Secret, setup_in, terms_in
from pyapp.formats.sealed.dice import SealedSupply, numbers_for
from pyapp.formats.sealed.hashing import Broken, checked_hex, keys_of, link_with
from pyapp.formats.sealed.replies import Reply, fits
from pyapp.formats.setups.faces import spell_faces
from pyapp.formats.setups.form import read_form
from pyapp.formats.setups.links import spell
from pyapp.formats.setups.reading import checked_setup
from pyapp.formats.values import Fields, filled
from pyapp.locales import _, ngettext
from pyapp.text.faults import refusal_for
from pyapp.text.names import for_sentences, names
from pyapp.text.refusal import Blank, Refusal
from pyapp.text.words import listed

ROOM_FOR_THE_REST = 3000  # characters: the secret, twelve replies, and their dice


class SealedResult(NamedTuple):
    secret: Secret
    replies: tuple[Reply, ...]  # by seat
    seats: tuple[int, ...]  # of the challenge: those that took part, who are seated from 1 in the result
    result: Result
    link: str

    @property
    def silent(self) -> list[int]:
        """The seats that were asked, and did not throw."""
        return [seat for seat in self.secret.challenge.asked if all(reply.seat != seat for reply in self.replies)]


def with_replies(setup: Fields, replies: Iterable[Reply]) -> dict[str, str]:
    return {**setup, **{key: value for reply in replies for key, value in reply.filled.items()}}


def setup_with(terms: Fields, replies: Iterable[Reply]) -> Setup:
    """With every seat where the challenge had it. It is fit to show, and may have blanks."""
    return read_form(with_replies(setup_in(terms), replies)).setup


def check_room(secret: Secret, replies: Sequence[Reply]) -> None:
    """A reply cannot be taken back, so none is taken that would leave the result too long for a link."""
    if len(spell(with_replies(secret.terms, replies))) > MAX_LINK - ROOM_FOR_THE_REST:
        raise Refusal(_("With names this long, the result would not fit in a link. Ask again with shorter ones."))


def can_go_on(secret: Secret, replies: Sequence[Reply]) -> bool:
    try:
        return bool(replies and _those_who_play(secret, replies))
    except Refusal:
        return False


def revealed(secret: Secret, replies: Sequence[Reply]) -> SealedResult:
    challenge = secret.challenge
    replies = tuple(sorted(replies, key=lambda reply: reply.seat))
    seats, setup = _those_who_play(secret, replies)
    numbers = [numbers_for(seat, secret.bits, challenge.id, replies) for seat in seats]
    try:
        result = play(setup, SealedSupply(dict(enumerate(numbers, 1))))
    except Fault as fault:
        raise refusal_for(fault) from None
    keys = {
        **with_replies(secret.terms, replies),
        "filled": ",".join(sorted(key for reply in replies for key in reply.filled)),
        **{f"random{reply.seat}": reply.bits for reply in replies},
        "secret": secret.bits,
        **{f"dice{seat}": spell_faces(result.faces(place)) for place, seat in enumerate(seats, 1)},
        "won": ",".join(str(seats[int(one) - 1]) if one.isdecimal() else one for one in result.winners),
    }
    return SealedResult(secret, replies, seats, result, link_with(filled(keys)))


def _those_who_play(secret: Secret, replies: Sequence[Reply]) -> tuple[tuple[int, ...], Setup]:
    """Whoever has neither thrown nor a score sits out. The GM may not give them one, knowing the dice by now."""
    fields = with_replies(setup_in(secret.terms), replies)
    form = read_form(fields)
    setup, problems = form.setup, form.problems
    blank = {SEAT_OF.get(refusal.field) for refusal in problems.refusals if isinstance(refusal, Blank)}
    out = blank.intersection(secret.challenge.asked) - {reply.seat for reply in replies}
    if not out:
        return setup.seats, checked_setup(fields)
    seats = tuple(seat for seat in setup.seats if seat not in out)
    has_both_roles = len({setup.acts(seat) for seat in seats}) == 2
    if len(seats) < 2 or not (has_both_roles or setup.mode == "all"):
        missing = listed([name for seat, name in for_sentences(names(setup)).items() if seat in out])
        raise Refusal(
            ngettext(
                "There is no contest without {names}. Wait for that throw, or ask again with the score.",
                "There is no contest without {names}. Wait for that throw, or ask again with the score.",
                len(out),
                names=missing,
            )
        )
    return seats, checked_setup(_reseated(fields, setup, seats))


def _reseated(fields: Fields, setup: Setup, seats: Sequence[int]) -> dict[str, str]:
    """Each keeps their side. One with no name who moves up is called by their old seat, in any language."""
    kept = {key: value for key, value in fields.items() if key not in SEAT_OF}
    for place, seat in enumerate(seats, 1):
        kept |= {f"name{place}": f"#{seat}" if place != seat else "", f"side{place}": setup.at(seat).side}
        own = {key.removesuffix(str(seat)): value for key, value in fields.items() if SEAT_OF.get(key) == seat}
        kept |= {f"{key}{place}": value for key, value in filled(own).items()}
    return kept


@lru_cache(maxsize=4)  # the page asks again at each change to storage
def read_result(link: str) -> SealedResult:
    """It is played again from its secret and replies, and must come out just as the link says."""
    keys = keys_of(link)
    own = {key: keys.get(key, "") for key in keys.get("filled", "").split(",") if key}
    terms = terms_in({key: value for key, value in keys.items() if key not in own})
    secret = Secret(terms, checked_hex(keys.get("secret", "")))
    challenge, replies = secret.challenge, []
    for seat in challenge.asked:
        if bits := keys.get(f"random{seat}"):
            theirs = {key: value for key, value in own.items() if SEAT_OF.get(key) == seat}
            replies.append(Reply(challenge.id, seat, checked_hex(bits), filled(theirs)))
    if not replies or not all(fits(reply, challenge) for reply in replies):
        raise Broken
    try:
        again = revealed(secret, replies)
    except Refusal:
        raise Broken from None
    if keys_of(again.link) != keys:
        raise Broken
    return again
