"""A player's throw: a random number, with what they filled in."""

from typing import NamedTuple

from pyapp.formats.fields import SEAT_OF
from pyapp.formats.sealed.challenges import Challenge
from pyapp.formats.sealed.hashing import Broken, checked_hex, fingerprint, hashed, keys_of, link_with
from pyapp.formats.setups.form import Form
from pyapp.formats.values import Fields
from pyapp.text.refusal import Blank, Refusal

FILLED_IN = ("name", "stat", "score", "roll")  # by a player, where the GM left them blank


class Reply(NamedTuple):
    challenge_id: str
    seat: int
    bits: str
    filled: Fields  # under the link's keys

    @property
    def keys(self) -> dict[str, str]:
        return {f"random{self.seat}": self.bits, **self.filled}

    @property
    def fingerprint(self) -> str:
        return fingerprint(hashed(self.keys))

    @property
    def link(self) -> str:
        return link_with({"reply": self.challenge_id, **self.keys})


def blanks_of(challenge: Challenge, seat: int) -> list[str]:
    """The keys that this seat's player may fill in."""
    return [f"{key}{seat}" for key in FILLED_IN if seat in challenge.asked and f"{key}{seat}" not in challenge.terms]


def fits(reply: Reply, challenge: Challenge) -> bool:
    return reply.seat in challenge.asked and reply.filled.keys() <= set(blanks_of(challenge, reply.seat))


def problems_for(seat: int, form: Form) -> list[Refusal]:
    """What stops this seat's throw. Another seat's blanks are for its own player."""
    return [one for one in form.problems.refusals if not isinstance(one, Blank) or SEAT_OF.get(one.field) == seat]


def read_reply(link: str) -> Reply:
    keys = keys_of(link)
    challenge_id = checked_hex(keys.pop("reply", ""))
    key = next((key for key in keys if key.startswith("random")), None)
    if not key:
        raise Broken
    bits = checked_hex(keys.pop(key))
    return Reply(challenge_id, SEAT_OF[key], bits, keys)
