"""Characters in a tree of dicts and lists, as JSON, YAML and an infobox give them."""

import re
from collections.abc import Iterator
from typing import Any

from pyapp.formats.library.characters import THE_SIX, same_ability
from pyapp.formats.pasting.line import Line
from pyapp.formats.pasting.markup import unmarked
from pyapp.formats.pasting.score_lists import score_list
from pyapp.formats.pasting.scores import is_blank, is_score
from pyapp.formats.pasting.vocabulary import GROUP, NAME, SAVES, SECTIONS, is_usual_ability, term
from pyapp.locales import _
from pyapp.text.refusal import Refusal

DEEPEST = 8

# The keys, as `_spaced` and `term` give them: of what holds scores, of a score itself, and of other numbers.
_HOLDERS = (*SECTIONS, "system", "data", "skillsaves", "proficiencies", "save", "skill bonuses", "abilityscores")
_VALUES = ("total", "score", "value", "rating", "level", "bonus", "modifier", "mod", "average", "ac")
_LISTS = ("", "characters", "results", "data", "monster", "monsters", "creatures", "actors", "members", "npcs")
_NO_ABILITY = re.compile(
    r"id|index|page.*|.*version|sort|xp.*|cr|challenge.*|hit dice|hit points roll|age|year|date|height|weight|columns"
    r"|count|quantity|gold|currency|image.*|token.*|prototype.*|ownership|flags|spell.*|slots|.* (?:id|at|count|time)"
)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_KIND_OF_SCORE = re.compile(r"(skill|saving throw): ", re.IGNORECASE)


def read_records(tree: object, number: int, group: str = "", key: str = "", depth: int = 0) -> Iterator[Line | None]:
    """A line for each character, and None for each other step. `key` is what the tree stood under."""
    yield None
    if depth > DEEPEST:
        return
    if isinstance(tree, list):
        for item in tree:
            yield from read_records(item, number, group if term(key) in _LISTS else key, "", depth + 1)
    if not isinstance(tree, dict):
        return
    fields = {term(_spaced(label)): value for label, value in tree.items()}
    if "stat1" in fields and "score1" in fields:
        raise Refusal(_("That is a backup of Tussle’s. Import it under Menu → Backup."))
    name = _text_under(fields, NAME)
    is_a_character = name or any(label in _HOLDERS or _score(value) for label, value in fields.items())
    scores = tuple(_scores(tree, depth=0)) if is_a_character else ()
    has_members = any(isinstance(fields.get(label), list) for label in _LISTS)
    if scores and not has_members:
        name = name or key
        text = name or _("(no name)")
        yield Line(number, text, "name", name, scores, _text_under(fields, GROUP) or group, whole=True)
    elif name and not has_members:
        yield Line(number, name, "fault", name, why=_("It has no score."))
    else:
        inner = name or (group if term(key) in _LISTS else key)
        for label, value in tree.items():
            yield from read_records(value, number, inner, label, depth + 1)


def _spaced(label: str) -> str:
    """ "hit points", of hit_points or hitPoints."""
    return _HUMP.sub(" ", label[:100]).replace("_", " ").strip()


def _text_under(fields: dict[str, Any], labels: tuple[str, ...]) -> str:
    return next((unmarked(text[:200]) for label in labels if isinstance(text := fields.get(label), str) and text), "")


def _score(value: object) -> str:
    """Of 14, "17 (+3)", {"value": 14} or [{"value": 14}]. Nothing for anything else."""
    if isinstance(value, list) and value and isinstance(value[0], dict) and "name" not in value[0]:
        value = value[0] if "type" in value[0] or len(value) == 1 else None
    if isinstance(value, dict):
        fields = {label.lower(): inner for label, inner in value.items()}
        if "ability" in fields and "total" not in fields:  # Foundry's value is a degree of training, and no score
            return ""
        value = next((fields[label] for label in _VALUES if fields.get(label) is not None), None)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value)
    return value if isinstance(value, str) and len(value) < 100 and is_score(value) else ""


def _scores(tree: object, depth: int) -> Iterator[tuple[str, str]]:
    if isinstance(tree, str):
        found = score_list(unmarked(tree[:2000]))
        yield from (pair for pair in found.scores if all(pair)) if found else ()
    elif isinstance(tree, list):
        yield from _listed(tree[:500], depth)
    elif isinstance(tree, dict) and depth < DEEPEST:
        for label, value in list(tree.items())[:500]:
            ability = _spaced(label)
            if _NO_ABILITY.fullmatch(term(ability)) or label.startswith("_") or term(ability) in NAME + GROUP:
                continue
            if term(ability) in (*SAVES, "save"):
                yield from ((f"{one} save", score) for one, score in _scores(value, depth + 1))
            elif term(ability) in _HOLDERS and isinstance(value, list):
                yield from _listed(value[:500], depth + 1)
            elif score := _score(value):
                yield _capitalised(ability), score
            elif same_ability(ability) in THE_SIX and isinstance(value, str) and not is_blank(value[:100]):
                yield _capitalised(ability), value[:100]  # so that the preview names it
            elif term(ability) in _HOLDERS or (not depth and _is_all_scores(value) and not is_usual_ability(ability)):
                yield from _scores(value, depth + 1)


def _is_all_scores(value: object) -> bool:
    return isinstance(value, dict) and all(map(_score, value.values()))


def _listed(items: list[Any], depth: int) -> Iterator[tuple[str, str]]:
    """The six in their usual order, or a list of `{"stealth": 4}`, `{"name": "Stealth", "value": 4}` or "Stealth 4"."""
    if len(items) == len(THE_SIX) and all(isinstance(item, int | str) and _score(item) for item in items):
        yield from ((ability[:3].upper(), str(item)) for ability, item in zip(THE_SIX, items, strict=True))
        return
    for item in items:
        if not (isinstance(item, dict) and (label := _label_of(item))):
            yield from _scores(item, depth + 1) if depth < DEEPEST else ()
        elif score := _score(item):
            kind = _KIND_OF_SCORE.match(label)
            ability = label[kind.end() :] if kind else label
            yield (f"{ability} save" if kind and term(kind[1]) in SAVES else ability), score


def _label_of(item: dict[str, Any]) -> str:
    """Its name, which may be one level further in."""
    for holder in (item, *(inner for inner in item.values() if isinstance(inner, dict))):
        if label := _text_under({key.lower(): value for key, value in holder.items()}, ("name", "skill", "label")):
            return label
    return ""


def _capitalised(ability: str) -> str:
    """A file's keys are in lower case, which a card need not be."""
    if not ability.islower():
        return ability
    return ability.upper() if len(ability) <= 3 and is_usual_ability(ability) else ability.capitalize()
