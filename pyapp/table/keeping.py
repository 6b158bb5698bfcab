"""Keeping a result that came in a link."""

from pyapp.formats.contests.result_links import is_amended
from pyapp.formats.setups.links import parse
from pyapp.storage import keeping
from pyapp.storage.history import History
from pyapp.table.value import Visit


def is_kept(visit: Visit, history: History) -> bool:
    if visit.seal and visit.seal.revealed:
        return bool(keeping.kept_sealed(history, visit.seal.revealed))
    return bool(visit.result and keeping.kept(history, visit.result))


def keep(visit: Visit, history: History) -> bool:
    """False if the history has it already."""
    if not visit.result or is_kept(visit, history):
        return False
    if visit.seal and visit.seal.revealed:
        keeping.keep_sealed(history, visit.seal.revealed, {"linked": "sealed"})
    elif keeping.was_rolled_here(history, visit.result):
        return False
    else:
        keeping.keep(history, visit.result, "amended" if is_amended(parse(visit.link)) else "unchecked")
    return True
