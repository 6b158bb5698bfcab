"""What a character's saved score puts on a card, under the rule that is on the table."""

from pyapp.core.rule import Rule
from pyapp.formats.library.characters import DEFAULT, Character
from pyapp.formats.setups.trait_dice import read_trait, spell_trait
from pyapp.formats.versions import is_number
from pyapp.games import game_for
from pyapp.text.refusal import Refusal


def brought(character: Character | None, ability: str, rule: Rule) -> dict[str, str]:
    """Dice, or a score with its `origin`, or nothing. Their default stands in for an ability that they lack."""
    if not character or not (saved := character.score_or_default(ability)):
        return {}
    if rule.takes_notation and not is_number(saved):
        return {"roll": saved}
    modifier = character.modifier(ability) if game_for(rule).seats_modifiers else None
    score = as_score(saved, rule) if modifier is None else str(modifier)
    return {"score": score, "origin": saved if character.score(ability) else DEFAULT} if score else {}


def as_score(saved: str, rule: Rule) -> str:
    """Nothing where the score box cannot take it."""
    if is_number(saved):
        return saved
    try:
        sides, plus = read_trait(saved, "")
    except Refusal:
        return ""
    return spell_trait(sides, plus) if sides in rule.scores else ""
