"""Bringing values in beside those that are here: from a backup, from Recently deleted, or from memory."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from pyapp.core.work import Work, finish
from pyapp.storage.history import CONTEST, KEY, History
from pyapp.storage.key_values import SEALED, KeyValues
from pyapp.storage.merging_contests import plan_contest
from pyapp.storage.ordering import by_thing, newest_first
from pyapp.storage.reports import Report
from pyapp.storage.room import store_or_hold

if TYPE_CHECKING:
    from pyapp.storage.merging_names import NameMerger
    from pyapp.storage.named import Named

type Plan = tuple[dict[str, str], Report]  # what to write for one thing, and what to say once it is written


class Merger:
    def __init__(
        self, values: KeyValues, history: History, all_named: Callable[[], Iterable[Named[Any]]], keep_both: bool
    ) -> None:
        self._values = values
        self._history = history
        self._all_named = all_named  # called only when needed, since it loads them
        self._keep_both = keep_both
        self._by_kind: dict[str, NameMerger] = {}

    def plan(self, thing: dict[str, str]) -> Work[Plan]:
        """For one contest's versions, one sealed roll's steps, or one character, house rule or saved contest."""
        report, writes = Report(), dict[str, str]()
        if versions := {key: thing[key] for key in sorted(thing) if KEY.fullmatch(key)}:
            contest_id = next(iter(versions)).removeprefix(CONTEST).partition(".")[0]
            return (yield from plan_contest(self._values, self._history, contest_id, versions, report)), report
        if steps := {key: value for key, value in thing.items() if key.startswith(SEALED)}:
            from pyapp.storage.merging_sealed import plan_sealed

            return plan_sealed(self._values, steps, report), report
        from pyapp.storage.merging_names import NameMerger

        for named in self._all_named():
            for key in filter(named.owns, thing):
                if named.kind.prefix not in self._by_kind:
                    self._by_kind[named.kind.prefix] = NameMerger(named, self._values, self._keep_both)
                writes |= yield from self._by_kind[named.kind.prefix].plan(key, thing[key], report)
        return writes, report


def bring_in(
    values: KeyValues, merger: Merger, incoming: Mapping[str, str], report: Report, make_room: bool
) -> Work[None]:
    """As much as fits."""
    full = False
    for keys in (yield from _by_worth(incoming)):
        writes, said = yield from merger.plan({key: incoming[key] for key in keys})
        # An older contest must not slip in where a newer one had no room.
        is_new_contest = "contest" in said.added
        if (full and is_new_contest) or not store_or_hold(values, writes, make_room=make_room):
            full, said = full or is_new_contest, said.as_left_out()
        report.include(said)
        yield


def save_the_unsaved(values: KeyValues, new_merger: Callable[[], Merger], most: int | None = None) -> Work[None]:
    """Try again. Another tab may have stored the same things meanwhile, so they are merged like any others."""
    for keys in islice((yield from _by_worth(list(values.unsaved))), most):
        # In one step, so that the thing is never seen to be missing.
        thing = {key: values.unsaved[key] for key in keys if key in values.unsaved}
        for key in thing:
            values.release(key)
        for key, value in finish(new_merger().plan(thing))[0].items():
            if not values.write(key, value):
                values.hold(key, value)
        yield


def _by_worth(keys: Collection[str]) -> Work[Iterator[list[str]]]:
    """Each thing's keys: what is saved by name in the order that it was made, then the contests from the newest."""
    contests, others = [], []
    for key in (yield from newest_first(keys)):
        if key.startswith(CONTEST):
            contests.append(key)
        else:
            others.append(key)
        yield
    return by_thing(chain(reversed(others), contests))
