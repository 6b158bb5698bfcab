"""A saved character: a name, and a score for each ability."""

from functools import lru_cache
from typing import NamedTuple

from pyapp.core.notation import MAX_LENGTH, spell
from pyapp.formats.values import Fields, needed_text, notation, plain, text, whole_number
from pyapp.text.refusal import Problems, Refusal
from pyapp.text.words import folded, same_name

MAX_SCORES = 100
_MAX_ROWS = 3 * MAX_SCORES  # with blank ones

type Scores = tuple[tuple[str, str], ...]  # (ability, a number or dice notation)


class Character(NamedTuple):
    name: str
    scores: Scores
    group: str = ""

    def score(self, ability: str) -> str | None:
        wanted = same_name(ability)
        return next((score for known, score in self.scores if same_name(known) == wanted), None)

    def with_scores(self, scores: Scores) -> Character:
        """These replace the scores of the same abilities, and join the rest."""
        by_ability = {same_name(ability): (ability, score) for ability, score in self.scores + scores}
        return self._replace(scores=tuple(by_ability.values()))


@lru_cache(maxsize=512)  # hundreds of characters share a few abilities and scores
def _read_ability(typed: str, row: int) -> tuple[str, str]:
    ability = needed_text(typed, "ability", f"stat{row}")
    return ability, same_name(ability)


@lru_cache(maxsize=512)
def read_score(typed: str, key: str = "") -> str:
    """A score in its one spelling, so that two of them can be compared."""
    if any(letter in folded(typed[:MAX_LENGTH]) for letter in "dwk"):
        return spell(notation(typed, "score", key))
    return str(whole_number(typed, "score", key))


def read_character(fields: Fields) -> Character:
    """From `name`, `group` and the rows `stat1`, `score1`, `stat2`, … Blank rows are passed over."""
    problems = Problems()
    name = problems.attempt("", needed_text, fields.get("name", ""), "name", "name")
    group = problems.attempt("", text, fields.get("group", ""), "group", "group")
    scores: dict[str, tuple[str, str]] = {}
    row = 0
    while f"stat{(row := row + 1)}" in fields:
        ability, score = fields[f"stat{row}"], fields.get(f"score{row}", "")
        if len(scores) > MAX_SCORES or row > _MAX_ROWS:
            break
        if not plain(ability + score):
            continue
        ability, same = problems.attempt(("", ""), _read_ability, ability, row)
        if ability and same in scores:
            problems.refusals.append(Refusal(f"{ability} is listed twice.", f"stat{row}"))
        scores[same] = ability, problems.attempt("", read_score, score, f"score{row}")
    if len(scores) > MAX_SCORES or row > _MAX_ROWS:
        raise Refusal(f"A character has up to {MAX_SCORES} scores.", "name")
    problems.raise_any()
    return Character(name, tuple(scores.values()), group)


def character_fields(character: Character) -> dict[str, str]:
    fields = {"name": character.name} | ({"group": character.group} if character.group else {})
    for row, (ability, score) in enumerate(character.scores, 1):
        fields |= {f"stat{row}": ability, f"score{row}": score}
    return fields
