"""Vampire: The Masquerade, 5th edition."""

from collections.abc import Iterable
from math import comb
from typing import NamedTuple

from pyapp.core.dice.die import d
from pyapp.core.dice.distribution import Distribution
from pyapp.core.dice.hands import Roll
from pyapp.core.dice.roller import RolledDie, Roller
from pyapp.core.rule import Rule
from pyapp.core.scoring import some_hits
from pyapp.core.work import Work
from pyapp.games.common import NOBODY_WINS, POOL_STEPS, successes
from pyapp.games.game import Example, Game, Words
from pyapp.locales import N_, _, pgettext


class Pool(NamedTuple):
    """Six or more is a success, and each pair of tens is worth two more."""

    dice: int

    def throw(self, roller: Roller) -> int:
        successes = Roll(d(10), self.dice, at_least=6).throw(roller)
        return successes + _tens(roller.dice) // 2 * 2

    def span(self) -> tuple[int, int]:
        return 0, self.dice + self.dice // 2 * 2

    def distribution(self) -> Work[Distribution]:
        chances = [0.0] * (self.span()[1] + 1)
        for tens in range(self.dice + 1):
            rest, ways = self.dice - tens, comb(self.dice, tens) * 0.1**tens
            for plain in range(rest + 1):
                chances[tens + tens // 2 * 2 + plain] += ways * comb(rest, plain) * 0.4**plain * 0.5 ** (rest - plain)
        yield
        return Distribution(0, chances)


def _tens(dice: Iterable[RolledDie]) -> int:
    return sum(thrown.face.value == 10 for thrown in dice)


GAME = Game(
    # Translators: a game’s title, as it is sold in your language.
    N_("Vampire 5e"),
    Rule(
        "v5",
        d(10),
        lambda one: Pool(max(one.target, 1)),
        some_hits,
        tie="actor",
        needs_success=True,
        takes_fixed=True,
        pool=True,
    ),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll a pool of d10. Most successes wins."),
    help=(
        _("Each rolls a pool of d10, never fewer than one. Every 6 or more is a success, and the most successes win."),
        _("Each pair of tens is a critical, and counts as four successes."),
        " ".join([_("No success at all is a failure."), NOBODY_WINS]),
    ),
    rulings=(
        _("A tie goes to the one who acts."),
        _("Hunger dice count like any other; what they bring on is left to you."),
    ),
    # Translators: more words to find this game by in a search. They are never shown.
    keywords=N_("V5 VtM Masquerade World of Darkness Hunter Werewolf"),
    score_label=pgettext("score label", "Dice"),
    usual_score=5,
    ladder=POOL_STEPS,
    examples=(
        Example(
            _("A pair of tens makes four successes, and beats three"),
            "rule=v5&score1=3&dice1=10,2,10&score2=4&dice2=7,9,6,1&won=1",
        ),
    ),
    number_name=pgettext("deciding number", "Successes"),
    working="{count}",
    words={"": Words(called="{count}")},
    unit=successes,
    # Translators: beside the dice of a roll with a pair of tens.
    label=lambda throw: pgettext("Vampire", "critical") if _tens(throw.dice) > 1 else "",
)
