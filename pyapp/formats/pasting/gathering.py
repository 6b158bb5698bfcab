"""Lines into characters: each score under its name."""

import re
from collections.abc import Callable
from functools import lru_cache

from pyapp.core.work import Work
from pyapp.formats.library.characters import DEFAULT, MAX_SCORES, Character, same_entry, shown_ability
from pyapp.formats.pasting.cast import Cast, Cell, Entry, Note, cell
from pyapp.formats.pasting.corrections import Corrections
from pyapp.formats.pasting.line import BOLD, Line
from pyapp.formats.pasting.namesakes import settle_names
from pyapp.formats.pasting.scores import is_blank
from pyapp.formats.pasting.vocabulary import DEFAULTS, is_usual_ability, term
from pyapp.formats.values import needed_text
from pyapp.locales import _, pgettext
from pyapp.text.refusal import Refusal
from pyapp.text.words import quoted

MAX_LIST = 2 * MAX_SCORES  # of one line's scores; what is past the limit is named up to here
_COPIES = re.compile(r"^\d{1,2} ?[x×] | ?\((?:[x×] ?\d{1,2}|\d{1,2} ?[x×])\)$|(?: x| ?×) ?\d{1,2}$", re.IGNORECASE)
_BEFORE_A_NUMBER = re.compile(r"([^\W\d]{3,20}):? (?:of |is )?[-+−]?\d")


def gather(lines: list[Line], corrections: Corrections, find: Callable[[str], Character | None]) -> Work[Cast]:
    """`find` gives the saved character of a name."""
    cast = Cast()
    entries = yield from _entries(cast, lines, corrections)
    yield from settle_names(cast, entries, find)
    for entry in cast.entries:
        _correct_scores(cast, entry, corrections)
        if not entry.name:
            cast.left_out.append(
                Note(entry.line, entry.line.text, _("Whose scores are these? Tap to give them a name."))
            )
        elif (character := entry.character(corrections.dropped)).scores:
            cast.characters.append(character)
        yield
    cast.left_out.sort(key=lambda note: note.line.number)
    return cast


def _entries(cast: Cast, lines: list[Line], corrections: Corrections) -> Work[list[Entry]]:
    heading: Line | None = None
    entry: Entry | None = None
    entries: list[Entry] = []
    in_doubt = False  # which way round the table is
    for line in map(corrections.applied_to, lines):
        if line.role == "group":
            heading, entry = line, None
            cast.groups[line.name] = line
        elif line.role == "header":
            heading = None if line.group else heading
            in_doubt = in_doubt if line.label else bool(line.why)
        elif line.role in ("name", "unwanted") or (line.role == "scores" and _is_anothers(line, entry)):
            if heading and line.level <= heading.level < BOLD:  # a heading of the same rank ends the group
                heading = None
            if line.role == "scores":
                line = line._replace(name="", why="")
            entry = Entry(line, _COPIES.sub("", line.name[:200]), heading.name if heading else "")
            entries.append(entry)
        if entry and line.role in ("name", "scores") and entry.line.role != "unwanted":
            entry.group = line.group or entry.group
            entry.is_a_guess |= bool(line.why) or (in_doubt and line.whole)
            _add_scores(cast, entry, line, corrections)
        _note(cast, line)
        yield
    return [entry for entry in entries if entry.line.role != "unwanted"]


def _is_anothers(line: Line, entry: Entry | None) -> bool:
    """An ability that comes again belongs to the next character, whose name was not found."""
    if not entry or line.is_corrected or not line.scores:
        return not entry
    ability, typed = line.scores[0]
    key = same_entry(ability)
    is_again = (
        not line.label and key in entry.cells and (key == next(iter(entry.cells)) or entry.cells[key].typed != typed)
    )
    return entry.line.whole or is_again


def _note(cast: Cast, line: Line) -> None:
    if line.role == "fault":
        cast.left_out.append(Note(line, line.text, line.why))
    elif line.role == "nothing" and _hides_a_score(line):
        # Translators: “it” is a line of pasted text. Translate the example’s abilities, and keep its punctuation.
        why = _("It reads as a sentence. Write it like “Ayla: Muscle 14, Wits 9”.")
        cast.left_out.append(Note(line, line.text, why))
    elif line.role in ("nothing", "unwanted"):
        cast.passed_over.append(Note(line, line.text, line.why))
    elif line.why:
        cast.guesses.append(Note(line, line.text, line.why))


def _hides_a_score(line: Line) -> bool:
    if line.why or line.label or line.is_corrected or len(line.text) > 120:
        return False
    return any(map(is_usual_ability, _BEFORE_A_NUMBER.findall(line.text.partition("(")[0])))


@lru_cache(maxsize=1024)
def _tidied(ability: str) -> str:
    return (
        DEFAULT
        if term(ability) in DEFAULTS
        else needed_text(" ".join(ability.split()), pgettext("field", "ability"), "")
    )


def _add_scores(cast: Cast, entry: Entry, line: Line, corrections: Corrections) -> None:
    for written, typed in line.scores[:MAX_LIST]:
        try:
            if not (written and typed):
                raise Refusal(_("No ability is named for this score.") if typed else _("This has no score."))
            ability = _tidied(written)
            _add_score(entry, cell(line, corrections.merged.get(same_entry(ability), ability), typed))
        except Refusal as refusal:
            said = f"{written} {typed}".strip()
            cast.left_out.append(Note(line, f"{entry.name}: {said}" if entry.name else said, str(refusal)))


def _add_score(entry: Entry, new: Cell) -> None:
    key = same_entry(new.ability)
    if len(entry.cells) >= MAX_SCORES and key not in entry.cells:
        raise Refusal(_("A character has up to {limit} scores.", limit=MAX_SCORES))
    if (first := entry.cells.setdefault(key, new)).score != new.score:
        ability = quoted(shown_ability(new.ability))
        raise Refusal(_("{ability} is given twice. The first, {score}, is kept.", ability=ability, score=first.typed))


def _correct_scores(cast: Cast, entry: Entry, corrections: Corrections) -> None:
    for key, typed in corrections.scores.get(entry.line.key, {}).items():
        if is_blank(typed):
            entry.cells.pop(key, None)
        elif key in cast.abilities and (key in entry.cells or len(entry.cells) < MAX_SCORES):
            entry.cells[key] = cell(entry.line, cast.abilities[key], typed)
    for key, one in entry.cells.items():
        if one.fault and key not in corrections.dropped:
            cast.left_out.append(Note(one.line, f"{entry.name}: {shown_ability(one.ability)} {one.typed}", one.fault))
