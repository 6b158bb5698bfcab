"""What a contestant brings to a contest, in words."""

from collections.abc import Sequence

from pyapp.core.bonus import Bonus, Modifier
from pyapp.core.dice.notation import spell
from pyapp.core.setup import Setup
from pyapp.games import Game, game_for
from pyapp.locales import _, pgettext
from pyapp.text.words import isolated, minus

# The labels that Tussle gives to modifiers. They are stored and put in links as they are here, whatever the language.
WOUND, SITUATION, EXTRA = "Wounded", "Situation", "Extra"
_OWN_LABELS = {
    WOUND: pgettext("a modifier’s label", "Wounded"),
    SITUATION: pgettext("a modifier’s label", "Situation"),
    # Translators: an additional bonus, as in “Extra +3”.
    EXTRA: pgettext("a modifier’s label", "Extra"),
}
_FIXED = {
    # Translators: after a fixed number that a roll must reach: “14, to meet”.
    "meet": _("to meet"),
    # Translators: after a fixed number that a roll must exceed: “14, to beat”.
    "beat": _("to beat"),
}


def shown_label(label: str) -> str:
    """Any other label is the player's own text."""
    return _OWN_LABELS.get(label) or isolated(label)


def modifier_label(modifier: Modifier, name: str = "") -> str:
    """ "Wounded −2" or "+1d4". `name` is for one without a label."""
    return f"{shown_label(modifier.label) or name} {modifier.amount.replace('-', '−')}".strip()


def modifier_labels(game: Game, modifiers: Sequence[Modifier]) -> list[str]:
    """The one that is a step of the game's ladder goes by its name there, as in "Small +3"."""
    at, step = game.step_among(modifiers)
    return [modifier_label(one, step.name if step and place == at else "") for place, one in enumerate(modifiers)]


def bonus_label(game: Game, bonus: Bonus) -> str:
    return ", ".join(modifier_labels(game, bonus.modifiers))


def brought(setup: Setup, seat: int) -> str:
    """ "Stealth 7 +3 −2 (Wounded), Advantage"."""
    one, game = setup.at(seat), game_for(setup.rule)
    dice = spell(one.roll) if one.roll and not one.fixed else ""
    score = "" if one.score is None else f"d{one.score}" if game.score_choices and not one.fixed else minus(one.score)
    if one.plus:
        score += f"{one.plus:+}"
    if dice and one.score is not None:
        score = f"{one.score:+}" if one.score else ""
    parts = [isolated(one.stat), dice.replace("-", "−"), score.replace("-", "−")]
    for amount, label in one.bonus.modifiers:
        parts += [amount.replace("-", "−"), f"({shown_label(label)})" if label else ""]
    how = _FIXED[one.fixed] if one.fixed else dict(game.edges).get(one.edge, "")
    return ", ".join(filter(None, (" ".join(filter(None, parts)), how)))
