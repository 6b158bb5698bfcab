"""What a whole history adds up to: head-to-head records, and the faces that Tussle has rolled."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, repeat
from typing import NamedTuple

from pyapp.core.dice.die import Die
from pyapp.core.result import NOBODY
from pyapp.core.work import Work
from pyapp.formats.contests.kinds_of_dice import Hands, kinds_of_dice, only_die
from pyapp.formats.contests.outcomes import outcomes
from pyapp.formats.contests.stored import Contest
from pyapp.formats.setups.faces import TOTAL, stored_faces
from pyapp.text.words import same_name

_same_name = lru_cache(maxsize=1024)(same_name)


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
        self._hands: Hands = {}
        self._meetings: dict[tuple[str, str, int], list[tuple[int, int, bool]]] = {}  # by ending

    def add(self, versions: list[Contest]) -> None:
        """Each die that Tussle rolled counts once, and only the latest version has a winner. A link may lie."""
        if not versions:
            return
        for contest in versions[1:] if versions[0].is_unchecked else versions:
            self._add_faces(contest)
        self._add_meetings(versions[-1])

    def _add_faces(self, contest: Contest) -> None:
        fields = contest.fields
        usual = None if "throw" in fields else only_die(contest.rule, fields.get("die", ""))
        for seat in contest.seats:
            rolled = _rolled(fields.get(f"dice{seat}", ""), fields.get(f"from{seat}", ""))
            has_bonus_dice = "d" in fields.get(f"bonus{seat}", "")
            kinds = repeat(usual) if usual and not has_bonus_dice else kinds_of_dice(contest, seat, self._hands)
            for die, value in zip(kinds, rolled, strict=False):
                if value is not None and value in die.faces:
                    self.faces[die][value] += 1

    def _add_meetings(self, contest: Contest) -> None:
        names = {}
        for seat in contest.seats:
            spelled = contest.fields.get(f"name{seat}", "")
            names[seat] = name = _same_name(spelled)
            self._spelling[name] = spelled
        for one, other, drawn in self._meetings_in(contest):
            ahead, behind = names[one], names[other]
            if ahead and behind and ahead != behind:
                self._pairs[(ahead, behind) if ahead < behind else (behind, ahead)][None if drawn else ahead] += 1

    def _meetings_in(self, contest: Contest) -> list[tuple[int, int, bool]]:
        """Most contests end like many others, and that is worked out once."""
        won, mode, count = ending = contest.fields["won"], contest.mode, len(contest.seats)
        if mode == "sides" or (won == NOBODY and count > 2):  # it takes more than the ending to say who met
            return _meetings(contest)
        if ending not in self._meetings:
            self._meetings[ending] = _meetings(contest)
        return self._meetings[ending]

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


@lru_cache(maxsize=1024)
def _rolled(dice: str, origins: str) -> list[int | None]:
    """None in place of each face that was entered, or carried from an earlier version."""
    if dice and not origins and TOTAL not in dice:
        return list(map(int, dice.split(",")))
    return [None if face.entered or face.carried else face.value for face in stored_faces(dice, origins, "")]


def _meetings(contest: Contest) -> list[tuple[int, int, bool]]:
    """Two seats, the winner first, and whether they drew instead.

    Allies do not meet, and two who both lost to a third settled nothing between them.
    """
    found = []
    for outcome in outcomes(contest):
        for one, other in combinations(outcome.seats, 2):
            allies = contest.mode == "sides" and contest.side(one) == contest.side(other)
            ahead = [seat for seat in (one, other) if seat in outcome.unbeaten]
            if not allies and len(ahead) == (2 if outcome.drawn else 1):
                found.append((ahead[0], other if ahead[0] == one else one, outcome.drawn))
    return found
