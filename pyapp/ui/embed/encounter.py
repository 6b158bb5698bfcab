"""What a card says before it has a Python. tools/page_words.py gives it to the page."""

from pyapp.locales import _, ngettext

# For a card with one try, of which only the host page has kept anything.
EARLIER_ENDINGS = {"win": _("You won this one"), "lose": _("You lost this one"), "draw": _("Nobody won this one")}
# Translators: in a card's empty name field, at most 10 characters.
YOUR_NAME = _("Your name")
ADVICE = {
    "blank": _("Enter the scores, then Roll."),
    "ready": _("Ready to roll."),
    "shared": _("Show the shared result"),
}


def terms() -> dict[str, dict[str, str]]:
    """The heading's words for each setting that changes a result, by key and value."""
    lengths = range(2, 10)
    return {
        "mode": {"each": _("One against each"), "sides": _("Side against side")},
        # Translators: A is the letter of the side that acts.
        "need": {"half": _("Half of A must win"), "all": _("All of A must win")},
        "first": {str(wins): ngettext("First to {count} win", "First to {count} wins", wins) for wins in lengths},
        "lead": {str(wins): _("First to lead by {wins}", wins=wins) for wins in lengths},
        "tie": {
            "draw": _("Tie: a draw"),
            "reroll": _("Tie: roll again"),
            "actor": _("Tie: attacker wins"),
            "defender": _("Tie: defender wins"),
            "score": _("Tie: higher score"),
            "rolloff": _("Tie: roll-off"),
            "score-rolloff": _("Tie: higher score, then roll-off"),
        },
        "once": {"1": _("One try")},
    }
