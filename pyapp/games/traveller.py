"""Traveller, and the Cepheus Engine."""

from pyapp.core.dice.die import d
from pyapp.core.dice.hands import with_edge
from pyapp.core.recipe import Recipe
from pyapp.core.rule import Rule
from pyapp.core.scoring import add
from pyapp.games.game import Example, Game, Usual
from pyapp.locales import N_, _, pgettext

GAME = Game(
    # Translators: a game’s title, as it is sold in your language.
    N_("Traveller"),
    Rule(
        "traveller",
        d(6),
        lambda one: with_edge(d(6), 2, one.edge),
        add,
        edges=(1, -1),
        slope=1,
        takes_bonus_dice=True,
        takes_fixed=True,
    ),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll 2d6 and add. Highest total wins."),
    help=(
        _("Each rolls 2d6 and adds their skill and other DMs. The highest total wins."),
        _("With a boon, roll three dice and keep the best two. With a bane, keep the worst two."),
    ),
    rulings=(
        _(
            "The Cepheus Engine gives a tie to the higher characteristic, which Tussle does not know. "
            "So a tie is a draw."
        ),
    ),
    keywords="Cepheus Engine Mongoose",
    recipe=Recipe("Traveller", 2, "d6", "add"),
    # Translators: Traveller’s short form of “dice modifier”.
    score_label=pgettext("score label", "DM"),
    usual_score=0,
    edges=((1, pgettext("Traveller", "Boon")), (-1, pgettext("Traveller", "Bane"))),
    usual_contests=(
        Usual(pgettext("usual contest", "Sneak"), pgettext("ability", "Stealth"), pgettext("ability", "Recon")),
    ),
    examples=(
        Example(
            _("A bane keeps 2 and 3, and 7 loses to 8"),
            "rule=traveller&score1=2&edge1=-1&dice1=6,2,3&score2=1&dice2=5,2&won=2",
        ),
    ),
)
