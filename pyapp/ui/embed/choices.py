"""How a reader's own character can fill a card's blanks. What the author set is never replaced."""

from typing import NamedTuple

from pyapp.core.rule import Rule
from pyapp.formats.library.characters import Character
from pyapp.formats.values import Fields, plain
from pyapp.table.scores import brought


class Choice(NamedTuple):
    ability: str
    score: str
    changes: dict[str, str]  # to the seat


def choices(character: Character, seat: int, preset: Fields, rule: Rule) -> list[Choice]:
    """Only the ability that the author asks for, if the character has it. Otherwise the reader picks one."""
    asked = plain(preset.get(f"stat{seat}", ""))
    score = character.score_or_default(asked)
    found = []
    for ability, text in character.scores if score is None else [(asked, score)]:
        saved = brought(character, ability, rule)
        if saved and ("roll" in saved) == rule.takes_notation:  # under Any dice, the blank is for dice
            values = {"name": character.name, "stat": ability, **saved}
            changes = {key: value for key, value in values.items() if not plain(preset.get(f"{key}{seat}", ""))}
            found.append(Choice(ability, text, changes))
    return found
