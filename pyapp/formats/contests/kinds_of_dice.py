"""Which kind of die each face of a stored contest is of, without playing the contest again where that can be helped."""

from functools import lru_cache

from pyapp import games
from pyapp.core.contest import MAX_DICE
from pyapp.core.dice.die import DICE, Die
from pyapp.core.real_dice import Wanted, opening
from pyapp.formats.contests.stored import Contest
from pyapp.formats.fields import rows
from pyapp.formats.setups.faces import TOTAL

_OF_THE_RULE = ["rule", *[field.key for field in rows("house")]]
_OF_A_SEAT = [field.key for field in rows("setup") if field.seat and field.in_odds]

# By the keys that decide it: a seat's throw, and its dice if none explodes or is rerolled.
type Hands = dict[tuple[str | None, ...], tuple[Wanted, list[Die]]]


@lru_cache(maxsize=64)
def only_die(rule_id: str, house_die: str) -> Die | None:
    """The one kind that a rule throws, if it has one. Bonus dice are not the rule's."""
    if rule_id not in games.IDS:
        return DICE.get(house_die)
    rule = games.game(rule_id).rule
    return None if rule.takes_notation or rule.scores else rule.die


def kinds_of_dice(contest: Contest, seat: int, hands: Hands) -> list[Die]:
    """One for each face, or none where today's rule cannot tell. Set-ups are slow to read, so `hands` keeps them."""
    dice = contest.fields.get(f"dice{seat}", "")
    faces = dice.split(",")
    if TOTAL in dice or "rolloff" in contest.fields.get("tie", ""):  # then a throw need not be the whole hand
        result = contest.judged_today()
        return [thrown.die for throw in result.throws(seat) for thrown in throw.dice] if result else []
    if not dice or len(faces) > MAX_DICE:
        return []
    deciding = tuple(map(contest.fields.get, _OF_THE_RULE + [f"{key}{seat}" for key in _OF_A_SEAT]))
    if deciding not in hands:
        if not ((setup := contest.setup()) and (wanted := opening(setup, seat))):
            return []
        hands[deciding] = wanted, [place.die for place in wanted.places(lambda place: None)]
    wanted, fewest = hands[deciding]
    if len(faces) == len(fewest):
        return fewest
    values, kinds = map(int, faces), list[Die]()
    while len(kinds) < len(faces):  # after a tie it is thrown again
        kinds += [place.die for place in wanted.places(lambda place: next(values, None))]
    return kinds if len(kinds) == len(faces) else []
