"""Keeping a result that came in a link."""

from pyapp.formats.links import parse
from pyapp.formats.results import is_amended
from pyapp.storage import keeping
from pyapp.storage.history import History
from pyapp.table.value import Visit


def _sealed_link(visit: Visit) -> str:
    return visit.seal.revealed.link if visit.seal and visit.seal.revealed else ""


def is_kept(visit: Visit, history: History) -> bool:
    return bool(visit.result and keeping.kept(history, visit.result, _sealed_link(visit)))


def keep(visit: Visit, history: History) -> bool:
    """False if the history has it already."""
    if not visit.result or is_kept(visit, history):
        return False
    if link := _sealed_link(visit):
        marks = {"linked": "sealed", "sealed": link}
    elif keeping.was_rolled_here(history, visit.result):
        return False
    else:
        marks = {"linked": "amended" if is_amended(parse(visit.link)) else "unchecked"}
    keeping.keep(history, visit.result, marks)
    return True
