"""What a game is: a rule, and everything that it says to its players."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pyapp.core.bonus import Modifier
from pyapp.core.recipe import Recipe
from pyapp.core.result import Throw
from pyapp.core.rule import Rule
from pyapp.locales import N_, _, pgettext

# Translators: the name of a house rule that was given none.
UNNAMED = N_("House rule")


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
    called: str = ""  # in a sentence, if not by its bare value: one noun phrase, in the nominative
    label: str = ""  # beside the dice
    tone: str = ""  # "triumph" or "bad"
    working: str = ""  # in place of the game's


def steps(*bonuses: int) -> tuple[Step, ...]:
    return tuple(Step("", bonus) for bonus in bonuses)


def nothing(*throws: Throw) -> str:
    return ""


class Game(NamedTuple):
    english_name: str  # marked with N_; for a house rule, the name that its player typed
    rule: Rule
    line: str  # how it is won, in one line of a phone
    help: tuple[str, ...]
    rulings: tuple[str, ...] = ()  # where the game's own text leaves a point open
    keywords: str = ""  # more words to find it by, in English; marked with N_ if a language may have others
    recipe: Recipe | None = None  # the same rule as a house rule, if it can be one
    # Setting up
    # Translators: the number that a contestant brings to a roll, such as Strength 15. Not points won.
    score_label: str = pgettext("score label", "Score")
    usual_score: int = 10  # where a stepper starts from blank
    seats_modifiers: bool = False  # a saved Strength 15 is seated as +2
    bonus_name: str = pgettext("bonus label", "Bonus")
    ladder: tuple[Step, ...] = steps(-5, -2, -1, 1, 2, 3, 5)
    one_step: bool = False  # a step of the ladder takes the place of another, where modifiers otherwise add up
    situations: tuple[Situation, ...] = ()
    edges: tuple[tuple[int, str], ...] = ()
    usual_contests: tuple[Usual, ...] = ()
    examples: tuple[Example, ...] = ()
    # Telling a result
    number_name: str = pgettext("deciding number", "Total")
    number_is: str = ""  # what that name means, where a newcomer could not tell
    # Translators: {best} is a number. {other} is a nominative phrase, such as “8” or “a roll that is OVER”.
    # Where a verb would need a case, set them side by side: “{best} : {other}”.
    beats: str = _("A total of {best} beats {other}.")  # why a bare number wins, by that name
    working: str = "{roll} + {target} = {value}"
    words: Mapping[str, Words] = {}  # by kind of outcome
    unit: Callable[[int], str] | None = None  # so many of what is counted, as in "2 hits"
    margins: bool = True  # whether "wins by 2" means anything
    scores_interact: bool = False  # one seat's score can change how another's roll is judged
    label: Callable[[Throw], str] = nothing  # for what the dice show besides their reading
    reason: Callable[[Throw, Throw], str] = nothing  # a sentence on why one won, if not as usual; it names the {loser}
    remark: Callable[[Throw, Throw], str] = nothing  # on the winner, against the runner-up; {name} is its name
    consolation: Callable[[Throw], str] = nothing  # on each loser

    @property
    def id(self) -> str:
        return self.rule.id

    @property
    def name(self) -> str:
        """In the player's language, unless a player typed it."""
        is_typed = self.rule.house and self.english_name != UNNAMED
        return self.english_name if is_typed else _(self.english_name)

    @property
    def also_called(self) -> str:
        """More words to find it by. The English ones work in every language."""
        return f"{self.english_name} {self.keywords} {_(self.keywords)}" if self.keywords else self.english_name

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
