"""Contests as CSV: one row for each contestant. Its header, times and coded cells are the same in every language."""

import csv
import io
import re
import time
from collections.abc import Generator, Iterable, Iterator

from pyapp import games
from pyapp.core.dice.die import Face
from pyapp.core.dice.notation import spell
from pyapp.formats.contests.changed_dice import change_in_words, changes_in
from pyapp.formats.contests.outcomes import faces_by_throw, outcomes
from pyapp.formats.contests.stored import Contest
from pyapp.formats.versions import is_number
from pyapp.games.game import UNNAMED
from pyapp.text.names import told_apart
from pyapp.text.throws import Shown, shown

# Readers rely on these places: a new column goes at the end.
COLUMNS = (
    *("Contest", "Time", "Rule", "Mode", "Tie", "Seat", "Name", "Ability", "Score", "Bonus", "Edge"),
    *("Dice", "Working", "Result", "Entered", "Amended", "Note"),
    *("Roll", "Bonus dice", "Fixed", "Side", "Need", "First to", "Lead", "Modifiers", "Changed dice", "Source"),
)

_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
    "sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_NOT_SAFE_AS_TEXT = re.compile(
    rf"""[\x00-\x20=+\-@'#＝＋－＠−]   # a formula, an error value, or the mark for text itself
    | (?:true|false)$
    | (?=.*\d) (?:{_MONTH}|[\W\d]) (?:[\W\d]|{_MONTH}|[ap]m?|[etz])*$   # a number, a sum of money, a date or a time
    """,
    re.IGNORECASE | re.VERBOSE,
)


def as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_SAFE_AS_TEXT.match(cell) else cell


def history_csv(history: Iterable[list[Contest]]) -> Generator[None, None, str]:
    """Of the latest version of each contest."""
    sheet = io.StringIO()
    sheet.write("\ufeff")  # without it Excel guesses an old code page
    # Quoted text stays in one cell even where a spreadsheet splits on semicolons.
    writer = csv.DictWriter(sheet, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for number, versions in enumerate(filter(None, history), 1):
        writer.writerows(_rows(number, versions))
        yield
    return sheet.getvalue()


def _rows(number: int, versions: list[Contest]) -> Iterator[dict[str, str | int]]:
    contest = versions[-1]
    result, verdicts, sides = contest.replay(), outcomes(contest), contest.mode == "sides"

    def cell(key: str, blank: str | int = "") -> str | int:
        value = contest.fields.get(key, "")
        return int(value) if is_number(value) else as_text(value) or blank

    called = told_apart([contest.fields.get(f"name{seat}") or f"Player {seat}" for seat in contest.seats])
    when = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(contest.time))
    for seat in contest.seats:
        bonus, bonus_dice = _bonus(contest, seat)
        throws = [] if contest.fields.get(f"fixed{seat}") else faces_by_throw(contest, seat)
        working = [_working(shown(result.setup, throw)) for throw in result.throws(seat)] if result else []
        yield {
            "Contest": number,
            "Time": when,
            "Rule": as_text(_rule_name(contest)),
            "Mode": as_text(contest.mode),
            "Tie": cell("tie"),
            "Seat": seat,
            "Name": as_text(called[seat]),
            "Ability": _text(contest, f"stat{seat}"),
            "Score": cell(f"score{seat}"),
            "Bonus": bonus,
            "Edge": cell(f"edge{seat}", 0),
            "Dice": "".join(f"[{' '.join(map(_face, faces))}]" for faces in throws),
            "Working": "".join(f"[{one}]" for one in working) or ("automatic" if result else ""),
            "Result": " ".join(verdict.of(seat) for verdict in verdicts if seat in verdict.seats),
            "Entered": "yes" if any(face.entered for faces in throws for face in faces) else "no",
            "Amended": "yes" if contest.amended else "no",
            "Note": as_text(contest.note),
            "Roll": _text(contest, f"roll{seat}") or _text(contest, "throw"),
            "Bonus dice": as_text(bonus_dice),
            "Fixed": cell(f"fixed{seat}"),
            "Side": as_text(contest.side(seat)) if sides else "",
            "Need": cell("need", "one" if sides else ""),
            "First to": cell("first"),
            "Lead": cell("lead"),
            "Modifiers": _modifiers(contest, seat),
            "Changed dice": _changed(versions, seat),
            "Source": _source(contest),
        }


def _rule_name(contest: Contest) -> str:
    """In English, so that sheets from several players can be put together."""
    if contest.rule == "house":
        return contest.fields.get("house") or UNNAMED
    return games.game(contest.rule).english_name if contest.rule in games.IDS else contest.rule


def _source(contest: Contest) -> str:
    if contest.sealed:
        return "sealed"
    return "unchecked link" if contest.is_unchecked else ""


def _text(contest: Contest, key: str) -> str:
    return as_text(contest.fields.get(key, ""))


def _bonus(contest: Contest, seat: int) -> tuple[int, str]:
    """Its number and its dice."""
    stored = contest.fields.get(f"bonus{seat}") or "0"
    if is_number(stored):
        return int(stored), ""
    if setup := contest.setup():
        bonus = setup.at(seat).bonus
        return bonus.number, spell(bonus.dice) if bonus.dice else ""
    return 0, stored


def _modifiers(contest: Contest, seat: int) -> str:
    """Where they say more than the one number under Bonus."""
    return "" if is_number(contest.fields.get(f"bonus{seat}", "0")) else _text(contest, f"bonus{seat}")


def _changed(versions: list[Contest], seat: int) -> str:
    changes = [one for version in versions for one in changes_in(version) if one.turn.seat == seat]
    return as_text("; ".join(map(change_in_words, changes)))


def _working(throw: Shown) -> str:
    """With whatever else the card says of the throw."""
    said = throw.working
    for more in (throw.label, throw.number):
        if more.lower() not in said.lower():
            said += f", {more}"
    return said


def _face(face: Face) -> str:
    return f"total {face.value}" if face.total else str(face.value)
