"""The sealed rolls that this browser has asked for or thrown in.

Each step has a key of its own and is written once, so tabs need no lock and a backup merges by adding.
"""

import json
import re
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from pyapp.formats.fields import VERSION
from pyapp.formats.lengths import within_limit
from pyapp.formats.sealed.challenges import Challenge, Secret, read_challenge, read_secret
from pyapp.formats.sealed.hashing import fingerprint, keys_of
from pyapp.formats.sealed.replies import Reply, fits, read_reply
from pyapp.formats.versions import Unreadable, check_version
from pyapp.locales import _
from pyapp.storage import writing
from pyapp.storage.history import History
from pyapp.storage.key_values import SEALED, KeyValues
from pyapp.storage.linked_results import sealed_under
from pyapp.text.refusal import Refusal

KEY = re.compile(rf"{SEALED}([0-9a-f]{{32}})\.(secret|challenge|reply\d\d?|result)")
_READERS: dict[str, Any] = {"secret": read_secret, "challenge": read_challenge, "reply": read_reply, "result": keys_of}


class Series(NamedTuple):
    """The one that a challenge is part of. Only the GM's browser knows of it."""

    first: int = 0
    lead: int = 0
    so_far: tuple[tuple[str, bool, bool], ...] = ()  # as table.value.Counted


class Step(NamedTuple):
    link: str
    time: int  # milliseconds since 1970
    series: Series
    held: Any  # what the link holds


class SealedRoll(NamedTuple):
    challenge: Challenge
    secret: Secret | None  # only in the browser that asked
    replies: dict[int, Reply]  # by seat: those that the GM has had, or those that this player threw
    result: str  # its link, once there is one
    time: float  # when it came here, in seconds since 1970
    series: Series


@lru_cache(maxsize=256)  # the table asks for them again at every move
def read_step(key: str, value: str) -> Step:
    """Raises Unreadable unless the value is whole."""
    try:
        stored = json.loads(within_limit(value))
        check_version(str(stored.get("v")))
        first, lead, so_far = stored.get("series", Series())
        counted = tuple((str(id), bool(swapped), bool(opens)) for id, swapped, opens in so_far)
        held = _READERS[key.partition(".")[2].rstrip("0123456789")](stored["link"])
        return Step(stored["link"], int(stored["time"]) % 16**11, Series(int(first), int(lead), counted), held)
    except Unreadable:
        raise
    except Refusal, ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError:
        raise Unreadable(_("It is damaged.")) from None


class SealedRolls:
    def __init__(self, values: KeyValues, history: History) -> None:
        self._values = values
        self._history = history

    def ids(self) -> set[str]:
        return {match[1] for match in map(KEY.fullmatch, self._values.keys(SEALED)) if match}

    def open_ids(self) -> set[str]:
        return {id for id in self.ids() if not self._values.has(f"{SEALED}{id}.result")}

    def keys(self, id: str) -> list[str]:
        return sorted(self._values.keys(f"{SEALED}{id}."))

    def get(self, id: str) -> SealedRoll | None:
        opening = self._step(id, "secret") or self._step(id, "challenge")
        if not opening:
            return None
        secret = opening.held if isinstance(opening.held, Secret) else None
        challenge: Challenge = secret.challenge if secret else opening.held
        if challenge.id != id:
            return None
        steps = filter(None, (self._step(id, f"reply{seat}") for seat in challenge.asked))
        replies = {step.held.seat: step.held for step in steps if fits(step.held, challenge)}
        return SealedRoll(
            challenge, secret, replies, self._result_link(id, secret), opening.time / 1000, opening.series
        )

    def _result_link(self, id: str, secret: Secret | None) -> str:
        """An older backup can bring a secret back without its result, which the history then still has."""
        if step := self._step(id, "result"):
            return step.link
        return next((one.sealed for one in sealed_under(self._history, secret.bits)), "") if secret else ""

    def has_a_twin_of(self, challenge: Challenge) -> bool:
        """Another challenge with the same fingerprint, which is no accident."""
        return any(fingerprint(id) == challenge.fingerprint for id in self.ids() - {challenge.id})

    def has_thrown(self, bits: str) -> bool:
        """Whether any reply here has this number."""
        return any(bits in (self._values.get(key) or "") for key in self._values.keys(SEALED) if ".reply" in key)

    def _time_of(self, id: str) -> int:
        """For sorting. It checks no hash, so it is quick for many."""
        value = self._values.get(f"{SEALED}{id}.secret") or self._values.get(f"{SEALED}{id}.challenge") or ""
        match = re.search(r'"time":(\d{1,20})', value)
        return int(match[1]) if match else 0

    def newest_first(self, ids: set[str]) -> list[str]:
        return sorted(ids, key=self._time_of, reverse=True)

    def _step(self, id: str, name: str) -> Step | None:
        key = f"{SEALED}{id}.{name}"
        if (value := self._values.get(key)) is not None:
            with suppress(Unreadable):
                return read_step(key, value)
        return None

    def add_secret(self, secret: Secret, series: Series) -> None:
        self._put(secret.challenge.id, "secret", secret.link, **({"series": series} if any(series) else {}))

    def add_throw(self, challenge: Challenge, reply: Reply) -> None:
        if not self._step(challenge.id, "challenge"):
            self._put(challenge.id, "challenge", challenge.link)
        self.add_reply(reply)

    def add_reply(self, reply: Reply) -> None:
        self._put(reply.challenge_id, f"reply{reply.seat}", reply.link)

    def add_result(self, id: str, link: str) -> None:
        self._put(id, "result", link)

    def _put(self, id: str, name: str, link: str, **more: object) -> None:
        stored = {"v": str(VERSION), "time": self._values.now(), "link": link, **more}
        writing.put(self._values, f"{SEALED}{id}.{name}", json.dumps(stored, separators=(",", ":")))
