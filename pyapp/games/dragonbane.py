"""Dragonbane, where one side acts and the other resists."""

from pyapp.core.dice.die import d
from pyapp.core.dice.hands import with_edge
from pyapp.core.rule import FAILURE, SUCCESS, Attempt, Outcome, Rule
from pyapp.games.common import AGAINST, LEVELS
from pyapp.games.game import Example, Game, Usual, Words
from pyapp.locales import N_, _, pgettext


def _judge(roll: int, target: int, attempt: Attempt) -> Outcome:
    if roll == 20 or roll > max(target, 1):
        return Outcome(FAILURE, 0, roll, "demon" if roll == 20 else "failure")
    return Outcome(SUCCESS, -roll, roll, "dragon" if roll == 1 else "success")


HOW_TO_ROLL = (
    _("Each rolls a d20 and succeeds at or under their skill. The lowest success wins."),
    _("A 1 is a Dragon and always succeeds. A 20 is a Demon and always fails."),
    _("Each boon adds a die and keeps the lowest. Each bane adds a die and keeps the highest."),
)

GAME = Game(
    # Translators: a game’s title, as it is sold in your language.
    N_("Dragonbane"),
    Rule(
        "dragonbane",
        d(20),
        lambda one: with_edge(d(20), 1, one.edge, low_is_best=True),
        _judge,
        tie="actor",
        edges=(2, 1, -1, -2),
        needs_success=True,
    ),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll under on a d20. Lowest success wins."),
    help=(*HOW_TO_ROLL, _("Use this when one side acts. If both strive for the same thing, use the open roll.")),
    rulings=(_("Equal successes go to the side that acts."), _("If all fail, the action fails and nobody wins.")),
    keywords="Drakar och Demoner",
    score_label=pgettext("score label", "Skill"),
    usual_score=12,
    edges=(
        (2, pgettext("Dragonbane", "Two boons")),
        (1, pgettext("Dragonbane", "Boon")),
        (-1, pgettext("Dragonbane", "Bane")),
        (-2, pgettext("Dragonbane", "Two banes")),
    ),
    usual_contests=(
        Usual(pgettext("usual contest", "Sneak"), pgettext("ability", "Sneaking"), pgettext("ability", "Awareness")),
    ),
    examples=(
        Example(
            _("A boon keeps the 4, which beats a 9"),
            "rule=dragonbane&score1=11&edge1=1&dice1=17,4&score2=15&dice2=9&won=1",
        ),
    ),
    number_name=pgettext("deciding number", "Result"),
    working=AGAINST,
    words=LEVELS
    | {
        # Translators: large on a card: at most 8 characters.
        "dragon": Words(pgettext("card", "Dragon"), pgettext("result", "a Dragon"), tone="triumph"),
        # Translators: large on a card: at most 8 characters.
        "demon": Words(pgettext("card", "Demon"), pgettext("result", "a Demon"), tone="bad"),
    },
    margins=False,
)
