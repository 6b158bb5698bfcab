"""What becomes of the steps of a sealed roll that come in. One that is here stays, unless it is torn."""

from pyapp.formats.versions import Newer, Unreadable
from pyapp.storage.key_values import KeyValues
from pyapp.storage.reports import Report
from pyapp.storage.sealed import read_step


def plan_sealed(values: KeyValues, theirs: dict[str, str], report: Report) -> dict[str, str]:
    """What to write."""
    ours = {key: values.get(key) for key in theirs}
    new = {key: value for key, value in theirs.items() if ours[key] is None}
    mended = {key: value for key, value in theirs.items() if _is_torn(key, ours[key]) and not _is_torn(key, value)}
    if mended:
        report.mended["sealed"] = 1
    elif new:
        (report.added if len(new) == len(theirs) else report.updated)["sealed"] = 1
    return new | mended


def _is_torn(key: str, value: str | None) -> bool:
    try:
        return value is not None and not read_step(key, value)
    except Unreadable as why:
        return not isinstance(why, Newer)
