"""Which kind of die each face of a stored contest is of, without playing the contest again where that can be helped."""

from functools import lru_cache

from pyapp import games
from pyapp.core.contest import MAX_DICE
from pyapp.core.dice.die import DICE, Die
from pyapp.core.real_dice import Wanted, opening
from pyapp.core.setup import MAX_SEATS
from pyapp.formats.contests.stored import Contest
from pyapp.formats.fields import rows
from pyapp.formats.setups.faces import TOTAL

# For each seat, the keys that decide what it throws.
_DECIDING = {
    seat: [
        "rule",
        *(field.key for field in rows("house")),
        *(f"{field.key}{seat}" for field in rows("setup") if field.seat and field.in_odds),
    ]
    for seat in range(1, MAX_SEATS + 1)
}


def only_die(contest: Contest) -> Die | None:
    """The one kind that its rule throws, if it has one. Bonus dice are not the rule's."""
    return None if "throw" in contest.fields else _only_die(contest.rule, contest.fields.get("die", ""))


@lru_cache(maxsize=64)
def _only_die(rule_id: str, house_die: str) -> Die | None:
    if rule_id not in games.IDS:
        return DICE.get(house_die)
    rule = games.game(rule_id).rule
    return None if rule.takes_notation or rule.scores else rule.die


class KindsOfDice:
    """For seats that may throw several kinds. It remembers each hand, since reading a set-up is slow."""

    def __init__(self) -> None:
        self._hands: dict[tuple[str | None, ...], _Hand] = {}

    def of(self, contest: Contest, seat: int) -> list[Die]:
        """One for each face, or none where today's rule cannot tell."""
        dice = contest.fields.get(f"dice{seat}")
        if not dice:
            return []
        if TOTAL in dice or "rolloff" in contest.fields.get("tie", ""):  # then a throw need not be the whole hand
            result = contest.judged_today()
            return [thrown.die for throw in result.throws(seat) for thrown in throw.dice] if result else []
        deciding = tuple(map(contest.fields.get, _DECIDING[seat]))
        if deciding not in self._hands:
            if not ((setup := contest.setup()) and (wanted := opening(setup, seat))):
                return []
            self._hands[deciding] = _Hand(wanted)
        return self._hands[deciding].kinds(dice.split(","))


class _Hand:
    def __init__(self, wanted: Wanted) -> None:
        self._wanted = wanted
        self._fewest = [place.die for place in wanted.places(lambda place: None)]  # none explodes or is rerolled
        self._all_alike = len(set(self._fewest)) == 1

    def kinds(self, faces: list[str]) -> list[Die]:
        """Of one throw, or of several after ties."""
        if len(faces) == len(self._fewest):
            return self._fewest
        if self._all_alike:
            return self._fewest[:1] * len(faces)
        if len(faces) > MAX_DICE:
            return []
        values, kinds = map(int, faces), list[Die]()
        while len(kinds) < len(faces):
            kinds += [place.die for place in self._wanted.places(lambda place: next(values, None))]
        return kinds if len(kinds) == len(faces) else []
