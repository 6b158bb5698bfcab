"""The contest of D&D 5e, in its 2014 rules."""

from urllib.parse import quote

from pyapp.core.dice.die import d
from pyapp.core.dice.hands import with_edge
from pyapp.core.recipe import Recipe
from pyapp.core.rule import Rule
from pyapp.core.scoring import add
from pyapp.games.game import Example, Game, Usual
from pyapp.locales import N_, _, pgettext

_STEALTH = quote(pgettext("ability", "Stealth"))
_PERCEPTION = quote(pgettext("ability", "Perception"))

GAME = Game(
    # Translators: a game’s title, as it is sold in your language.
    N_("D&D 5e contest"),
    Rule(
        "5e",
        d(20),
        lambda one: with_edge(d(20), 1, one.edge),
        add,
        edges=(1, -1),
        slope=1,
        takes_bonus_dice=True,
        takes_fixed=True,
    ),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll a d20 and add. Highest total wins."),
    help=(
        _("Each rolls a d20 and adds their modifier. The highest total wins."),
        _("With advantage, roll two and keep the higher. With disadvantage, keep the lower."),
        _("A bonus can be dice, such as 1d4 for Guidance. For passive Perception, make that side a fixed number."),
        _("This is the contest of the 2014 rules. A natural 20 or 1 is not special."),
    ),
    # Translators: more words to find this game by in a search. They are never shown.
    keywords=N_("Dungeons and Dragons DnD fifth edition"),
    recipe=Recipe("D&D 5e contest", 1, "d20", "add"),
    score_label=pgettext("score label", "Modifier"),
    usual_score=0,
    seats_modifiers=True,
    edges=((1, pgettext("D&D", "Advantage")), (-1, pgettext("D&D", "Disadvantage"))),
    usual_contests=(
        Usual(
            pgettext("usual contest", "Grapple"), pgettext("ability", "Athletics"), pgettext("ability", "Acrobatics")
        ),
        Usual(pgettext("usual contest", "Hide"), pgettext("ability", "Stealth"), pgettext("ability", "Perception")),
        Usual(pgettext("usual contest", "Lie"), pgettext("ability", "Deception"), pgettext("ability", "Insight")),
    ),
    examples=(
        Example(
            _("Advantage keeps the 16, and 20 beats 15"), "rule=5e&score1=4&edge1=1&dice1=5,16&score2=2&dice2=13&won=1"
        ),
        Example(
            _("Stealth 13 meets passive Perception 13"),
            f"rule=5e&stat1={_STEALTH}&score1=5&dice1=8&stat2={_PERCEPTION}&score2=13&fixed2=meet&won=1",
        ),
    ),
)
