"""A saved character: a name, and a score for each ability."""

from functools import lru_cache
from typing import NamedTuple

from pyapp.core.dice.notation import MAX_LENGTH, spell
from pyapp.formats.values import Fields, needed_text, notation, plain, text, whole_number
from pyapp.locales import _, pgettext
from pyapp.locales.abilities import IN_ENGLISH
from pyapp.text.refusal import Problems, Refusal
from pyapp.text.words import folded, same_name

MAX_SCORES = 100
_MAX_ROWS = 3 * MAX_SCORES  # with blank ones

type Scores = tuple[tuple[str, str], ...]  # (ability, a number or dice notation)

DEFAULT = "Default"  # the ability whose score stands for all that a character lacks. It is stored in English
THE_SIX = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
LOWEST_BEST_SCORE = 8  # if none of the six is this high, they are modifiers already
_SHORT_FOR = {ability[:3]: ability for ability in (*THE_SIX, "power", "size", "appearance", "education", "sanity")}


@lru_cache(maxsize=2048)
def same_entry(ability: str) -> str:
    """Equal for two spellings of which a character needs only one, as STR and Strength."""
    spelling = same_name(ability)
    return _SHORT_FOR.get(spelling.removesuffix("."), spelling)


@lru_cache(maxsize=2048)
def same_ability(ability: str) -> str:
    """For finding a score: Stärke is Strength too. Never for merging, since Force need not be French."""
    return same_entry(IN_ENGLISH.get(same_name(ability).removesuffix("."), ability))


def shown_ability(ability: str) -> str:
    """All but the default are the player's own words."""
    # Translators: listed among a character’s abilities. Its score stands in for any ability that they lack.
    return pgettext("ability", "Default") if ability == DEFAULT else ability


def stored_ability(shown: str) -> str:
    return DEFAULT if shown.strip() == shown_ability(DEFAULT) else shown


class Character(NamedTuple):
    name: str
    scores: Scores
    group: str = ""

    def score(self, ability: str) -> str | None:
        """Someone who has both Con and Constitution gets the one that was asked for."""
        wanted = same_ability(ability)
        found = {same_name(known): score for known, score in self.scores if same_ability(known) == wanted}
        return found.get(same_name(ability), next(iter(found.values()), None))

    def modifier(self, ability: str) -> int | None:
        """D&D's +2 for Strength 15. None for any other ability, and if the six are modifiers already."""
        scores = {one: self.score(one) or "" for one in THE_SIX}
        numbers = {one: int(score) for one, score in scores.items() if score.removeprefix("-").isdecimal()}
        number = numbers.get(same_ability(ability))
        return None if number is None or max(numbers.values()) < LOWEST_BEST_SCORE else (number - 10) // 2

    def default_for(self, ability: str) -> str | None:
        """The score for an ability that they lack. None if they have it, or have no default."""
        return self.score(DEFAULT) if ability and self.score(ability) is None else None

    def score_or_default(self, ability: str) -> str | None:
        return self.score(ability) or self.default_for(ability)

    def spelling_of(self, ability: str) -> str:
        """As this character has it: STR for Strength."""
        known = [one for one, _score in self.scores if same_entry(one) == same_entry(ability)]
        return known[0] if known and same_name(ability) not in map(same_name, known) else ability

    def with_scores(self, scores: Scores) -> Character:
        """These replace the scores of the same abilities, and join the rest."""
        respelled = tuple((self.spelling_of(ability), score) for ability, score in scores)
        by_ability = {same_name(ability): (ability, score) for ability, score in self.scores + respelled}
        return self._replace(scores=tuple(by_ability.values()))


@lru_cache(maxsize=512)  # hundreds of characters share a few abilities and scores
def _read_ability(typed: str, row: int) -> tuple[str, str]:
    ability = needed_text(typed, pgettext("field", "ability"), f"stat{row}")
    return ability, same_name(ability)


@lru_cache(maxsize=512)
def read_score(typed: str, key: str = "") -> str:
    """A score in its one spelling, so that two of them can be compared."""
    if any(letter in folded(typed[:MAX_LENGTH]) for letter in "dwk"):
        return spell(notation(typed, pgettext("field", "score"), key))
    return str(whole_number(typed, pgettext("field", "score"), key))


def read_character(fields: Fields) -> Character:
    """From `name`, `group` and the rows `stat1`, `score1`, `stat2`, … Blank rows are passed over."""
    problems = Problems()
    name = problems.attempt("", needed_text, fields.get("name", ""), pgettext("field", "name"), "name")
    group = problems.attempt("", text, fields.get("group", ""), pgettext("field", "group"), "group")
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
            why = _("{ability} is listed twice.", ability=shown_ability(ability))
            problems.refusals.append(Refusal(why, f"stat{row}"))
        scores[same] = ability, problems.attempt("", read_score, score, f"score{row}")
    if len(scores) > MAX_SCORES or row > _MAX_ROWS:
        raise Refusal(_("A character has up to {limit} scores.", limit=MAX_SCORES), "name")
    problems.raise_any()
    return Character(name, tuple(scores.values()), group)


def character_fields(character: Character) -> dict[str, str]:
    fields = {"name": character.name} | ({"group": character.group} if character.group else {})
    for row, (ability, score) in enumerate(character.scores, 1):
        fields |= {f"stat{row}": ability, f"score{row}": score}
    return fields
