"""What the player has put right in the preview. It is kept apart from the text, which they may go on editing."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from pyapp.formats.library.characters import same_entry
from pyapp.formats.pasting.line import PLAIN, Line, Role
from pyapp.locales import _


class Layout(NamedTuple):
    """What the player has said of the tables."""

    swapped: bool = False  # rows and columns are the other way round than was thought
    group_title: str | None = None


class Corrections(NamedTuple):
    """Lines go by their key, and abilities by `same_entry`."""

    lines: Mapping[str, tuple[Role, str, str]] = {}  # what the line is, its name and its group
    scores: Mapping[str, Mapping[str, str]] = {}  # by the line of the name and by ability, as typed
    dropped: tuple[str, ...] = ()
    merged: Mapping[str, str] = {}  # the spelling that an ability takes
    layout: Layout = Layout()

    def as_text(self) -> str:
        return json.dumps(self)

    def with_merged(self, old: str, new: str) -> Corrections:
        """Scores that were corrected under the old name stay corrected."""
        was, now = same_entry(old), same_entry(new)
        scores = {
            line: {now if ability == was else ability: typed for ability, typed in theirs.items()}
            for line, theirs in self.scores.items()
        }
        earlier = {key: new if same_entry(spelling) == was else spelling for key, spelling in self.merged.items()}
        return self._replace(scores=scores, merged=earlier | {was: new})

    def applied_to(self, line: Line) -> Line:
        if line.key not in self.lines:
            return line
        role, name, group = self.lines[line.key]
        scores = line.scores
        if role == "name" and line.role == "scores" and scores:
            ability, score = scores[0]
            if name.startswith(f"{ability} "):  # "Guard 1" was no score after all
                scores = scores[1:]
            elif name:
                scores = ((ability.removeprefix(f"{name} "), score), *scores[1:])
        if role == "nothing" and line.role == "name":
            return line._replace(role="unwanted", why=_("You have left this character out."))
        level = line.level if role == line.role else PLAIN
        return line._replace(role=role, name=name, group=group, scores=scores, level=level, why="", is_corrected=True)


def read_corrections(text: str) -> Corrections:
    lines, scores, dropped, merged, layout = json.loads(text or Corrections().as_text())
    return Corrections(lines, scores, tuple(dropped), merged, Layout(*layout))
