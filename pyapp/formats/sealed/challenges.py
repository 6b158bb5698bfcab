"""What a GM binds themselves to, and the link that asks the players to throw."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from pyapp.core.setup import MAX_SEATS
from pyapp.formats.fields import only
from pyapp.formats.sealed.hashing import Broken, checked_hex, fingerprint, hashed, hashed_with, keys_of, link_with
from pyapp.formats.setups.seats import seat_count, with_every_seat
from pyapp.formats.values import Fields, filled

WITHHELD = ("score", "bonus", "edge", "roll")  # of a hidden seat
_SEATS = {str(seat): seat for seat in range(1, MAX_SEATS + 1)}


def seats_in(terms: Fields, key: str) -> tuple[int, ...]:
    """Those that `asked` or `withheld` lists."""
    return _seats(terms[key]) if key in terms else ()


@lru_cache(maxsize=8)  # each reply is held against the list
def _seats(text: str) -> tuple[int, ...]:
    listed = text.split(",")
    if not all(seat in _SEATS for seat in listed):
        raise Broken
    return tuple(sorted({_SEATS[seat] for seat in listed}))


def terms_of(setup: Fields, asked: Collection[int], withheld: Collection[int]) -> dict[str, str]:
    """`asked` comes first, so that a link that is cut short cannot pass for a plain set-up."""
    lists = {key: ",".join(map(str, sorted(seats))) for key, seats in (("asked", asked), ("withheld", withheld))}
    return filled(lists | only(setup, "setup", "house"))


def terms_in(keys: Fields) -> dict[str, str]:
    asked, withheld = seats_in(keys, "asked"), seats_in(keys, "withheld")
    if not asked or set(asked) & set(withheld):
        raise Broken
    return terms_of(keys, asked, withheld)


def setup_in(terms: Fields) -> dict[str, str]:
    """With every seat, even one that is all blank."""
    setup = only(terms, "setup", "house")
    return with_every_seat(setup, max(seat_count(setup), *seats_in(terms, "asked"), *seats_in(terms, "withheld")))


class Challenge(NamedTuple):
    terms: Fields  # less what is withheld
    seal: str

    @property
    def id(self) -> str:
        return hashed({**self.terms, "seal": self.seal})[:32]

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.id)

    @property
    def asked(self) -> tuple[int, ...]:
        return seats_in(self.terms, "asked")

    @property
    def withheld(self) -> tuple[int, ...]:
        return seats_in(self.terms, "withheld")

    @property
    def setup(self) -> dict[str, str]:
        return setup_in(self.terms)

    @property
    def link(self) -> str:
        return link_with({**self.terms, **self.setup, "seal": self.seal})


@lru_cache(maxsize=4)  # the page asks again at every move
def read_challenge(link: str) -> Challenge:
    keys = keys_of(link)
    return Challenge(terms_in(keys), checked_hex(keys.get("seal", ""), 64))


class Secret(NamedTuple):
    """What only the GM's browser has, until the result."""

    terms: Fields  # whole
    bits: str

    @property
    def challenge(self) -> Challenge:
        withheld = {f"{key}{seat}" for seat in seats_in(self.terms, "withheld") for key in WITHHELD}
        shown = {key: value for key, value in self.terms.items() if key not in withheld}
        return Challenge(shown, hashed_with(self.bits, self.terms))

    @property
    def link(self) -> str:
        """For storing. It is never sent."""
        return link_with({**self.terms, "secret": self.bits})


def read_secret(link: str) -> Secret:
    keys = keys_of(link)
    return Secret(terms_in(keys), checked_hex(keys.get("secret", "")))
