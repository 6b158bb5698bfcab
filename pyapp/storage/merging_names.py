"""What becomes of a character, house rule or saved contest that comes in, and may be here already."""

from typing import Any

from pyapp.core.work import Work
from pyapp.formats.library.characters import Character
from pyapp.formats.versions import Unreadable
from pyapp.storage.conflict_keys import conflict_key
from pyapp.storage.key_values import KeyValues
from pyapp.storage.merging_characters import combined, differing_scores, in_different_groups
from pyapp.storage.named import Named
from pyapp.storage.numbering import Numbering
from pyapp.storage.reports import Report
from pyapp.text.words import same_name


class NameMerger:
    def __init__(self, named: Named[Any], values: KeyValues, keep_both: bool) -> None:
        """`keep_both` is for when there is nobody to ask: the newcomer of two that differ gets a number."""
        self._named = named
        self._kind = named.kind
        self._values = values
        self._keep_both = keep_both
        self._numbering: Numbering[Any] = Numbering(lambda name: next(iter(self._namesakes(name).values()), None))
        # What has been planned counts as here, whether it is written yet or not.
        self._planned: dict[str, str] = {}
        self._planned_by_name: dict[str, dict[str, Any]] = {}
        self._added: set[str] = set()

    def plan(self, key: str, value: str, report: Report) -> Work[dict[str, str]]:
        """What to write."""
        yield from self._named.load()
        try:
            theirs = self._named.decode(value)
        except Unreadable:
            if self._values.has(key):
                return {}
            report.added[f"unreadable-{self._kind.id}"] += 1  # a later release may be able to
            return {key: value}
        if theirs in self._namesakes(theirs.name).values():
            return {}
        newcomer = theirs
        if self._namesakes(theirs.name) and not (newcomer := (yield from self._numbering.copy_of(theirs))):
            return {}
        our_key, ours = self._counterpart(key, theirs)
        if ours is None:
            return self._add(key, theirs, value, report)
        is_renamed = same_name(ours.name) != same_name(theirs.name)
        if (self._keep_both or not is_renamed) and (merged := _agreed(ours, theirs)):
            return {} if merged == ours else self._update(our_key, merged, report)
        if not self._keep_both and our_key not in self._added:
            report.conflicts.append(ours.name)
            return {conflict_key(our_key, value): value}
        if newcomer is not theirs:
            report.renamed.append(newcomer.name)
        return self._add(key, newcomer, self._kind.encode(newcomer, value), report)

    def _namesakes(self, name: str) -> dict[str, Any]:
        return self._named.namesakes(name) | self._planned_by_name.get(same_name(name), {})

    def _counterpart(self, key: str, theirs: Any) -> tuple[str, Any]:
        """What is here under the same key, since that outlasts a new name; or else under the same name."""
        if ours := self._named.at(key):
            return key, self._namesakes(ours.name)[key]
        namesakes = self._namesakes(theirs.name)
        our_key = min(namesakes, default="")
        return our_key, namesakes.get(our_key)

    def _add(self, key: str, item: Any, value: str, report: Report) -> dict[str, str]:
        is_torn = key in self._named.damaged
        (report.mended if is_torn else report.added)[self._kind.id] += 1
        if self._values.has(key) and not is_torn:
            key = self._named.new_key()
        self._added.add(key)
        return self._planning(key, item, value)

    def _update(self, key: str, item: Any, report: Report) -> dict[str, str]:
        report.updated[self._kind.id] += 1
        return self._planning(key, item, self._kind.encode(item, self._planned.get(key) or self._values.get(key) or ""))

    def _planning(self, key: str, item: Any, value: str) -> dict[str, str]:
        self._planned[key] = value
        self._planned_by_name.setdefault(same_name(item.name), {})[key] = item
        return {key: value}


def _agreed(ours: Any, theirs: Any) -> Any:
    """The two as one under our name, or None where they disagree in anything else."""
    if not isinstance(ours, Character):
        return ours if theirs._replace(name=ours.name) == ours else None
    if differing_scores(ours, theirs) or in_different_groups(ours, theirs):
        return None
    return combined(ours, theirs, theirs_counts=False)
