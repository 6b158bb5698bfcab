"""Tie settings in words, with the contestants' names where those are clearer than a role."""

from pyapp.core.setup import Setup
from pyapp.core.ties import ACTOR, TIES_BETWEEN_SIDES
from pyapp.locales import _, pgettext
from pyapp.text.names import names, side_name
from pyapp.text.words import isolated

# For a rule by itself, with nobody at the table.
TIE_NAMES = {
    "draw": _("A draw"),
    "reroll": pgettext("what a tie leads to", "Roll again"),
    "actor": _("Attacker wins"),
    "defender": _("Defender wins"),
    "score": _("Higher score"),
    # Translators: those who are tied each roll one die to settle it.
    "rolloff": _("Roll-off"),
    "score-rolloff": _("Higher score, then roll-off"),
}


def _takers(setup: Setup) -> tuple[str, str]:
    """Who acts, and who defends if one name can say so."""
    if setup.mode == "sides":
        return side_name(setup, "a"), side_name(setup, "b")
    called = names(setup)
    return isolated(called[ACTOR]), isolated(called[2]) if len(called) == 2 else ""


def tie_label(tie: str, setup: Setup) -> str:
    actor, defender = _takers(setup)
    if setup.mode == "sides" and tie not in TIES_BETWEEN_SIDES:
        tie = "reroll"
    return {
        # Translators: short labels for what a tie leads to. Here it stands as a draw.
        "draw": _("Ties draw"),
        "reroll": _("Ties roll again"),
        # Translators: here and below, {name} is a name, or a side such as “Ayla’s side”.
        "actor": _("{name} wins ties", name=actor),
        "defender": _("{name} wins ties", name=defender) if defender else _("{name} loses ties", name=actor),
        "score": _("Higher score wins ties"),
        "rolloff": _("Ties roll off"),
        "score-rolloff": _("Higher score, then roll-off"),
    }[tie]


def tie_explained(tie: str, setup: Setup) -> str:
    actor, defender = _takers(setup)
    if setup.mode == "sides" and tie not in TIES_BETWEEN_SIDES:
        return _("If the two sides tie, everyone rolls again.")
    die = setup.rule.die.kind
    said = {
        "draw": _("In a tie nobody wins, and things stay as they were."),
        "reroll": _("Those tied for first roll again, until one wins."),
        "actor": _("{name}, who acts, wins a tie.", name=actor),
        "defender": _("{name}, who acts, loses a tie.", name=actor),
        "score": _("A tie goes to the higher score, with its bonus. Those still equal roll again."),
        # Translators: “bare” is with nothing added. {die} is such as d20.
        "rolloff": _("Those tied for first each roll one bare {die}, and the lowest wins.", die=die),
        "score-rolloff": _(
            "A tie goes to the higher score, with its bonus. "
            "Those still equal each roll one bare {die}, and the lowest wins.",
            die=die,
        ),
    }[tie]
    if tie in ("actor", "defender") and setup.mode == "all" and not defender:
        return " ".join([said, _("A tie among the others is a draw.")])
    return said
