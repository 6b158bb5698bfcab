"""Any dice against any dice: each seat has its own notation."""

from pyapp.core.dice.die import d
from pyapp.core.dice.hands import Roll
from pyapp.core.dice.notation import only
from pyapp.core.rule import Rule
from pyapp.core.scoring import add
from pyapp.games.game import Example, Game
from pyapp.locales import N_, _

_UNTIL_TYPED = only(Roll(d(6)))

GAME = Game(
    N_("Any dice"),
    Rule(
        "dice",
        d(6),
        lambda one: one.roll or _UNTIL_TYPED,
        add,
        slope=1,
        takes_bonus_dice=True,
        takes_fixed=True,
        takes_notation=True,
    ),
    # Translators: one line of a phone: at most 44 characters.
    _("Each rolls their own dice. Highest total wins."),
    help=(
        _("Give each contestant any dice, such as 2d6+1d8 or 4d6kh3. The highest total wins."),
        _("Dice can explode, be rerolled, be kept or dropped, or be counted. A score is added if there is one."),
    ),
    rulings=(_("A low die is rerolled first, then it explodes, and only then are dice kept or counted."),),
    # Translators: more words to find this game by in a search. They are never shown.
    keywords=N_("notation custom formula Risk"),
    usual_score=0,
    examples=(
        Example(
            _("The best three of 4d6 make 15, and beat 2d6+3"),
            "rule=dice&roll1=4d6kh3&dice1=6,2,4,5&roll2=2d6%2B3&dice2=6,4&won=1",
        ),
        Example(_("A d6 explodes to 10, and beats a d12"), "rule=dice&roll1=1d6!&dice1=6,4&roll2=1d12&dice2=9&won=1"),
    ),
)
