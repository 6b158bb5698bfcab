"""A stored contest: a fact, whatever today's rule would say of its dice. The format is in docs/stored-data.md."""

import re
from functools import cached_property, lru_cache

from pyapp import games
from pyapp.core.contest import MAX_DICE, Unfinished, play
from pyapp.core.dice.die import Face
from pyapp.core.dice.supply import Supply
from pyapp.core.faults import Fault
from pyapp.core.result import Result
from pyapp.core.setup import Setup
from pyapp.formats.fields import SEAT_OF, VERSION, field_of
from pyapp.formats.lengths import within_limit
from pyapp.formats.setups.faces import spell_faces, spell_origins, stored_faces
from pyapp.formats.setups.links import parse, spell
from pyapp.formats.setups.reading import checked_setup, setup_fields
from pyapp.formats.setups.seats import seat_count, usual_side
from pyapp.formats.stored_dice import with_clear_dice
from pyapp.formats.values import MAX_KEYS, Fields, filled
from pyapp.formats.versions import Unreadable, check_version
from pyapp.locales import _
from pyapp.text.names import told_apart
from pyapp.text.refusal import Refusal
from pyapp.text.verdicts import stored_headline

MAX_NOTE = 500
_CLOCK_SLACK = 60_000  # milliseconds that an id may run ahead of the time that it stands for
_END_OF_TIME = 16**11 / 1000  # what an id can hold
_PLAIN_FACES = re.compile(r"-?\d{1,3}(?:,-?\d{1,3})*")


class Contest:
    def __init__(self, id: str, fields: Fields, result: Result | None = None) -> None:
        self.id = id  # a contest's own id, or for an amended version: that id, a dot and the version's
        self.fields = fields
        self.seats = range(1, seat_count(fields) + 1)
        self._result = result

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Contest) and (self.id, self.fields) == (other.id, other.fields)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Contest({self.id}, {self.value})"

    @property
    def value(self) -> str:
        return spell(self.fields)

    @property
    def contest_id(self) -> str:
        return self.id.partition(".")[0]

    @property
    def amended(self) -> bool:
        """Here, or before it came in a link."""
        return "." in self.id or self.fields.get("linked") == "amended"

    @property
    def sealed(self) -> str:
        """The link that proves this version, if it was a sealed roll."""
        return self.fields.get("sealed", "")

    @property
    def is_unchecked(self) -> bool:
        """Whether its dice are only what some link said."""
        return self.fields.get("linked") in ("unchecked", "amended")

    @property
    def time(self) -> float:
        """When the contest was first rolled, in seconds since 1970."""
        return int(self.fields["time"], 16) / 1000 if "time" in self.fields else time_of(self.id)

    @property
    def note(self) -> str:
        return self.fields.get("note", "")

    @property
    def rule(self) -> str:
        return self.fields.get("rule") or games.IDS[0]

    @property
    def rule_name(self) -> str:
        if self.rule == "house":
            return self.fields.get("house") or _("House rule")
        return games.game(self.rule).name if self.rule in games.IDS else self.rule

    @property
    def mode(self) -> str:
        return self.fields.get("mode", "all")

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.fields["won"].split(","))

    @cached_property
    def names(self) -> dict[int, str]:
        return told_apart([self.fields.get(f"name{seat}", "") for seat in self.seats])

    def side(self, seat: int) -> str:
        return self.fields.get(f"side{seat}") or usual_side(seat)

    def headline(self) -> str:
        return stored_headline(self.names, self.winners, self.mode, {seat: self.side(seat) for seat in self.seats})

    def faces(self, seat: int) -> list[Face]:
        return stored_faces(self.fields.get(f"dice{seat}", ""), self.fields.get(f"from{seat}", ""), f"dice{seat}")

    def setup(self) -> Setup | None:
        """None where today's rules do not offer it."""
        try:
            return self._result.setup if self._result else checked_setup(self.fields)
        except Refusal:
            return None

    def judged_today(self) -> Result | None:
        """What today's rule makes of these dice, or None if they are not the ones that it would throw."""
        if not self._result and self._dice_count() <= MAX_DICE and (setup := self.setup()):
            try:
                self._result = play(setup, Supply(None, {seat: self.faces(seat) for seat in self.seats}))
            except Fault, Unfinished:
                return None
        return self._result

    def _dice_count(self) -> int:
        return sum(dice.count(",") + 1 for seat in self.seats if (dice := self.fields.get(f"dice{seat}")))

    def replay(self) -> Result | None:
        """The contest round by round. None where today's rule cannot play it, or gives another winner."""
        result = self.judged_today()
        return result if result and result.winners == self.winners else None


def time_of(id: str) -> float:
    return int(id[:11], 16) / 1000


def new_contest(
    id: str, result: Result, now: int, amends: Contest | None = None, more: Fields | None = None
) -> Contest:
    """`now` is in milliseconds. `more` has keys that only a stored contest has."""
    fields = setup_fields(result.setup)
    for seat in result.setup.seats:
        faces = result.faces(seat)
        fields |= filled({f"dice{seat}": spell_faces(faces), f"from{seat}": spell_origins(faces)})
    # After the clock is set back an id must still sort last, and then it no longer tells the time.
    ahead = not amends and time_of(id) * 1000 - now > _CLOCK_SLACK
    own = filled({"time": f"{now:x}" if ahead else "", **(more or {})})
    if amends:
        # Its time, its note and any keys that this release does not know are the contest's, whatever the version.
        own |= {key: value for key, value in amends.fields.items() if not field_of(key)}
    # The winner goes last, so that a value that was cut short cannot pass for a whole one.
    return Contest(id, {"v": str(VERSION), **fields, **own, "won": ",".join(result.winners)}, result)


def read_contest(id: str, value: str) -> Contest:
    """Raises Unreadable unless the value is whole. No die is judged."""
    try:
        within_limit(value).encode()  # no half characters
        if value.count("&") > MAX_KEYS:
            check_version(value.partition("&")[0].removeprefix("v="))
            raise Unreadable(_("It is damaged."))
        contest = Contest(id, dict(map(_read_field, filter(None, value.split("&")))))
        fields = contest.fields
        check_version(fields.get("v", ""))
        for seat in contest.seats:
            _check_faces(fields.get(f"dice{seat}", ""), fields.get(f"from{seat}", ""))
        whole = 0 <= contest.time < _END_OF_TIME and _names_its_winners(contest)
    except Unreadable:
        raise
    except ValueError, OverflowError, Refusal:
        whole = False
    if not whole:
        raise Unreadable(_("It is damaged."))
    return contest


@lru_cache(maxsize=4096)  # a long history has the same few names, scores and faces again and again
def _read_field(pair: str) -> tuple[str, str]:
    key, _sign, value = pair.partition("=")
    if key in SEAT_OF and _PLAIN_FACES.fullmatch(value):  # numbers need no decoding, and a pool's seldom recur
        return key, value
    return with_clear_dice(parse(pair)).popitem()


@lru_cache(maxsize=1024)
def _check_faces(dice: str, origins: str) -> None:
    """Each different face and origin once, for an earlier release had no limit on a contest's dice."""
    if not origins and _PLAIN_FACES.fullmatch(dice):
        return
    faces = dice.split(",") if dice else []
    if len(origins) > len(faces):
        raise ValueError(origins)
    stored_faces(",".join([*set(faces), "1"]), "", "")
    if letters := "".join(set(origins)):
        stored_faces(",".join(["1"] * len(letters)), letters, "")


def _names_its_winners(contest: Contest) -> bool:
    won, seats = contest.fields.get("won", ""), len(contest.seats)
    if not _could_win(won, contest.mode, seats):
        return False
    # The one cut that leaves a likely value: “won=12” without its last digit.
    today = contest.judged_today() if seats >= 10 and contest.winners[-1] == "1" else None
    return not (today and today.winners[-1] in map(str, contest.seats[9:]))


@lru_cache(maxsize=256)
def _could_win(won: str, mode: str, count: int) -> bool:
    seats, winners = [str(seat) for seat in range(1, count + 1)], won.split(",")
    could_win = [["1", seat] for seat in seats[1:]] if mode == "each" else [["a", "b"] if mode == "sides" else seats]
    if len(winners) != len(could_win):
        return False
    return all(winner == "none" or winner in could for winner, could in zip(winners, could_win, strict=True))
