"""What a deletion holds, in words. It reads only a preview, however large the deletion is."""

from collections.abc import Sequence
from contextlib import suppress

from pyapp.formats.versions import Unreadable
from pyapp.locales import _, ngettext
from pyapp.storage.deleted import Deletion
from pyapp.storage.history import KEY, read_version
from pyapp.storage.kinds import how_many, kind_of
from pyapp.storage.parts import preview
from pyapp.storage.store import Storage
from pyapp.text.words import isolated, listed

MOST_NAMED = 3


def how_many_and_which(storage: Storage, deletion: Deletion) -> tuple[str, str]:
    """Which is blank unless they are few."""
    contents = preview(storage.deleted.packed(deletion.parts[-1]) or "")
    last = max(contents, default="")
    which = ""
    with suppress(Unreadable):
        if KEY.fullmatch(last):
            which = read_version(last, contents[last]).headline() if deletion.size == 1 else ""
        elif deletion.size == len(contents) <= MOST_NAMED:
            owners = [named for named in storage.all_named() if named.owns(last)]
            which = listed([isolated(named.decode(value).name) for named in owners for value in contents.values()])
    return how_many(kind_of(last), deletion.size), which


def in_words(storage: Storage, deletions: Sequence[Deletion]) -> str:
    """“100 contests and 1 character (Ayla)”."""
    if len(deletions) > MOST_NAMED:
        things = how_many("thing", sum(one.size for one in deletions))
        # Translators: {things} is such as “12 things”. A deletion is all that was deleted in one go.
        return ngettext(
            "{things} from {count} deletion", "{things} from {count} deletions", len(deletions), things=things
        )
    described = [how_many_and_which(storage, deletion) for deletion in deletions]
    return listed([f"{things} ({which})" if which else things for things, which in described])


def what_gave_way(storage: Storage) -> str:
    """Blank if nothing has."""
    if not (deletions := storage.deleted.given_way()):
        return ""
    # Translators: they were dropped to make room. {things} is in its dictionary form: “9 contests and 1 character”.
    return _("Recently deleted gave up {things}.", things=in_words(storage, deletions))
