"""All that the table is. The page is drawn from this and from the stored contests that it names."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pyapp.core.bonus import Modifier
from pyapp.core.dice.supply import Lying, Turn
from pyapp.core.result import Result
from pyapp.core.setup import Setup
from pyapp.formats.contests.stored import Contest
from pyapp.formats.fields import ON_THE_TABLE, SEAT_OF, only
from pyapp.formats.setups.form import Form, read_form
from pyapp.formats.setups.seats import seat_count, with_every_seat
from pyapp.formats.values import Fields, filled

if TYPE_CHECKING:
    from pyapp.formats.library.characters import Character
    from pyapp.table.sealed_state import SealedState

type FindCharacter = Callable[[str], Character | None]  # by name
type FindContest = Callable[[str], Contest | None]  # by id: its latest version
type Messages = Mapping[str, str]  # by the key of the field at fault

NOTHING: Mapping[Any, Any] = MappingProxyType({})


class Contestant(NamedTuple):
    id: int  # it outlasts a rename, a swap and a new seat; a stand-in who is picked has another
    typed: Fields = NOTHING  # under the link's keys, without the seat's number
    known_as: str = ""  # the name before the edit that is going on, if one is
    lasting: tuple[Modifier, ...] = ()  # those of its bonus that go wherever it goes; see lasting.py
    origin: str = ""  # the saved score that its own came from, until another is typed; see scores.py

    def get(self, key: str) -> str:
        return self.typed.get(key, "")

    def changed(self, **values: str) -> Contestant:
        """A name that is given here is finished."""
        origin = values.pop("origin", "" if "score" in values else self.origin)
        return Contestant(
            self.id, filled({**self.typed, **values}), values.get("name", self.known_as), self.lasting, origin
        )


class Away(NamedTuple):
    """Someone who is not seated, and has lasting modifiers to bring back."""

    name: str
    lasting: tuple[Modifier, ...]


class RealDice(NamedTuple):
    """The phase in which there are boxes to type faces in. Each face is tied to its die, so no edit can move it."""

    typed: Mapping[Turn, Fields] = NOTHING  # in the boxes, by slot
    later: Mapping[int, str] = NOTHING  # by seat: faces from a link, for throws that are yet to be asked for
    thrown: Lying = NOTHING  # those that an earlier tap on Roll took or rolled
    real: frozenset[int] = frozenset()  # the seats that Tussle does not roll for without asking

    @property
    def has_faces(self) -> bool:
        return (
            bool(self.thrown) or any(self.later.values()) or any(any(faces.values()) for faces in self.typed.values())
        )


class Visit(NamedTuple):
    """The phase in which someone else's result is on the cards, or a sealed roll."""

    link: str
    own: Table
    result: Result | None
    faults: Messages  # why there is no result
    is_sealed: bool = False
    state: SealedState | None = None  # how it stands in this browser, once table/sealed has read the link
    seat: int = 0  # the one that a player has taken in a challenge


type Phase = Literal["setting up", "tumbling", "showing"] | RealDice | Visit


class Played(NamedTuple):
    contest_id: str
    cast: tuple[int, ...]  # the contestants' ids, by the seats that they had


class Counted(NamedTuple):
    """One contest of a series."""

    contest_id: str
    swapped: bool = False  # whoever acted in it resists now
    opens: bool = False  # it was rolled after a series had been won, and is the first of the next


# What replaced a table, or took something from it.
type Cause = Literal[
    "link",
    "set-up",
    "cast",
    "cleared",
    "rule",
    "removed",
    "stand-in",
    "sides",
    "series",
    "dice",
    "bonus",
    "last place",
    "encounter",
    "tab",
    "back",
]


class Earlier(NamedTuple):
    cause: Cause
    table: Table


class Table(NamedTuple):
    settings: Fields = NOTHING  # as typed, under the link's keys
    contestants: tuple[Contestant, ...] = (Contestant(1), Contestant(2))
    phase: Phase = "setting up"
    held: frozenset[int] = frozenset()  # while it tumbles: the seats whose dice wait for their own flick
    series: tuple[Counted, ...] = ()
    last: Played | None = None
    shown: frozenset[int] = frozenset()  # by id: those whose scores stay in view while others' are hidden
    away: tuple[Away, ...] = ()
    link_fault: str = ""  # what was wrong with the link that set it up
    refused: Messages = NOTHING  # what a tap on Roll has objected to
    typing: str = ""  # the key of the field that is half typed, and so is not judged yet
    gift: str = ""  # the one that is being looked at
    earlier: tuple[Earlier, ...] = ()  # the latest first
    offers_undo: bool = False
    rolls: int = 0  # verdicts since the page was loaded
    in_wiki: bool = False

    @property
    def fields(self) -> dict[str, str]:
        """The set-up under the link's keys. Blank values are left out."""
        fields = dict(self.settings)
        for seat, contestant in enumerate(self.contestants, 1):
            for key, value in contestant.typed.items():
                fields[f"{key}{seat}"] = value
        return with_every_seat(fields, len(self.contestants))

    @property
    def form(self) -> Form:
        return _forms.of(self)

    @property
    def setup(self) -> Setup:
        return self.form.setup

    @property
    def sealed(self) -> Visit | None:
        return self.phase if isinstance(self.phase, Visit) and self.phase.is_sealed else None

    @property
    def cast(self) -> tuple[int, ...]:
        return tuple([contestant.id for contestant in self.contestants])

    @property
    def next_id(self) -> int:
        return max(*self.cast, *(self.last.cast if self.last else ())) + 1

    def at(self, seat: int) -> Contestant:
        return self.contestants[seat - 1]


class _LatestForm:
    """Drawing twelve cards asks one table for its form some sixty times, and merely listing its fields is slow."""

    latest: tuple[Table, Form] | None = None

    def of(self, table: Table) -> Form:
        if not (self.latest and self.latest[0] is table):
            self.latest = table, read(table.fields)
        return self.latest[1]


_forms = _LatestForm()


def read(fields: Fields) -> Form:
    return _read(tuple(fields.items()))


@lru_cache(maxsize=8)  # each part of the page asks for the same one
def _read(items: tuple[tuple[str, str], ...]) -> Form:
    return read_form(dict(items))


def table_of(fields: Fields, first_id: int = 1) -> Table:
    """The set-up among these keys, with contestants who are all new."""
    settings, seats = {}, [dict[str, str]() for _ in range(seat_count(fields))]
    for key, value in filled(only(fields, *ON_THE_TABLE)).items():
        if key in SEAT_OF:
            seats[SEAT_OF[key] - 1][key.removesuffix(str(SEAT_OF[key]))] = value
        else:
            settings[key] = value
    return Table(settings, tuple(Contestant(id).changed(**typed) for id, typed in enumerate(seats, first_id)))
