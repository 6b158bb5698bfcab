"""The opposed check of d20 3.5 and Pathfinder 1e."""

from pyapp.core.recipe import Recipe
from pyapp.games.game import Example, Game, Usual

RECIPE = Recipe("d20 3.5 / Pathfinder 1e", 1, "d20", "add", tie="score")

GAME = Game(
    RECIPE.name,
    RECIPE.rule("d20"),
    "Roll a d20 and add. Highest total wins.",
    help=(
        "Each rolls a d20 and adds their modifier. The highest total wins.",
        "For Pathfinder 1e, give ties to the defender.",
    ),
    also_called="D&D Dungeons and Dragons DnD third edition",
    recipe=RECIPE,
    score_label="Modifier",
    usual_score=0,
    seats_modifiers=True,
    usual_contests=(Usual("Hide", "Hide", "Spot"), Usual("Lie", "Bluff", "Sense Motive")),
    examples=(
        Example("Both have 15, and the higher modifier wins", "rule=d20&score1=6&dice1=9&score2=3&dice2=12&won=1"),
    ),
)
