"""What an import or a restoring did, and what it did not do."""

from collections import Counter
from collections.abc import Iterable

from pyapp.storage.ordering import thing_of
from pyapp.storage.values import SEALED
from pyapp.text.words import listed, plural

_MOST_NAMED = 3
_NOUNS = {
    "c": "contest",
    "character": "character",
    "rule": "house rule",
    "saved": "saved contest",
    "sealed": "sealed roll",
    "conflict": "open choice",
}


class Report:
    def __init__(self, verb: str = "Added") -> None:
        self.verb = verb
        self.added: Counter[str] = Counter()  # each of these is by noun
        self.mended: Counter[str] = Counter()
        self.updated: Counter[str] = Counter()
        self.no_room: Counter[str] = Counter()
        self.kept_ours: Counter[str] = Counter()
        self.renamed: list[str] = []
        self.conflicts: list[str] = []  # our name for each
        self.unread: list[str] = []  # why each was left out
        self.remarks: list[str] = []
        self.overtaken = False  # another tab has restored some of the same deletion, or removed it

    def include(self, other: Report) -> None:
        for ours, theirs in zip(self._counts(), other._counts(), strict=True):
            for noun, count in theirs.items():
                ours[noun] += count
        self.renamed += other.renamed
        self.conflicts += other.conflicts

    def _counts(self) -> tuple[Counter[str], ...]:
        return self.added, self.mended, self.updated, self.no_room, self.kept_ours

    def as_left_out(self) -> Report:
        """The same things, when it turns out that there is no room for them."""
        report = Report()
        report.no_room = self.added + self.mended + self.updated + Counter({_NOUNS["conflict"]: len(self.conflicts)})
        return report

    def __str__(self) -> str:
        done = {self.verb: self.added, "Mended": self.mended, "Updated": self.updated}
        said = [f"{verb} {counted(counts)}." for verb, counts in done.items() if counts]
        if self.renamed:
            said.append(f"Where a name was taken, both are kept: {_some(self.renamed)}.")
        if self.no_room:
            said.append(f"Left out, since this browser’s storage is full: {counted(self.no_room)}.")
        if self.kept_ours:
            said.append(f"Kept your own version of {counted(self.kept_ours)}.")
        if self.conflicts:
            names = _some(self.conflicts)
            said.append(f"Different here and in the backup: {names}. Yours stays unless you choose otherwise.")
        if self.unread:
            said.append(f"Left out {plural(len(self.unread), 'value')} that cannot be read: {_some(self.unread)}.")
        if self.overtaken:
            said.append(f"Another tab has dealt with {'the rest' if said else 'that'}.")
        return " ".join((said or ["Nothing new to add."]) + self.remarks)


def things_in_words(keys: Iterable[str]) -> str:
    """“2 contests and 1 character”, from their storage keys."""
    things = {thing_of(key) if key.startswith(SEALED) else key for key in keys}
    return counted(Counter("amendment" if "." in key else noun_of(key) for key in sorted(things)))


def noun_of(key: str) -> str:
    return _NOUNS.get(key.partition(":")[0], "thing")


def counted(counts: Counter[str]) -> str:
    return listed([plural(count, noun) for noun, count in counts.items()])


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more:,} more"] if more > 1 else names)
