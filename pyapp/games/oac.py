"""The Opposed Ability Check: a d20, rolled under."""

from urllib.parse import quote

from pyapp.core.recipe import Recipe
from pyapp.core.recipe_rule import rule_from
from pyapp.games.common import OVER, SUBTRACTED
from pyapp.games.game import Example, Game, Usual, Words
from pyapp.locales import N_, _, pgettext

# Translators: the name of a rule.
RECIPE = Recipe(N_("Opposed Ability Check"), 1, "d20", "subtract", best_wins=True, tie="reroll")


def _example(title: str, stat: str, first: int, second: int, won: int) -> Example:
    sides = f"stat1={quote(stat)}&score1=18&dice1={first}&stat2={quote(stat)}&score2=10&dice2={second}"
    return Example(title, f"rule=oac&{sides}&won={won}")


GAME = Game(
    RECIPE.name,
    rule_from(RECIPE, "oac")._replace(more_ties=("rolloff",)),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll under on a d20. Most to spare wins."),
    help=(
        _("Each rolls a d20 and takes it from their score. What is left is their OAC score, and the highest wins."),
        _("A roll above the score is OVER, and loses to anyone who is not over. A roll equal to the score leaves 0."),
        _("A natural 1 beats every other roll. A 20 is not special."),
        _("Three things tie: equal best OAC scores, more than one natural 1, and everyone being over."),
    ),
    rulings=(
        _("After a tie, those tied for first make the whole check again. To use one bare d20, set ties to a roll-off."),
        _("A natural 1 wins even from a score of 0 or less."),
        _("A bonus changes the score, never the die."),
    ),
    # Translators: more words to find this game by in a search. They are never shown.
    keywords=N_("OAC"),
    recipe=RECIPE,
    usual_contests=(
        Usual(
            pgettext("usual contest", "Grab or tug-of-war"),
            pgettext("ability", "Muscle"),
            pgettext("ability", "Muscle"),
        ),
        Usual(
            pgettext("usual contest", "Keep your footing"),
            pgettext("ability", "Balance"),
            pgettext("ability", "Balance"),
        ),
        Usual(pgettext("usual contest", "Outlast"), pgettext("ability", "Fitness"), pgettext("ability", "Fitness")),
    ),
    examples=(
        # Translators: one with Muscle 18 rolls a 10, and one with Muscle 10 rolls a 6.
        _example(_("Muscle 18 rolls 10, and 10 rolls 6: 8 beats 4"), pgettext("ability", "Muscle"), 10, 6, won=1),
        _example(_("Muscle 18 rolls 16, and 10 rolls 7: 2 loses to 3"), pgettext("ability", "Muscle"), 16, 7, won=2),
        _example(_("Balance 18 rolls 11, and 10 rolls 2: 7 loses to 8"), pgettext("ability", "Balance"), 11, 2, won=2),
        _example(_("Muscle 18 rolls 17, and 10 rolls 11: 1 beats OVER"), pgettext("ability", "Muscle"), 17, 11, won=1),
        _example(
            _("Fitness 18 rolls 2, and 10 rolls a natural 1, which wins"), pgettext("ability", "Fitness"), 2, 1, won=2
        ),
    ),
    # Translators: what is left when the d20 is taken from the score. OAC is short for Opposed Ability Check.
    number_name=pgettext("deciding number", "OAC score"),
    number_is=_("your score − the d20"),
    # Translators: {best} is a number. {other} is a nominative phrase, such as “8” or “a roll that is OVER”.
    # Where a verb would need a case, set them side by side: “{best} : {other}”.
    beats=_("An OAC score of {best} beats {other}."),
    working=SUBTRACTED,
    words={
        "over": OVER,
        # Translators: large on a card: at most 8 characters.
        "best": Words(pgettext("card", "Nat 1"), pgettext("result", "a natural 1"), _("natural 1"), "triumph"),
    },
)
