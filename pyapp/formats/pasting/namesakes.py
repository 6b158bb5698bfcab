"""A name that comes twice, in a paste or among the saved. Storage has one character of each name."""

from collections import Counter
from collections.abc import Callable

from pyapp.core.work import Work
from pyapp.formats.library.characters import MAX_SCORES, Character
from pyapp.formats.pasting.cast import Cast, Entry, Note
from pyapp.formats.values import MAX_NAME, text
from pyapp.locales import _, number, pgettext
from pyapp.text.refusal import Refusal
from pyapp.text.words import quoted, same_name

MAX_CHARACTERS = 1_000


def settle_names(cast: Cast, entries: list[Entry], find: Callable[[str], Character | None]) -> Work[None]:
    """Two are one character if neither their groups nor their scores differ. Otherwise the later gets another name."""
    by_name: dict[str, Entry] = {}
    numbers: Counter[str] = Counter()
    for entry in entries:
        yield
        if not _is_usable(cast, entry):
            continue
        name = entry.name
        if name and _is_in_another_group(entry, by_name.get(same_name(name)), find(name)):
            entry.name = _with_suffix(name, entry.group)
        first = by_name.get(same_name(entry.name))
        if first and name and _agree(first, entry):
            first.cells = first.cells | {key: one for key, one in entry.cells.items() if key not in first.cells}
            first.group = first.group or entry.group
        else:
            while name and same_name(entry.name) in by_name:
                numbers[same_name(name)] += 1
                entry.name = _with_suffix(name, str(numbers[same_name(name)] + 1))
            if entry.name != name:
                entry.is_a_guess = True
                why = _(
                    "There is another {name}, so this one is added as “{new_name}”.",
                    name=quoted(name),
                    new_name=entry.name,
                )
                cast.guesses.append(Note(entry.line, entry.line.text, why))
            by_name[same_name(entry.name)] = entry
            cast.entries.append(entry)
        for key, one in entry.cells.items():
            cast.abilities.setdefault(key, one.ability)
        if len(cast.entries) > MAX_CHARACTERS:
            raise Refusal(
                # Translators: characters are people here, and not letters.
                _(
                    "That is too many characters: the limit is {limit} at a time. Add them in parts.",
                    limit=number(MAX_CHARACTERS),
                )
            )


def _is_usable(cast: Cast, entry: Entry) -> bool:
    try:
        entry.name = text(" ".join(entry.name.split()), pgettext("field", "name"), "")
        entry.group = text(" ".join(entry.group.split()), pgettext("field", "group"), "")
    except Refusal as refusal:
        cast.left_out.append(Note(entry.line, entry.line.text, str(refusal)))
        return False
    if entry.name and not entry.cells:
        # Translators: “it” is a line of pasted text, which names a character.
        cast.left_out.append(Note(entry.line, entry.line.text, _("It has no score.")))
    return bool(entry.cells)


def _is_in_another_group(entry: Entry, pasted: Entry | None, saved: Character | None) -> bool:
    """A saved one with the very same scores has only moved, and so has one whose name the player has confirmed."""
    if pasted:
        return _groups_differ(pasted.group, entry.group)
    if not saved or entry.line.is_corrected or not _groups_differ(saved.group, entry.group):
        return False
    return any(saved.score(one.ability) != one.score for one in entry.cells.values())


def _groups_differ(one: str, other: str) -> bool:
    return bool(one and other) and same_name(one) != same_name(other)


def _agree(first: Entry, later: Entry) -> bool:
    fits = len(first.cells.keys() | later.cells.keys()) <= MAX_SCORES
    return fits and all(first.cells.get(key, one).score == one.score for key, one in later.cells.items())


def _with_suffix(name: str, suffix: str) -> str:
    suffix = f" ({suffix[: MAX_NAME // 2].rstrip()})"
    return name[: MAX_NAME - len(suffix)].rstrip() + suffix
