"""What a contestant brings to a contest, in words."""

from collections.abc import Sequence

from pyapp.core.bonus import Bonus, Modifier
from pyapp.core.notation import spell
from pyapp.core.setup import Setup
from pyapp.games import Game, game_for
from pyapp.text.words import isolated, minus


def modifier_label(modifier: Modifier, name: str = "") -> str:
    """ "Wounded −2" or "+1d4". `name` is for one without a label."""
    return f"{isolated(modifier.label) or name} {modifier.amount.replace('-', '−')}".strip()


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
        parts += [amount.replace("-", "−"), f"({isolated(label)})" if label else ""]
    how = f"to {one.fixed}" if one.fixed else dict(game.edges).get(one.edge, "")
    return ", ".join(filter(None, (" ".join(filter(None, parts)), how)))
