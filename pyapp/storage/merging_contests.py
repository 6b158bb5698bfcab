"""What becomes of the versions of a contest that come in, when some of them may be here already."""

from collections.abc import Mapping

from pyapp.core.work import Work
from pyapp.formats.contests.notes import both, with_note
from pyapp.formats.contests.stored import Contest
from pyapp.formats.lengths import is_too_long
from pyapp.formats.versions import Newer, Unreadable
from pyapp.storage.history import CONTEST, History, read_version
from pyapp.storage.key_values import KeyValues
from pyapp.storage.reports import Report


def plan_contest(
    values: KeyValues, history: History, contest_id: str, theirs: dict[str, str], report: Report
) -> Work[dict[str, str]]:
    """What to write."""
    keys = {*history.last_keys(contest_id), *theirs}
    ours = {key: value for key in keys if (value := values.get(key)) is not None}
    merged = dict(ours)
    for key, value in theirs.items():
        if key not in ours:
            merged[key] = value
            report.added["amendment" if "." in key else "contest"] += 1
        elif ours[key] != value:
            our_facts, their_facts = _facts(key, ours[key]), _facts(key, value)
            if our_facts is Unreadable and isinstance(their_facts, dict):
                merged[key] = value
                report.mended["contest"] = 1
            elif our_facts != their_facts and their_facts is not Unreadable:
                report.kept_ours["contest"] = 1
            yield
    if ours and any(ours.get(key) != value for key, value in theirs.items()):
        yield from _merge_notes(ours, theirs, merged, report)
    return {key: value for key, value in merged.items() if ours.get(key) != value}


def _facts(key: str, value: str) -> object:
    """All but the note; or, if it cannot be read, the kind of fault."""
    try:
        return {**with_note(read_version(key, value), "").fields, "v": ""}
    except Unreadable as why:
        return Newer if isinstance(why, Newer) else Unreadable


def _merge_notes(ours: dict[str, str], theirs: dict[str, str], merged: dict[str, str], report: Report) -> Work[None]:
    """A note belongs to the contest, so both sides' go to whichever version is now the latest."""
    our_latest, their_latest = (yield from _latest(ours)), (yield from _latest(theirs))
    our_note = our_latest.note if our_latest else ""
    note = both(our_note, their_latest.note if their_latest else "")
    if (latest := (yield from _latest(merged))) and latest.note != note:
        noted = with_note(latest, note).value
        if is_too_long(noted):
            merged.clear()
            report.added.clear()
            report.kept_ours["contest"] = 1
            return
        merged[CONTEST + latest.id] = noted
    if note != our_note and not report.mended:
        report.added["note"] += 1


def _latest(versions: Mapping[str, str]) -> Work[Contest | None]:
    """Of those that can be read."""
    for key in sorted(versions, reverse=True):
        yield
        try:
            return read_version(key, versions[key])
        except Unreadable:
            continue
    return None
