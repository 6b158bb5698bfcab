"""Words and ladders that several games share."""

from pyapp.games.game import Words, steps
from pyapp.locales import _, ngettext, pgettext

SUBTRACTED = "{target} − {roll} = {value}"
# Translators: what the dice show, and the number that they are held against: “54 against 60”.
AGAINST = _("{roll} against {target}")
# Translators: {best} is a number. {other} is a nominative phrase, such as “8” or “a roll that is OVER”.
# Where a verb would need a case, set them side by side: “{best} : {other}”.
MARGIN_BEATS = _("A margin of {best} beats {other}.")

OVER = Words(
    # Translators: a roll above the score, which fails. It is large on a card: at most 8 characters.
    pgettext("card", "OVER"),
    # Translators: every “result” is one noun phrase in the nominative, and never opens a sentence.
    pgettext("result", "a roll that is OVER"),
    tone="bad",
    working=_("{roll} is over {target}"),
)
MARGINS = {
    # Translators: beside the dice of a roll that was {size} under the score.
    "made": Words(label=_("succeeds by {size}")),
    # Translators: beside the dice of a roll that was {size} over the score.
    "missed": Words(label=_("fails by {size}")),
}

# A plain success shows its roll, which decides between two of them.
LEVELS = {
    "critical": Words(
        # Translators: large on a card: at most 8 characters.
        pgettext("card", "Critical"),
        # Translators: a critical success, where the dice show {value}.
        pgettext("result", "a critical with {value}"),
        tone="triumph",
    ),
    # Translators: a success, where the dice show {value}.
    "success": Words(called=pgettext("result", "a success with {value}")),
    # Translators: large on a card: at most 8 characters.
    "failure": Words(pgettext("card", "Fail"), pgettext("result", "a failure"), tone="bad"),
    # Translators: large on a card: at most 8 characters.
    "fumble": Words(pgettext("card", "Fumble"), pgettext("result", "a fumble"), tone="bad"),
}

PERCENT_STEPS = steps(-30, -20, -10, 10, 20, 30)
POOL_STEPS = steps(-3, -2, -1, 1, 2, 3)

NOBODY_WINS = _("If all fail, nobody wins.")


def successes(count: int) -> str:
    # Translators: dice that count in a pool. In the nominative, with the number first.
    return ngettext("{count} success", "{count} successes", count)
