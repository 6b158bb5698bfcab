"""The questions that make a house rule."""

from collections.abc import Iterable

from pyapp.core.dice.die import DICE
from pyapp.core.recipe import MAX_DICE, ROLLS_LOW
from pyapp.core.ties import COMMON_TIES
from pyapp.formats.values import Fields
from pyapp.locales import _, pgettext
from pyapp.text.ties import TIE_NAMES
from pyapp.ui.rules.answers import NOTATION
from pyapp.ui.shell.markup import Content, Html, hidden_field, row, select_field, stepper, text_field

_COUNTS = {str(count): str(count) for count in range(1, MAX_DICE + 1)} | {
    # Translators: answers to “How many dice?”: as many as the score, or any in dice notation.
    "pool": _("As the score"),
    NOTATION: _("Any dice…"),
}
_SCORINGS = {
    "add": _("Highest roll plus score"),
    "subtract": _("Highest score minus roll"),
    "under-high": _("Highest roll under the score"),
    "under-low": _("Lowest roll under the score"),
    "hits": _("Most dice that reach a number"),
}
_ALL_FAIL = {"tie": _("It is a tie"), "nobody": _("Nobody wins")}
# Translators: answers to “If all fail”: the roll that is nearest its score, or the lowest roll.
_ALL_MISS = {"nearest": _("Nearest wins"), "lowest": _("Lowest wins")}


def questions(answers: Fields, dice_field: Content) -> Content:
    """One that does not apply is hidden, so that its answer is still there if it comes to apply again."""

    def ask(label: str, name: str, choices: Iterable[tuple[str, str]]) -> Html:
        return select_field(label, name, choices, answers[name])

    def held(name: str) -> Html:
        return hidden_field(name, answers[name])

    any_dice, scoring = answers["count"] == NOTATION, answers["scoring"]
    # Translators: of die.
    kinds = held("die") if any_dice else ask(_("Which kind?"), "die", ((kind, kind) for kind in DICE))
    all_fail = ask(_("If all fail"), "allfail", (_ALL_FAIL | (_ALL_MISS if scoring in ROLLS_LOW else {})).items())
    return [
        text_field(pgettext("of a thing", "Name"), "house", answers["house"]),
        row(ask(_("How many dice?"), "count", _COUNTS.items()), kinds),
        dice_field if any_dice else held("throw"),
        ask(_("Who wins?"), "scoring", _SCORINGS.items()),
        row(stepper(_("The number to reach"), "hit", answers["hit"])) if scoring == "hits" else held("hit"),
        row(
            # Translators: the answers carry on from the label: “The best roll” “Is ordinary”.
            ask(_("The best roll"), "best", [("", _("Is ordinary")), ("1", _("Always wins"))]),
            ask(_("The worst roll"), "worst", [("", _("Is ordinary")), ("1", _("Always loses"))]),
        ),
        row(
            all_fail if scoring != "add" or answers["worst"] else held("allfail"),
            ask(_("On a tie"), "ontie", ((tie, TIE_NAMES[tie]) for tie in (*COMMON_TIES, "rolloff"))),
        ),
    ]
