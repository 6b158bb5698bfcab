"""What an import or a restoring did, and what it did not do."""

from collections import Counter
from collections.abc import Iterable, Iterator

from pyapp.locales import _, ngettext
from pyapp.storage.key_values import SEALED
from pyapp.storage.kinds import how_many, kind_of
from pyapp.storage.ordering import thing_of
from pyapp.text.words import listed

_MOST_NAMED = 3


class Report:
    def __init__(self, *, restoring: bool = False) -> None:
        self.restoring = restoring
        self.added: Counter[str] = Counter()  # each of these is by kind; see kinds.py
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
            for kind, count in theirs.items():
                ours[kind] += count
        self.renamed += other.renamed
        self.conflicts += other.conflicts

    def _counts(self) -> tuple[Counter[str], ...]:
        return self.added, self.mended, self.updated, self.no_room, self.kept_ours

    def as_left_out(self) -> Report:
        """The same things, when it turns out that there is no room for them."""
        report = Report()
        report.no_room = self.added + self.mended + self.updated + Counter({"conflict": len(self.conflicts)})
        return report

    def __str__(self) -> str:
        said = [*self._done(), *self._not_done()]
        if self.overtaken:
            said.append(_("Another tab has dealt with the rest.") if said else _("Another tab has dealt with that."))
        return " ".join((said or [_("Nothing new to add.")]) + self.remarks)

    def _done(self) -> Iterator[str]:
        if self.added and self.restoring:
            # Translators: {things} is in its dictionary form: “2 contests”. You may write “Restored: {things}.”
            yield _("Restored {things}.", things=counted(self.added))
        elif self.added:
            # Translators: {things} is in its dictionary form: “2 contests”. You may write “Added: {things}.”
            yield _("Added {things}.", things=counted(self.added))
        if self.mended:
            # Translators: {things} is in its dictionary form: “2 contests”. You may write “Repaired: {things}.”
            yield _("Mended {things}.", things=counted(self.mended))
        if self.updated:
            # Translators: {things} is in its dictionary form: “2 contests”. You may write “Updated: {things}.”
            yield _("Updated {things}.", things=counted(self.updated))
        if self.renamed:
            yield _("Where a name was taken, both are kept: {names}.", names=_some(self.renamed))

    def _not_done(self) -> Iterator[str]:
        if self.no_room:
            # Translators: {things} is in its dictionary form, as in “2 contests and 1 character”.
            yield _("Left out, since this browser’s storage is full: {things}.", things=counted(self.no_room))
        if self.kept_ours:
            # Translators: {things} is in its dictionary form, as in “2 contests and 1 character”.
            yield _("Kept your own version of {things}.", things=counted(self.kept_ours))
        if self.conflicts:
            names = _some(self.conflicts)
            yield _("Different here and in the backup: {names}. Yours stays unless you choose otherwise.", names=names)
        if self.unread:
            yield ngettext(
                "Left out {count} value that cannot be read: {values}.",
                "Left out {count} values that cannot be read: {values}.",
                len(self.unread),
                values=_some(self.unread),
            )


def things_in_words(keys: Iterable[str]) -> str:
    """“2 contests and 1 character”, from their storage keys."""
    things = {thing_of(key) if key.startswith(SEALED) else key for key in keys}
    return counted(Counter("amendment" if "." in key else kind_of(key) for key in sorted(things)))


def counted(counts: Counter[str]) -> str:
    return listed([how_many(kind, count) for kind, count in counts.items()])


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    if more <= 1:
        return listed(names)
    # Translators: the end of a list, as in “Ayla, Bo, Cy and 4 more”.
    return listed([*names[:_MOST_NAMED], ngettext("{count} more", "{count} more", more)])
