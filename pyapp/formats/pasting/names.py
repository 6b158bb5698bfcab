"""Names that only the lines around them reveal: `Guard 1`, `Room 3`, and the Ayla of `Ayla Muscle 14`."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from pyapp.core.work import Work
from pyapp.formats.pasting.line import Line
from pyapp.formats.pasting.vocabulary import is_usual_ability, sounds_like_a_group, term
from pyapp.locales import _

_NUMBERED = re.compile(r"(?:[-*•] )?([^\d:=+,;|\t]+ (?:#?\d{1,4}|\(\d{1,2}\)))(?:$|[,;|\t]| \|| (?=\D))")
_WITH_PLAYER = re.compile(r"(.+?) \(([^()\d]+)\)")
_NUMBER_GUESS = _("The number is taken as part of the name, and not as a score.")


def with_names_found(lines: list[Line]) -> Work[list[Line]]:
    lines = yield from _with_names_set_apart(lines)
    lines = yield from _with_numbered_names(lines)
    lines = yield from _with_front_matter_named(lines)
    return (yield from _without_players(lines))


def _with_front_matter_named(lines: list[Line]) -> Work[list[Line]]:
    """A note has its scores at the top, and its name in the heading under them."""
    found: list[Line] = []
    for line in lines:
        if found and found[-1].whole and not found[-1].name and line.role == "words" and line.level == 1:
            found[-1] = found[-1]._replace(
                name=line.name, text=line.text, why=_("Taken as the name for the scores above.")
            )
        else:
            found.append(line)
        yield
    return found


def _with_names_set_apart(lines: list[Line]) -> Work[list[Line]]:
    """`Ayla Muscle 14, Wits 9` has no mark after its name. It shows where other lines differ from it just there."""
    names: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for line in lines:
        name, abilities = _parted(line)
        names[abilities].add(name)
        yield
    found: list[Line] = []
    for line in lines:
        name, abilities = _parted(line)
        above = found[-1] if found else None
        is_sure = len(abilities) > 1 and len(names[abilities]) > 1
        follows_its_like = above and above.role == "name" and abilities[:1] == _abilities(above)[:1]
        # The line above has that ability by itself, so the words before it are hardly part of it.
        repeats = above and name and any(term(ability) == abilities[0] for ability, _score in above.scores)
        starts_anew = repeats and (line.after_a_gap or len(line.scores) > 1)
        if name and (is_sure or follows_its_like or starts_anew or (not above and is_usual_ability(abilities[0]))):
            first = line.scores[0][0].rpartition(" ")[2], line.scores[0][1]
            # Translators: “Taken as…” says how Tussle has understood a line of pasted text.
            why = "" if is_sure else _("Taken as a name before its scores.")
            line = line._replace(role="name", name=name, scores=(first, *line.scores[1:]), why=why)
        found.append(line)
        yield
    return found


def _abilities(line: Line) -> tuple[str, ...]:
    return tuple(term(ability) for ability, _score in line.scores[:2])


def _parted(line: Line) -> tuple[str, tuple[str, ...]]:
    if line.role != "scores" or line.label or not line.scores or is_usual_ability(line.scores[0][0]):
        return "", ()
    name, _space, ability = line.scores[0][0].rpartition(" ")
    return name, (term(ability), *_abilities(line)[1:])


def _with_numbered_names(lines: list[Line]) -> Work[list[Line]]:
    """`Guard 1` reads as a score. It is a name if it, or another Guard, stands where only a name can."""
    numbers: dict[str, list[str]] = defaultdict(list)
    for line in lines:
        if stem := _stem(line):
            numbers[stem].append(line.scores[0][1])
        yield
    counting = {stem for stem, each in numbers.items() if _counts_up(each)}
    stems: set[str] = set()
    block: set[str] = set()  # the abilities since the last name
    for above, line, below in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        stem = _stem(line)
        if stem and _stands_as_a_name(line, above, below, block, is_counting=stem in counting):
            stems.add(stem)
        if stem in stems or line.role in ("name", "words", "group"):
            block = set()
        block |= {term(ability) for ability, _score in line.scores} - stems
        yield
    found = []
    for line in lines:
        if (stem := _stem(line)) in stems and (name := _NUMBERED.match(line.text)):
            why = "" if stem in counting else _NUMBER_GUESS
            line = line._replace(
                role="name" if line.scores[1:] else "words", name=name[1], scores=line.scores[1:], why=why
            )
        found.append(line)
        yield
    return found


def _stem(line: Line) -> str:
    """The "guard" of a line that starts with `Guard 1`."""
    if line.role != "scores" or line.label or not line.scores or not _NUMBERED.match(line.text):
        return ""
    return "" if is_usual_ability(line.scores[0][0]) else term(line.scores[0][0])


def _counts_up(numbers: list[str]) -> bool:
    return len(numbers) > 1 and all(
        one.isdecimal() and other in ("1", str(int(one) + 1)) and one != other for one, other in pairwise(numbers)
    )


def _stands_as_a_name(
    line: Line, above: Line | None, below: Line | None, block: set[str], *, is_counting: bool
) -> bool:
    stem, has_more = term(line.scores[0][0]), len(line.scores) > 1
    heads_others = below and (below.role in ("name", "header") or (below.role == "words" and line.after_a_gap))
    if heads_others and not has_more and sounds_like_a_group(line.text):  # Room 3, Guards (2)
        return True
    if not above or above.role == "header":
        return has_more or below is not None
    if above.role in ("words", "group") or (above.role == "name" and not above.scores):
        # The first score of a block stands here too.
        is_company = sounds_like_a_group(above.name)
        return is_company and (is_counting or term(above.name).startswith(stem) or sounds_like_a_group(stem))
    if above.role == "name" and stem not in block and (has_more or (below and below.role in ("name", "header"))):
        return True
    next_ability = _abilities(line)[1:] if has_more else _abilities(below)[:1] if below else ()
    if next_ability and next_ability[0] in block and (has_more or (below and below.role == "scores")):
        return is_counting or stem not in block
    return False


def _without_players(lines: list[Line]) -> Work[list[Line]]:
    """Hrothgar, of `Hrothgar (Pete)`. The brackets stay where they tell two apart."""
    counts = Counter(line.name.partition(" (")[0] for line in lines if line.name)
    found = []
    for line in lines:
        parted = _WITH_PLAYER.fullmatch(line.name) if line.role == "name" and not line.whole else None
        is_a_remark = parted and counts[parted[1]] == 1 and (line.label or parted[2].istitle())
        found.append(line._replace(name=parted[1]) if parted and is_a_remark else line)
        yield
    return found
