"""What a game is: a rule, and everything that it says to its players."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pyapp.core.bonus import Modifier
from pyapp.core.recipe import Recipe
from pyapp.core.result import Throw
from pyapp.core.rule import Rule


class Step(NamedTuple):
    """A ready-made bonus."""

    name: str
    bonus: int
    when: str = ""

    @property
    def modifier(self) -> Modifier:
        return Modifier(f"{self.bonus:+}")


class Situation(NamedTuple):
    words: str
    side: str  # who gets the bonus: "actor" or "defender"
    bonus: int


class Usual(NamedTuple):
    name: str
    acting_stat: str
    opposing_stat: str


class Example(NamedTuple):
    title: str
    link: str


class Words(NamedTuple):
    """How one kind of outcome is told. Each is a template.

    It can hold {roll}, {target}, the outcome's {value}, that with a sign {signed}, without one {size}, with the
    game's unit {count}, and less the roll {added}.
    """

    number: str = "{value}"  # large on the card: 8 characters at most
    called: str = "{value}"  # in a sentence
    label: str = ""  # beside the dice
    tone: str = ""  # "triumph" or "bad"
    working: str = ""  # in place of the game's


def steps(*bonuses: int) -> tuple[Step, ...]:
    return tuple(Step("", bonus) for bonus in bonuses)


def nothing(*throws: Throw) -> str:
    return ""


class Game(NamedTuple):
    name: str
    rule: Rule
    line: str  # how it is won, in one line of a phone
    help: tuple[str, ...]
    rulings: tuple[str, ...] = ()  # where the game's own text leaves a point open
    also_called: str = ""  # more words to find it by
    recipe: Recipe | None = None  # the same rule as a house rule, if it can be one
    # Setting up
    score_label: str = "Score"
    usual_score: int = 10  # where a stepper starts from blank
    seats_modifiers: bool = False  # a saved Strength 15 is seated as +2
    bonus_name: str = "Bonus"
    ladder: tuple[Step, ...] = steps(-5, -2, -1, 1, 2, 3, 5)
    one_step: bool = False  # a step of the ladder takes the place of another, where modifiers otherwise add up
    situations: tuple[Situation, ...] = ()
    edges: tuple[tuple[int, str], ...] = ()
    usual_contests: tuple[Usual, ...] = ()
    examples: tuple[Example, ...] = ()
    # Telling a result
    number_name: str = "Total"
    number_is: str = ""  # what that name means, where a newcomer could not tell
    working: str = "{roll} + {target} = {value}"
    words: Mapping[str, Words] = {}  # by kind of outcome
    unit: tuple[str, str] = ("", "")  # what is counted: one, and several
    margins: bool = True  # whether "wins by 2" means anything
    scores_interact: bool = False  # one seat's score can change how another's roll is judged
    label: Callable[[Throw], str] = nothing  # for what the dice show besides their reading
    reason: Callable[[Throw, Throw], str] = nothing  # why one beat another, if not as usual; it names the {loser}
    remark: Callable[[Throw, Throw], str] = nothing  # on the winner, against the runner-up; {name} is its name
    consolation: Callable[[Throw], str] = nothing  # on each loser

    @property
    def id(self) -> str:
        return self.rule.id

    def step_among(self, modifiers: Sequence[Modifier]) -> tuple[int, Step | None]:
        """The first that is a step of the ladder, and its place."""
        steps = {step.modifier: step for step in self.ladder}
        return next(((place, steps[one]) for place, one in enumerate(modifiers) if one in steps), (0, None))

    @property
    def die(self) -> str:
        return self.rule.die.kind

    @property
    def score_choices(self) -> tuple[int, ...]:
        return self.rule.scores
