"""One line of a stat block, a list or a GM's notes."""

import re

from pyapp.formats.pasting import markup
from pyapp.formats.pasting.line import BOLD, PLAIN, Line, Typed
from pyapp.formats.pasting.rows import Row
from pyapp.formats.pasting.score_lists import score_list
from pyapp.formats.pasting.scores import is_score
from pyapp.formats.pasting.vocabulary import (
    ASIDES,
    GROUP,
    KINDS,
    NAME,
    SAVES,
    SECTIONS,
    SENTENCE_WORDS,
    SIZES,
    is_usual_ability,
    term,
)
from pyapp.formats.values import MAX_NAME
from pyapp.locales import _

WORDS_IN_A_NAME = 6
PARAGRAPH = 150  # letters

_ALIGNMENTS = frozenset(("neutral", "lawful", "chaotic", "unaligned", "alignment"))
# Books print these labels with no colon after them.
_PRINTED_BARE = (
    *("skills", "senses", "saves", "attributes", "languages", "challenge", "cr", "xp", "feats", "gear"),
    *("immunities", "resistances", "vulnerabilities"),
)
_DIGIT = re.compile(r"\d|\bd[%f]", re.IGNORECASE)
_FIELD = re.compile(r"([^:=：\t|]{1,20})[:=：]\s*(\S.*)")
_LABEL = re.compile(r"\s*([^\W\d]+)(?: ([^\W\d]+))?")
_AFTER_A_NAME = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"[:：]",
        r"\s[-–—]+\s",
        r"(?:(?<= [x×]\d)|(?<=[x×]\d\))|(?<=[^\W\d]\))) (?=[^\W\d])",  # Goblin x4 Muscle 8, Ayla (Jo) Wits 9
        r" (?:has|with) ",
    )
]
_AGE_OR_RANK = re.compile(
    r"([^\d,;:]+?)(?:[,;\t] ?(?:aged? )?\d{1,3}[,;\t] ?\D+|[,;] aged? \d{1,3}| \(?(?:cr|creature) [-–]?[\d/]+\)?)",
    re.IGNORECASE,
)
_NAME_AND_REMARK = re.compile(r"(.+?)(?:[,;] | [-–—] )(.+)")
_SCORE_OR_STOP = re.compile(r"\d[,;.] |\d [^\W\d]+ [-+]?\d|[^\W\d]{5}\. .* ")
_SIDE_BY_SIDE = re.compile(r"[^\d:]*[^\d\s,;|](?:[\s,;|]+[-+−]?\d+){2,}(?<! \d,\d)(?<! \d\d,\d)")  # but not 12,5
_MEASURE = re.compile(r"\d ?(?:ft|feet|m)\b", re.IGNORECASE)
_COLUMN_HEADS = re.compile(r"(?:\W*\b(?:ability|score|mod|save)\b){2,}", re.IGNORECASE)
_RULES_TEXT = re.compile(r"\. [^.]{0,40}(?:attack|attack roll|saving throw):|\d to hit\b", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"([^():]+?) \(([^()]+,[^()]+)\)\.?")


def read_line(row: Row) -> Line:
    words = markup.without_bullet(row.text)
    line = Line(row.line, row.text, "nothing", after_a_gap=row.after_a_gap)
    if not words:
        return line
    if (field := _FIELD.fullmatch(words)) and term(field[1]) in NAME + GROUP and not is_score(field[2]):
        return _field(line, term(field[1]), field[2])
    level, title = markup.heading(words, row.raw)
    if not title or term(title) in (*SECTIONS, *ASIDES, "speed") or _COLUMN_HEADS.fullmatch(title):
        return line._replace(label=title)
    if BOLD <= level < PLAIN and not _DIGIT.search(title) and _is_a_sentence(title):
        return line
    if level < PLAIN and len(title) <= MAX_NAME and not (_DIGIT.search(title) and _has_scores(title)):
        return line._replace(role="words", name=_without_remark(title), level=level)
    if _describes(words) or _is_rules_text(words):
        return line
    if labelled := _labelled(line, title):
        return labelled
    if (person := _AGE_OR_RANK.fullmatch(words)) and not is_usual_ability(person[1]):
        return line._replace(role="words", name=person[1])
    if _DIGIT.search(words) and (scored := _scored(line, title)):
        return scored
    if _MEASURE.search(words):
        return line._replace(label="measure")
    name = _without_remark(words)
    if (
        len(name.split()) > WORDS_IN_A_NAME
        or ":" in name
        or words.endswith((".", "!", "?", ":"))
        or markup.is_italic(row.raw)
    ):
        return line
    return line._replace(role="words", name=name)


def _field(line: Line, label: str, value: str) -> Line:
    """`Name: Ayla` or `Group: Party`."""
    if label in GROUP:
        return line._replace(role="group", name=value, label=label)
    if (found := score_list(value)) and found.before:
        return line._replace(role="name", name=found.before[0], scores=found.scores)
    return line._replace(role="name", name=value)


def _has_scores(title: str) -> bool:
    """Of a heading. "Room 3" has none."""
    found = score_list(title)
    return bool(found and any(is_usual_ability(ability.rpartition(" ")[2]) for ability, _score in found.scores))


def _describes(words: str) -> bool:
    """`Medium humanoid, neutral`, perhaps after an alignment such as NE."""
    each = re.findall(r"[\w-]+", words[:80].lower())
    each = each[1:] if each and len(each[0]) <= 2 else each
    is_sized = len(each) > 1 and each[0] in SIZES and ":" not in words
    return is_sized and (each[1] in KINDS or not _ALIGNMENTS.isdisjoint(each))


def _is_rules_text(words: str) -> bool:
    """An attack, or a paragraph that is well under way before its first number."""
    opening = _DIGIT.split(words, maxsplit=1)[0].lower().split()
    is_a_paragraph = len(words) > PARAGRAPH and sum(word in SENTENCE_WORDS for word in opening) > 2
    return is_a_paragraph or _RULES_TEXT.search(words) is not None


def _labelled(line: Line, words: str) -> Line | None:
    """`Skills Athletics +5, Stealth +3`. But "Combat 40" and "Combat Reflexes 3" are scores themselves."""
    start = _LABEL.match(words)
    for end in (start.end(), start.end(1)) if start else ():
        label, rest = term(words[:end]), words[end:].lstrip(" :：\t|-–")
        is_set_off = words[end:].lstrip(" ")[:1] in (":", "：", "\t", "|")
        if label in ASIDES and (is_set_off or label in _PRINTED_BARE or " " in label):
            return line._replace(label=label)
        if label in SECTIONS and (is_set_off or label in _PRINTED_BARE or " " in label) and not is_score(rest):
            found = score_list(rest)
            if not found:
                return None if rest[:1].isdigit() else line._replace(label=label)
            return line._replace(
                role="scores", scores=_as_saves(found.scores) if label in SAVES else found.scores, label=label
            )
    return None


def _as_saves(scores: Typed) -> Typed:
    return tuple((f"{ability} save" if ability and score else ability, score) for ability, score in scores)


def _scored(line: Line, words: str) -> Line | None:
    if (bracketed := _IN_BRACKETS.fullmatch(words)) and (found := score_list(bracketed[2])):
        return line._replace(role="name", name=bracketed[1], scores=found.scores)
    for mark in filter(None, (pattern.search(words) for pattern in _AFTER_A_NAME)):
        name = words[: mark.start()].strip()
        if mark[0].strip().isalpha() and name.lower().startswith("the "):  # The rope has AC 20
            return None
        if not _may_be_a_name(name):
            continue
        found = score_list(words[mark.end() :], may_be_backwards=not is_usual_ability(name))
        if found and not any(is_score(piece.split()[0]) for piece in found.before[:1]):
            return line._replace(role="name", name=name, scores=found.scores, label=", ".join(found.before))
    if _SIDE_BY_SIDE.fullmatch(words) and not is_usual_ability(words.split()[0].strip(",;")):
        # Translators: “it” is a line of pasted text, such as “Borin 12 8”.
        return line._replace(role="fault", why=_("It has scores side by side, and no header above it names them."))
    found = score_list(words)
    if not found:
        return None
    if not found.before:
        return line._replace(role="scores", scores=found.scores)
    return line._replace(role="name", name=found.before[0], scores=found.scores, label=", ".join(found.before[1:]))


def _may_be_a_name(words: str) -> bool:
    """ "Guard 1" may. "STR 15, Skills" and the start of a sentence may not."""
    return (
        0 < len(words.split()) <= 2 * WORDS_IN_A_NAME and not _SCORE_OR_STOP.search(words) and not _is_a_sentence(words)
    )


def _is_a_sentence(words: str) -> bool:
    return sum(word.islower() for word in words.partition("(")[0].split()) > 3


def _without_remark(words: str) -> str:
    """Ayla, of `Ayla, human thief`. `Gnome, Deep` is all name."""
    parted = _NAME_AND_REMARK.fullmatch(words)
    is_remark = parted and (parted[2][0].islower() or not KINDS.isdisjoint(term(parted[2]).split()))
    return parted[1] if parted and is_remark else words
