"""A contest's note, which is stored in its latest version."""

from pyapp.formats.contests.stored import Contest
from pyapp.formats.fields import VERSION


def with_note(contest: Contest, note: str) -> Contest:
    """All else stays as it is stored, keys that this release does not know too."""
    fields = {key: value for key, value in contest.fields.items() if key not in ("note", "won")} | {"v": str(VERSION)}
    return Contest(contest.id, fields | ({"note": note} if note else {}) | {"won": contest.fields["won"]})


def both(ours: str, theirs: str) -> str:
    """Two notes as one, with no line lost and none said twice."""
    lines = ours.splitlines()
    known = set(lines)
    more = [line for line in theirs.splitlines() if line not in known]
    return "\n".join(lines + more) if more else ours
