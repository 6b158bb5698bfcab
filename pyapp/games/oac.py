"""The Opposed Ability Check: a d20, rolled under."""

from pyapp.core.recipe import Recipe
from pyapp.games.common import OVER, SUBTRACTED
from pyapp.games.game import Example, Game, Usual, Words

RECIPE = Recipe("Opposed Ability Check", 1, "d20", "subtract", best_wins=True, tie="reroll")


def _example(title: str, stat: str, first: int, second: int, won: int) -> Example:
    sides = f"stat1={stat}&score1=18&dice1={first}&stat2={stat}&score2=10&dice2={second}"
    return Example(title, f"rule=oac&{sides}&won={won}")


GAME = Game(
    RECIPE.name,
    RECIPE.rule("oac")._replace(more_ties=("rolloff",)),
    "Roll under on a d20. Most to spare wins.",
    help=(
        "Each rolls a d20 and takes it from their score. What is left is their OAC score, and the highest wins.",
        "A roll above the score is OVER, and loses to anyone who is not over. A roll equal to the score leaves 0.",
        "A natural 1 beats every other roll. A 20 is not special.",
        "Three things tie: equal best OAC scores, more than one natural 1, and everyone being over.",
    ),
    rulings=(
        "After a tie, those tied for first make the whole check again. To use one bare d20, set ties to a roll-off.",
        "A natural 1 wins even from a score of 0 or less.",
        "A bonus changes the score, never the die.",
    ),
    also_called="OAC",
    recipe=RECIPE,
    usual_contests=(
        Usual("Grab or tug-of-war", "Muscle", "Muscle"),
        Usual("Keep your footing", "Balance", "Balance"),
        Usual("Outlast", "Fitness", "Fitness"),
    ),
    examples=(
        _example("Muscle 18 rolls 10, and 10 rolls 6: 8 beats 4", "Muscle", 10, 6, won=1),
        _example("Muscle 18 rolls 16, and 10 rolls 7: 2 loses to 3", "Muscle", 16, 7, won=2),
        _example("Balance 18 rolls 11, and 10 rolls 2: 7 loses to 8", "Balance", 11, 2, won=2),
        _example("Muscle 18 rolls 17, and 10 rolls 11: 1 beats OVER", "Muscle", 17, 11, won=1),
        _example("Fitness 18 rolls 2, and 10 rolls a natural 1, which wins", "Fitness", 2, 1, won=2),
    ),
    number_name="OAC score",
    number_is="your score − the d20",
    working=SUBTRACTED,
    words={"over": OVER, "best": Words("Nat 1", "a natural 1", "natural 1", "triumph")},
)
