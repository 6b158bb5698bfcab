"""The Contest Roll: 2d6, added."""

from urllib.parse import quote

from pyapp.core.recipe import Recipe
from pyapp.core.recipe_rule import rule_from
from pyapp.games.game import Example, Game, Situation, Step, Usual
from pyapp.locales import N_, _, pgettext

# Translators: the name of a rule.
RECIPE = Recipe(N_("Contest Roll"), 2, "d6", "add")

_STEALTH = quote(pgettext("ability", "Stealth"))
_PERCEPTION = quote(pgettext("ability", "Perception"))

GAME = Game(
    RECIPE.name,
    rule_from(RECIPE, "contest"),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll 2d6 and add. Highest total wins."),
    help=(
        _("Each rolls 2d6 and adds their score. The highest total wins. There are no criticals."),
        _("The GM may give either side an advantage, most often the one who resists. Any whole number will do."),
        _("A lead of 11, advantages included, cannot lose."),
    ),
    rulings=(
        # Translators: Roll is the button that throws the dice.
        _("Equal totals are a draw. Tap Roll to go again."),
        # Translators: Automatic is the choice that lets the GM name the winner.
        _("Automatic throws no dice, lasts for one contest and is recorded as the GM’s ruling."),
        _("+12 is “medium to large”: the game’s table calls it medium, and its prose calls it large."),
    ),
    recipe=RECIPE,
    usual_score=5,
    bonus_name=pgettext("bonus label", "Advantage"),
    ladder=(
        Step(pgettext("size of advantage", "Small"), 3, _("a circumstance or two help a little")),
        Step(pgettext("size of advantage", "Medium"), 6, _("a clear lead that matters")),
        Step(pgettext("size of advantage", "Medium to large"), 12, _("it takes a master to beat")),
        Step(pgettext("size of advantage", "Large"), 18, _("even a master needs luck")),
        Step(pgettext("size of advantage", "Full"), 24, _("all but unbeatable")),
    ),
    one_step=True,
    situations=(
        Situation(_("Wind covers your steps; a market with few guards"), "actor", 5),
        Situation(
            _("Robbing a drunk; a dark warehouse; a disguise that nobody can judge; cards with a child"), "actor", 10
        ),
        Situation(_("Hiding in a forest or a crowded warehouse; robbing a sleeper"), "actor", 15),
        Situation(_("Robbing a dead-drunk sleeper; sneaking on a stormy night"), "actor", 25),
        Situation(_("Being intimidated with your gang around you"), "defender", 10),
        Situation(_("Being talked into nonsense"), "defender", 25),
    ),
    usual_contests=(
        Usual(
            pgettext("usual contest", "Arm wrestling"), pgettext("ability", "Strength"), pgettext("ability", "Strength")
        ),
        Usual(pgettext("usual contest", "Sneaking"), pgettext("ability", "Stealth"), pgettext("ability", "Perception")),
        Usual(pgettext("usual contest", "Spotting"), pgettext("ability", "Perception"), pgettext("ability", "Stealth")),
        Usual(pgettext("usual contest", "Stealing"), pgettext("ability", "Theft"), pgettext("ability", "Perception")),
    ),
    examples=(
        Example(
            _("Stealth 7 with a small advantage against Perception 5: 15 beats 13"),
            f"rule=contest&stat1={_STEALTH}&score1=7&bonus1=3&dice1=2,3&stat2={_PERCEPTION}&score2=5&dice2=6,2&won=1",
        ),
    ),
)
