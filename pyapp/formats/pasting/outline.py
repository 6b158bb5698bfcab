"""Which lines of words are names, which are groups, and which are neither.

The words between two lines of scores are decided together, when the second comes.
"""

from pyapp.core.work import Work
from pyapp.formats.library.characters import same_ability
from pyapp.formats.pasting.line import BOLD, PLAIN, Line, Role
from pyapp.formats.pasting.vocabulary import KINDS, sounds_like_a_group, term
from pyapp.locales import _

# Translators: “Taken as…” says how Tussle has understood a line of pasted text.
_TITLE = _("Taken as a title.")


def _topics(line: Line) -> set[str]:
    """What a character has only once: each ability, and a label such as "Skills"."""
    label = {f"{line.label}:"} if line.label and line.role == "scores" else set()
    return label | {same_ability(ability) for ability, _score in line.scores}


class _Outline:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.waiting: list[int] = []  # the lines of words since the last scores
        self.owner: Line | None = None  # the name that scores now go to
        self.abilities: set[str] = set()  # the topics that it has had
        self.last_scores = 0  # where
        self.in_a_table = False
        self.groups: list[int] = []
        self.titles: set[int] = set()  # groups that are a title if there is no other

    def decide(self, at: int, role: Role, why: str = "") -> None:
        self.lines[at] = self.lines[at]._replace(role=role, why=why or self.lines[at].why)

    def follows_a_gap(self, at: int) -> bool:
        return self.lines[at].after_a_gap or self.lines[at - 1].role == "header"

    def start(self, at: int) -> None:
        """A character begins here, so what is still waiting is its group or nothing."""
        self.find_group(at)
        self.owner, self.abilities = self.lines[at], set()

    def find_group(self, at: int) -> None:
        member = self.lines[at]
        above = [one for one in self.waiting if self.may_head(one, at)]
        marked = [one for one in above if self.lines[one].level < PLAIN]
        if above and member.group:
            self.decide(above[-1], "nothing", _TITLE)
        elif above:
            group = (marked or above)[-1]
            heading = self.lines[group]
            is_sure = (
                heading.level < PLAIN or member.scores or member.role == "header" or sounds_like_a_group(heading.name)
            )
            self.decide(group, "group", "" if is_sure else _("Taken as a group."))
            self.groups.append(group)
            is_above_data = member.role == "header" or (member.whole and not self.in_a_table)
            stands_apart = self.lines[group + 1].after_a_gap or is_above_data
            if (stands_apart and heading.level == PLAIN) or (is_above_data and member.level == PLAIN):
                self.titles.add(group)
        self.pass_over(is_odd=bool(self.owner and self.owner.scores))

    def may_head(self, at: int, member_at: int) -> bool:
        heading, member = self.lines[at], self.lines[member_at]
        if heading.level < BOLD or (member.level < BOLD and member.role != "header"):
            return heading.level < member.level
        if heading.level < PLAIN:
            return True
        is_near = all(line.role == "words" for line in self.lines[at : min(member_at, at + 20)])
        # Words right under a character may be a remark, unless the list has had such headings before.
        is_set_off = self.follows_a_gap(at) or not self.owner or (bool(self.groups) and not heading.name.islower())
        return is_near and (is_set_off or sounds_like_a_group(heading.name))

    def pass_over(self, *, is_odd: bool) -> None:
        """In a list of a character to a line, words that are nothing are worth a message."""
        for at in self.waiting:
            if self.lines[at].role == "words" and self.lines[at].level < BOLD:
                self.decide(at, "nothing")
            elif self.lines[at].role == "words":
                self.decide(
                    at,
                    "fault" if is_odd else "nothing",
                    _("It has no score. Tap it if it is a name or a group.") if is_odd else "",
                )
        self.waiting = []

    def find_name(self, scores_at: int) -> None:
        """Among the words above these scores."""
        while len(self.waiting) > 1 and self.describes(self.waiting[-1], self.waiting[-2]):
            description = self.waiting.pop()
            self.decide(description, "nothing", _("Taken as a description."))
            # Translators: this line is understood as the character’s name, rather than the line {text}.
            why = _("Taken as the name, and not “{text}”.", text=self.lines[description].text)
            self.decide(self.waiting[-1], "words", why)
        at = self.waiting.pop()
        name, owner = self.lines[at], self.owner
        is_new = not owner or owner.whole or self.repeats(scores_at) or name.level <= owner.level < PLAIN
        is_section = self.lines[scores_at].label and owner and not owner.scores  # "Skills" does not open a stat block
        if owner and not is_new and (owner.level < min(name.level, BOLD) or is_section):
            # Translators: the scores in this line are understood to belong to the character {name} too.
            self.decide(scores_at, "scores", _("Taken as more of {name}.", name=owner.name))
            self.waiting.append(at)
            self.pass_over(is_odd=False)
            return
        is_sure = is_new or self.follows_a_gap(at)
        self.decide(at, "name", "" if is_sure else _("Taken as a new character."))
        self.start(at)

    def describes(self, at: int, name_at: int) -> bool:
        words, name = self.lines[at], self.lines[name_at]
        if words.level < PLAIN or words.text[-1].isdigit() or sounds_like_a_group(name.name):
            return False
        is_adjacent, each = not words.after_a_gap, words.name.split()
        if not KINDS.isdisjoint(term(words.name).split()):
            return is_adjacent or len(each) > 1
        if words.name[:1].islower() and not name.name[:1].islower():
            return True
        return (is_adjacent or name.level < PLAIN) and len(each) > 1 and each[-1].islower()

    def repeats(self, at: int) -> bool:
        return not self.abilities.isdisjoint(_topics(self.lines[at]))

    def doubt_owner(self, at: int) -> None:
        """Scores with no name of their own go to the last name, which is plain only while nothing comes between."""
        line, owner = self.lines[at], self.owner
        if not owner or line.label or line.why:
            return
        between = self.lines[max(self.last_scores + 1, at - 20) : at]
        has_text_between = any(one.role in ("nothing", "fault") and not one.label for one in between)
        is_far = has_text_between and any(one.after_a_gap for one in (*between, line)) and self.abilities
        if is_far or (owner.scores and not owner.whole):
            self.decide(at, "scores", _("Taken as more of {name}.", name=owner.name))

    def take(self, at: int) -> None:
        line = self.lines[at]
        if line.role == "words":
            self.waiting.append(at)
        elif line.role == "header" and not line.label:
            self.find_group(at)
            self.owner, self.in_a_table = None, True
        elif line.role == "group":
            if line.label and self.owner and not self.owner.scores and not self.follows_a_gap(at):
                self.lines[at] = line._replace(role="scores", group=line.name)  # a field of the character above
            else:
                self.pass_over(is_odd=False)
                self.groups.append(at)
        elif line.role == "name":
            is_in_a_block = self.owner and not self.owner.scores and self.abilities and not self.waiting
            if is_in_a_block and line.scores and not line.whole and not self.repeats(at):
                self.decide(at, "name", _("Taken as a new character."))
            self.start(at)
        elif line.role == "scores" and self.waiting:
            self.find_name(at)
        elif line.role == "scores":
            self.doubt_owner(at)
        if line.scores:
            self.abilities |= _topics(line)
            self.last_scores = at


def outlined(lines: list[Line]) -> Work[list[Line]]:
    outline = _Outline(list(lines))
    for at in range(len(lines)):
        outline.take(at)
        yield
    outline.pass_over(is_odd=not outline.owner or bool(outline.owner.scores))
    if len(outline.groups) == 1 and outline.groups[0] in outline.titles:
        outline.decide(outline.groups[0], "nothing", _TITLE)
    return outline.lines
