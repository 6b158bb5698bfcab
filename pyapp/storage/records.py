"""What a whole history adds up to: head-to-head records, and the faces that Tussle has rolled."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from pyapp import games
from pyapp.core.dice.die import DICE, Die, Face
from pyapp.core.work import Work
from pyapp.formats.contests.outcomes import outcomes
from pyapp.formats.contests.stored import Contest
from pyapp.text.words import same_name


class Rivalry(NamedTuple):
    leader: str
    trailer: str
    wins: int
    losses: int
    draws: int


class Records:
    def __init__(self) -> None:
        self.faces: defaultdict[Die, Counter[int]] = defaultdict(Counter)
        self._spelling: dict[str, str] = {}
        self._pairs: defaultdict[tuple[str, ...], Counter[str | None]] = defaultdict(Counter)

    def add(self, versions: list[Contest]) -> None:
        """Each die that Tussle rolled counts once, and only the latest version has a winner. A link may lie."""
        for contest in versions:
            for seat in () if contest.is_unchecked and contest is versions[0] else contest.seats:
                for die, face in _dice(contest, seat):
                    if not (face.entered or face.carried) and face.value in die.faces:
                        self.faces[die][face.value] += 1
        if versions:
            self._add_meetings(versions[-1])

    def _add_meetings(self, contest: Contest) -> None:
        spelled = {seat: contest.fields.get(f"name{seat}", "") for seat in contest.seats}
        names = {seat: same_name(name) for seat, name in spelled.items()}
        self._spelling |= {names[seat]: name for seat, name in spelled.items()}
        for outcome in outcomes(contest):
            for one, other in combinations(outcome.seats, 2):
                first, second = sorted((names[one], names[other]))
                allies = contest.mode == "sides" and contest.side(one) == contest.side(other)
                ahead = [names[seat] for seat in (one, other) if seat in outcome.unbeaten]
                # Two who both lost to a third settled nothing between them.
                if first and first != second and not allies and len(ahead) == (2 if outcome.drawn else 1):
                    self._pairs[first, second][None if outcome.drawn else ahead[0]] += 1

    def rivalries(self) -> list[Rivalry]:
        """Pairs of named contestants, those who met most often first."""
        found = []
        for pair, won in sorted(self._pairs.items(), key=lambda item: -item[1].total()):
            leader, trailer = sorted(pair, key=won.__getitem__, reverse=True)
            spelling = self._spelling
            found.append(Rivalry(spelling[leader], spelling[trailer], won[leader], won[trailer], won[None]))
        return found


def records_of(history: Iterable[list[Contest]]) -> Work[Records]:
    records = Records()
    for versions in history:
        records.add(versions)
        yield
    return records


def _dice(contest: Contest, seat: int) -> list[tuple[Die, Face]]:
    """Only where a seat throws several kinds of dice does it take the rule to say which face is of which."""
    if die := _only_die(contest, seat):
        return [(die, face) for face in contest.faces(seat)]
    result = contest.judged_today()
    return [(thrown.die, thrown.face) for throw in result.throws(seat) for thrown in throw.dice] if result else []


def _only_die(contest: Contest, seat: int) -> Die | None:
    if "d" in contest.fields.get(f"bonus{seat}", "") or "throw" in contest.fields:
        return None
    if contest.rule not in games.IDS:
        return DICE.get(contest.fields.get("die", ""))
    rule = games.game(contest.rule).rule
    return None if rule.takes_notation or rule.scores else rule.die
