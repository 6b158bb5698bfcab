"""The contest of D&D 5e, in its 2014 rules."""

from pyapp.core.dice import d
from pyapp.core.hands import with_edge
from pyapp.core.recipe import Recipe
from pyapp.core.rule import Rule
from pyapp.core.scoring import add
from pyapp.games.game import Example, Game, Usual

GAME = Game(
    "D&D 5e contest",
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
    "Roll a d20 and add. Highest total wins.",
    help=(
        "Each rolls a d20 and adds their modifier. The highest total wins.",
        "With advantage, roll two and keep the higher. With disadvantage, keep the lower.",
        "A bonus can be dice, such as 1d4 for Guidance. For passive Perception, make that side a fixed number.",
        "This is the contest of the 2014 rules. A natural 20 or 1 is not special.",
    ),
    also_called="Dungeons and Dragons DnD fifth edition",
    recipe=Recipe("D&D 5e contest", 1, "d20", "add"),
    score_label="Modifier",
    usual_score=0,
    seats_modifiers=True,
    edges=((1, "Advantage"), (-1, "Disadvantage")),
    usual_contests=(
        Usual("Grapple", "Athletics", "Acrobatics"),
        Usual("Hide", "Stealth", "Perception"),
        Usual("Lie", "Deception", "Insight"),
    ),
    examples=(
        Example(
            "Advantage keeps the 16, and 20 beats 15", "rule=5e&score1=4&edge1=1&dice1=5,16&score2=2&dice2=13&won=1"
        ),
        Example(
            "Stealth 13 meets passive Perception 13",
            "rule=5e&stat1=Stealth&score1=5&dice1=8&stat2=Perception&score2=13&fixed2=meet&won=1",
        ),
    ),
)
