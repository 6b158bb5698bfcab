"""Keeping a result that came in a link."""

from pyapp.formats.contests.result_links import is_amended
from pyapp.formats.setups.links import parse
from pyapp.storage import linked_results
from pyapp.storage.history import History
from pyapp.table.value import Visit


def is_kept(visit: Visit, history: History) -> bool:
    if visit.state and visit.state.revealed:
        return bool(linked_results.kept_sealed(history, visit.state.revealed))
    return bool(visit.result and linked_results.kept(history, visit.result))


def keep(visit: Visit, history: History) -> bool:
    """False if the history has it already."""
    if not visit.result or is_kept(visit, history):
        return False
    if visit.state and visit.state.revealed:
        linked_results.keep_sealed(history, visit.state.revealed, {"linked": "sealed"})
    elif linked_results.was_rolled_here(history, visit.result):
        return False
    else:
        linked_results.keep(history, visit.result, "amended" if is_amended(parse(visit.link)) else "unchecked")
    return True
