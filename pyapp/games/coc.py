"""Call of Cthulhu, 7th edition."""

from pyapp.core.dice.die import d
from pyapp.core.dice.percentile import Percentile
from pyapp.core.rule import FAILURE, SUCCESS, TRIUMPH, Attempt, Outcome, Rule
from pyapp.games.common import AGAINST, LEVELS, PERCENT_STEPS
from pyapp.games.game import Example, Game, Usual, Words
from pyapp.locales import N_, _, pgettext


def _judge(roll: int, target: int, attempt: Attempt) -> Outcome:
    if roll == 1:
        return Outcome(TRIUMPH, 0, roll, "critical")
    if roll == 100 or roll > target:
        return Outcome(FAILURE, 0, roll, "fumble" if roll >= (96 if target < 50 else 100) else "failure")
    level = (roll <= target // 2) + (roll <= target // 5)
    return Outcome(SUCCESS + level, 0, roll, ("regular", "hard", "extreme")[level])


GAME = Game(
    # Translators: a game’s title, as it is sold in your language.
    N_("Call of Cthulhu 7e"),
    Rule(
        "coc",
        d(100),
        lambda one: Percentile(1 + abs(one.edge), lowest=one.edge > 0),
        _judge,
        tie="score-rolloff",
        more_ties=("score-rolloff",),
        edges=(2, 1, -1, -2),
        needs_success=True,
    ),
    # Translators: one line of a phone: at most 44 characters.
    _("Roll under on a d100. Best level wins."),
    help=(
        _(
            "Each rolls a d100. A 1 is a Critical success; a fifth of the skill or less is Extreme, "
            "half or less is Hard, and the skill or less is Regular. The best level wins."
        ),
        _("100 is a Fumble, and so are 96 to 99 under skill 50."),
        _("Each bonus or penalty die is one more tens die, and the lowest or the highest reading is kept."),
        _("Give ties to the attacker against fighting back, and to the defender against a dodge."),
    ),
    rulings=(_("If all fail, nobody wins, however ties are set."),),
    # Translators: more words to find this game by in a search. They are never shown.
    keywords=N_("CoC"),
    score_label=pgettext("score label", "Skill"),
    usual_score=50,
    ladder=PERCENT_STEPS,
    edges=(
        (2, pgettext("Call of Cthulhu", "Two bonus dice")),
        (1, pgettext("Call of Cthulhu", "Bonus die")),
        (-1, pgettext("Call of Cthulhu", "Penalty die")),
        (-2, pgettext("Call of Cthulhu", "Two penalty dice")),
    ),
    usual_contests=(
        Usual(pgettext("usual contest", "Sneak"), pgettext("ability", "Stealth"), pgettext("ability", "Spot Hidden")),
        Usual(pgettext("usual contest", "Lie"), pgettext("ability", "Fast Talk"), pgettext("ability", "Psychology")),
    ),
    examples=(
        Example(_("A Hard success beats a Regular one"), "rule=coc&score1=45&dice1=21&score2=70&dice2=38&won=1"),
    ),
    number_name=pgettext("deciding number", "Level"),
    working=AGAINST,
    words=LEVELS
    | {
        # Translators: large on a card: at most 8 characters.
        "critical": Words(pgettext("card", "Critical"), pgettext("result", "a Critical success"), tone="triumph"),
        # Translators: large on a card: at most 8 characters.
        "extreme": Words(pgettext("card", "Extreme"), pgettext("result", "an Extreme success")),
        # Translators: large on a card: at most 8 characters.
        "hard": Words(pgettext("card", "Hard"), pgettext("result", "a Hard success")),
        # Translators: large on a card: at most 8 characters.
        "regular": Words(pgettext("card", "Regular"), pgettext("result", "a Regular success")),
    },
    margins=False,
)
