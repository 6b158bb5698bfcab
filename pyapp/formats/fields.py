"""Every key of a set-up, declared once. Checks, links, stored contests and the table's moves all follow from it."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from pyapp.core.bonus import NO_BONUS, spell_bonus
from pyapp.core.contestant import FIXED_KINDS, SIDES
from pyapp.core.dice.notation import spell
from pyapp.core.setup import MAX_SEATS, MODES, NEEDS, SERIES_LIMITS
from pyapp.formats.values import MAX_NAME, Fields, bonus, choice, notation, plain, switch, text, whole_number
from pyapp.games import IDS
from pyapp.locales import LANGUAGES, pgettext

VERSION = 4  # the newest format that this release reads and writes
MAX_LINK = 8000
MAX_TITLE = 100
MAX_OUTCOME = 500


def _as_typed(typed: str, what: str, key: str) -> str:
    return typed


# What a key is part of, which decides where it goes:
#   setup      the contest itself: it is checked, linked and stored
#   house      a house rule, which is read as a whole, and then goes where the set-up goes
#   encounter  what a wiki's author adds: it is checked and linked, but not stored
#   dice       what was thrown, which a link may bring for one contest
#   seal       a challenge, a reply or a sealed result; see formats/sealed
#   link       the link itself
#   stored     a stored contest alone
type Part = Literal["setup", "house", "encounter", "dice", "seal", "link", "stored"]


class Field(NamedTuple):
    key: str
    what: str  # its name in a message. Those of a seal and of a stored contest are in none, and stay in English
    reader: Callable[..., Any] = _as_typed
    limit: tuple[object, ...] = ()  # for the reader: the longest text, the lowest and highest number, or the choices
    default: Any = ""
    writer: Callable[[Any], str] = str
    part: Part = "setup"
    seat: bool = False  # there is one for each seat, with the seat's number after the key
    per_rule: bool = False  # a new rule resets it
    per_cast: bool = False  # a new cast resets it, as it does all that is a seat's
    per_roll: bool = False  # a roll uses it up
    in_odds: bool = True  # while it is at fault, the odds are not known
    version: int = 1  # the first format that had it

    def read(self, fields: Fields, seat: int | str = "", limit: tuple[object, ...] = ()) -> Any:
        """`limit` is for the fields whose limit depends on the rule or on the other fields."""
        key = f"{self.key}{seat}"
        typed = fields.get(key, "")
        return self.reader(typed, self.what, key, *(limit or self.limit)) if plain(typed) else self.default

    def write(self, value: object) -> str:
        return "" if value == self.default else self.writer(value)


_HOUSE_DICE = ("d20", "d4", "d6", "d8", "d10", "d12", "d100", "dF")
_SCORINGS = ("add", "subtract", "under-high", "under-low", "hits")
_HOUSE_TIES = ("draw", "reroll", "actor", "defender", "score", "rolloff")

_HOUSE_FIELDS = (
    # The default is stored, so it is the same in every language.
    # Translators: each “field” is a noun phrase in its dictionary form, for {what} in “The {what} must be…”.
    Field("house", pgettext("field", "rule’s name"), text, (MAX_NAME,), "House rule"),
    Field("count", pgettext("field", "number of dice"), whole_number, (1, 10), 1),
    # Translators: which kind of die a house rule throws, such as d20.
    Field("die", pgettext("field", "die"), choice, _HOUSE_DICE, "d20"),
    # Translators: the dice to throw, such as 2d6.
    Field("throw", pgettext("field", "roll"), notation, (), None, spell, version=2),
    Field("scoring", pgettext("field", "way to score"), choice, _SCORINGS, "add"),
    # Translators: the lowest face of a die that counts as a success.
    Field("hit", pgettext("field", "face that counts"), whole_number, (), None),
    # Translators: whether a die’s best face, such as a natural 20, always wins.
    Field("best", pgettext("field", "setting for the natural best"), switch, (), False),
    Field("worst", pgettext("field", "setting for the natural worst"), switch, (), False),
    Field(
        "allfail", pgettext("field", "setting for when all fail"), choice, ("tie", "nobody", "nearest", "lowest"), "tie"
    ),
    Field("ontie", pgettext("field", "tie setting"), choice, _HOUSE_TIES, "draw"),
)

_ENCOUNTER_FIELDS = (
    Field("title", pgettext("field", "title"), text, (MAX_TITLE,), version=2),
    Field("win", pgettext("field", "text for a win"), text, (MAX_OUTCOME,), version=2),
    Field("lose", pgettext("field", "text for a loss"), text, (MAX_OUTCOME,), version=2),
    Field("draw", pgettext("field", "text for a draw"), text, (MAX_OUTCOME,), version=4),
    Field("hide", pgettext("field", "setting that hides the opponents’ scores"), switch, (), False, version=2),
    Field("you", pgettext("field", "reader’s seat"), whole_number, (1, MAX_SEATS), None, version=4),
    Field("once", pgettext("field", "setting for one try"), switch, (), False, version=4),
)

_SEAL_FIELDS = (
    Field("asked", "seats that are asked to throw"),
    Field("withheld", "seats whose scores a challenge leaves out"),
    Field("seal", "hash of the secret and the set-up"),
    Field("reply", "challenge that is replied to"),
    Field("random", "player’s number", seat=True),
    Field("filled", "keys that the players filled in"),
    Field("secret", "GM’s secret"),
    Field("checksum", "hash of the link"),
)

# The engine sees a row of the set-up as the attribute of that name on Setup or Contestant, if there is one.
FIELDS = (
    Field("rule", pgettext("field", "rule"), choice, (*IDS, "house"), IDS[0]),
    *(field._replace(part="house", per_rule=True) for field in _HOUSE_FIELDS),
    Field("tie", pgettext("field", "tie setting of this rule"), choice, per_rule=True),
    Field("mode", pgettext("field", "mode"), choice, MODES, "all", per_cast=True),
    Field(
        "need",
        # Translators: how many of a side must succeed: one, half or all.
        pgettext("field", "number who must succeed"),
        choice,
        NEEDS,
        "one",
        per_cast=True,
        version=2,
    ),
    Field(
        "first",
        pgettext("field", "number of wins that takes a series"),
        whole_number,
        SERIES_LIMITS,
        0,
        per_cast=True,
        version=2,
    ),
    # Translators: how many wins ahead someone must be to win a series of contests.
    Field(
        "lead", pgettext("field", "lead that takes a series"), whole_number, SERIES_LIMITS, 0, per_cast=True, version=3
    ),
    Field("auto", pgettext("field", "automatic winner’s seat"), whole_number, (), None, per_cast=True, per_roll=True),
    Field("name", pgettext("field", "name"), text, (MAX_NAME,), seat=True, in_odds=False),
    # Translators: what a character rolls against, such as Strength or Stealth.
    Field("stat", pgettext("field", "ability"), text, (MAX_NAME,), seat=True, in_odds=False),
    # Translators: a character’s value in an ability, as in Strength 14.
    Field("score", pgettext("field", "score"), whole_number, (), None, seat=True),
    Field("bonus", pgettext("field", "bonus"), bonus, (), NO_BONUS, spell_bonus, seat=True),
    # Translators: advantage, disadvantage or extra dice.
    Field("edge", pgettext("field", "edge"), whole_number, (), 0, seat=True, per_rule=True),
    Field("roll", pgettext("field", "roll"), notation, (), None, spell, seat=True, per_rule=True, version=2),
    Field(
        "fixed", pgettext("field", "fixed number’s setting"), choice, FIXED_KINDS, seat=True, per_rule=True, version=2
    ),
    # Translators: one of two teams.
    Field("side", pgettext("field", "side"), choice, SIDES, seat=True, version=2),
    Field("dice", pgettext("field", "real dice"), part="dice", seat=True),
    Field("won", pgettext("field", "winner"), part="dice", version=2),
    Field("amended", pgettext("field", "mark of an amended result"), part="link", version=2),
    *(field._replace(part="encounter", per_cast=True, in_odds=False) for field in _ENCOUNTER_FIELDS),
    *(field._replace(part="seal", version=4) for field in _SEAL_FIELDS),
    Field("v", pgettext("field", "link’s version"), whole_number, (1, 10**9), 1, part="link"),
    Field("embed", pgettext("field", "setting for the wiki card"), switch, (), False, part="link"),
    # Translators: light or dark colours.
    Field("theme", pgettext("field", "theme"), choice, ("light", "dark"), part="link"),
    Field("lang", pgettext("field", "language"), choice, tuple(LANGUAGES), part="link"),
    # Translators: what a link hands to another player: characters, saved contests or house rules.
    Field("give", pgettext("field", "gift"), part="link", version=VERSION),
    Field("changed", "dice that were changed", part="stored", version=3),
    Field("sealed", "sealed result’s link", part="stored", version=4),
    Field("from", "origins of the dice", part="stored", seat=True),
)

ON_THE_TABLE: tuple[Part, ...] = ("setup", "house", "encounter")

FIELD = {field.key: field for field in FIELDS}
SEAT_OF = {f"{field.key}{seat}": seat for field in FIELDS if field.seat for seat in range(1, MAX_SEATS + 1)}


def field_of(key: str) -> Field | None:
    """The row for `score3` or `tie`."""
    return FIELD.get(key.rstrip("0123456789") if key in SEAT_OF else key)


def rows(*parts: Part) -> list[Field]:
    return [field for field in FIELDS if field.part in parts]


def only(fields: Fields, *parts: Part) -> dict[str, str]:
    """Those that are of these parts. A seat's key without a seat is of none."""
    return {
        key: value
        for key, value in fields.items()
        if (field := field_of(key)) and field.part in parts and field.seat == (key in SEAT_OF)
    }


def without(fields: Fields, goes: Callable[[Field], bool]) -> dict[str, str]:
    return {key: value for key, value in fields.items() if not ((field := field_of(key)) and goes(field))}
