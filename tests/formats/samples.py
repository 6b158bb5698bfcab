"""Seeded set-ups of every kind that can be played."""

import random

from pyapp import games
from pyapp.formats.setups.form import read_form

HOUSE_RULES = (
    "count=pool&die=d6&scoring=hits&hit=5",
    "count=pool&die=d4&scoring=subtract&worst=1",
    "count=2&die=dF&scoring=add&best=1",
    "die=d100&scoring=under-high&allfail=lowest",
    "throw=2d6!+1d4&scoring=add",
    "throw=3d10&scoring=hits&hit=7&allfail=nobody",
)
ROLLS = ("2d6", "1d20+1d4", "4d6kh3", "2d4!", "4dF+1d10", "{d8!,d6!}kh1", "3d7ro1", "5d6cs>=5")


def any_setup(seed):
    """Its fields."""
    pick = random.Random(seed)
    while True:
        fields = _try_a_setup(pick)
        if not read_form(fields).problems.refusals:
            return fields


def _try_a_setup(pick):
    fields = {"rule": pick.choice([*games.IDS, "house", "house", "house"])}
    if fields["rule"] == "house":
        fields |= dict(pair.split("=") for pair in pick.choice(HOUSE_RULES).split("&"))
    rule, seats = read_form(fields).setup.rule, pick.choice([2, 2, 2, 3, 4, 12])

    def sometimes(*values):
        return str(pick.choice(values)) if pick.random() < 0.2 else ""

    fields |= {"tie": pick.choice(rule.ties), "mode": pick.choice(["all", "all", "each", "sides"])}
    fields |= {"need": sometimes("half", "all"), "first": sometimes("", 3), "auto": sometimes("", "", 1, seats)}
    for seat in range(1, seats + 1):
        fields[f"name{seat}"] = pick.choice(["Ayla", "Goblin", "Éowyn", "O'Neil & Sons", ""])
        fields[f"score{seat}"] = str(pick.choice(rule.scores or range(1, 9 if rule.pool else 19)))
        fields[f"bonus{seat}"] = sometimes(-2, "+2+1", "1d4" if rule.takes_bonus_dice else 3)
        fields[f"edge{seat}"] = sometimes(0, *rule.edges)
        fields[f"roll{seat}"] = pick.choice(ROLLS) if rule.takes_notation else ""
        fields[f"fixed{seat}"] = sometimes("", "", "meet", "beat") if rule.takes_fixed else ""
        fields[f"side{seat}"] = sometimes("a", "b")
    return fields
