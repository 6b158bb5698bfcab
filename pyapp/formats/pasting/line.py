"""What every reader gives: lines, each with what it holds and what it is taken for."""

from typing import Literal, NamedTuple

type Role = Literal[
    "name",  # starts a character
    "group",  # heads those below it
    "scores",  # of the character above
    "words",  # a name, a group or a remark: the outline decides
    "header",  # of a table
    "nothing",  # description, rules text and the like
    "unwanted",  # a name that is left out, and its scores with it
    "fault",  # seems to be meant, and cannot be used
]
type Typed = tuple[tuple[str, str], ...]  # (ability, score as written). One of the two is "" where it is missing

# How strongly a line is marked as a heading. Those of Markdown and wikis are 1 to 6.
BOLD, WITH_COLON, PLAIN = 7, 8, 9
COLUMN = "column"  # the label of a line that stands for a whole column


class Line(NamedTuple):
    number: int  # counted from 1
    text: str
    role: Role
    name: str = ""  # of a character or a group
    scores: Typed = ()
    group: str = ""  # where the line gives its character's group itself
    level: int = PLAIN
    label: str = ""  # such as "Skills", before the scores
    whole: bool = False  # a row or a record: it holds all of its character
    after_a_gap: bool = False
    why: str = ""  # it is left out, or what about it is a guess
    is_corrected: bool = False
    key: str = ""  # by which a correction finds it again, wherever it has moved
