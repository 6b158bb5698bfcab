"""The Contest Roll: 2d6, added."""

from pyapp.core.recipe import Recipe
from pyapp.games.game import Example, Game, Situation, Step, Usual

RECIPE = Recipe("Contest Roll", 2, "d6", "add")

GAME = Game(
    RECIPE.name,
    RECIPE.rule("contest"),
    "Roll 2d6 and add. Highest total wins.",
    help=(
        "Each rolls 2d6 and adds their score. The highest total wins. There are no criticals.",
        "The GM may give either side an advantage, most often the one who resists. Any whole number will do.",
        "A lead of 11, advantages included, cannot lose.",
    ),
    rulings=(
        "Equal totals are a draw. Tap Roll to go again.",
        "Automatic throws no dice, lasts for one contest and is recorded as the GM’s ruling.",
        "+12 is “medium to large”: the game’s table calls it medium, and its prose calls it large.",
    ),
    recipe=RECIPE,
    usual_score=5,
    bonus_name="Advantage",
    ladder=(
        Step("Small", 3, "a circumstance or two help a little"),
        Step("Medium", 6, "a clear lead that matters"),
        Step("Medium to large", 12, "it takes a master to beat"),
        Step("Large", 18, "even a master needs luck"),
        Step("Full", 24, "all but unbeatable"),
    ),
    one_step=True,
    situations=(
        Situation("Wind covers your steps; a market with few guards", "actor", 5),
        Situation(
            "Robbing a drunk; a dark warehouse; a disguise that nobody can judge; cards with a child", "actor", 10
        ),
        Situation("Hiding in a forest or a crowded warehouse; robbing a sleeper", "actor", 15),
        Situation("Robbing a dead-drunk sleeper; sneaking on a stormy night", "actor", 25),
        Situation("Being intimidated with your gang around you", "defender", 10),
        Situation("Being talked into nonsense", "defender", 25),
    ),
    usual_contests=(
        Usual("Arm wrestling", "Strength", "Strength"),
        Usual("Sneaking", "Stealth", "Perception"),
        Usual("Spotting", "Perception", "Stealth"),
        Usual("Stealing", "Theft", "Perception"),
    ),
    examples=(
        Example(
            "Stealth 7 with a small advantage against Perception 5: 15 beats 13",
            "rule=contest&stat1=Stealth&score1=7&bonus1=3&dice1=2,3&stat2=Perception&score2=5&dice2=6,2&won=1",
        ),
    ),
)
